import QtQuick
import Gambade

// One of the art's frames, at any size.
BorderImage {
    required property string name
    property int corner: 4 * Theme.dot

    source: Theme.art("frame/" + name, Theme.dot)
    border.left: corner
    border.right: corner
    border.top: corner
    border.bottom: corner
    smooth: false
}
