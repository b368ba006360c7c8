import QtQuick
import Gambade

Panel {
    id: button

    required property var control

    objectName: control.id
    x: 920
    y: 10
    width: 30
    height: 30
    opacity: 0.7
    Accessible.role: Accessible.Button
    Accessible.name: control.text

    Rectangle {
        x: 9.5
        y: 9
        width: 4
        height: 12
        color: Theme.white
    }

    Rectangle {
        x: 16.5
        y: 9
        width: 4
        height: 12
        color: Theme.white
    }
}
