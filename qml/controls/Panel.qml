import QtQuick
import Gambade

// The large wooden frame. What it holds is inset.
Frame {
    default property alias content: inside.data
    readonly property alias inside: inside

    name: "panel"
    corner: 8 * Theme.dot

    Item {
        id: inside
        anchors.fill: parent
        anchors.margins: Theme.inset
    }
}
