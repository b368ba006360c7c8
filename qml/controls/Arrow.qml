import QtQuick
import Gambade

// A chevron that points right until it is rotated. Its box is larger than it, for the pointer.
Item {
    id: arrow

    property color color: Theme.white

    width: 28
    height: 28

    Rectangle {
        x: 9.5
        y: 10.4
        width: 9
        height: 2.4
        radius: 1.2
        rotation: 45
        color: arrow.color
        antialiasing: true
    }

    Rectangle {
        x: 9.5
        y: 15.2
        width: 9
        height: 2.4
        radius: 1.2
        rotation: -45
        color: arrow.color
        antialiasing: true
    }
}
