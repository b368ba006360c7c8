import QtQuick
import Gambade

// A picture of the game's art, by its id. With none it takes no room.
Image {
    required property string name
    property int dot: Theme.dot

    source: Theme.art(name, dot)
    fillMode: Image.PreserveAspectFit
    smooth: false
}
