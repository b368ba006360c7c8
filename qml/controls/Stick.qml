import QtQuick
import Gambade

// A stick's travel, its deadzone, where it is (ring) and where the game takes it to be (dot).
Rectangle {
    id: dial

    required property var stick
    readonly property real reach: width / 2 - 4

    height: width
    radius: width / 2
    color: Theme.ink
    border.color: Theme.slate

    Rectangle {
        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        width: 2 * dial.reach * dial.stick.deadzone
        height: width
        radius: width / 2
        color: Theme.slate
    }

    Rectangle {
        x: dial.width / 2 + dial.reach * dial.stick.raw[0] - 5
        y: dial.width / 2 + dial.reach * dial.stick.raw[1] - 5
        width: 10
        height: 10
        radius: 5
        color: "transparent"
        border.color: Theme.white
    }

    Rectangle {
        x: dial.width / 2 + dial.reach * dial.stick.value[0] - 3
        y: dial.width / 2 + dial.reach * dial.stick.value[1] - 3
        width: 6
        height: 6
        radius: 3
        color: Theme.gold
    }
}
