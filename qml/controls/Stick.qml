import QtQuick
import Gambade

// A stick's travel, its deadzone, where it is (ring) and where the game takes it to be (dot).
Rectangle {
    id: dial

    required property real rawX
    required property real rawY
    required property real valueX
    required property real valueY
    required property real deadzone
    readonly property real reach: width / 2 - Theme.px(3)

    height: width
    radius: width / 2
    color: Theme.ink
    border.color: Theme.slate

    Rectangle {
        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        width: 2 * dial.reach * dial.deadzone
        height: width
        radius: width / 2
        color: Theme.slate
    }

    Rectangle {
        x: (dial.width - width) / 2 + dial.reach * dial.rawX
        y: (dial.width - width) / 2 + dial.reach * dial.rawY
        width: Theme.px(7)
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.white
    }

    Rectangle {
        x: (dial.width - width) / 2 + dial.reach * dial.valueX
        y: (dial.width - width) / 2 + dial.reach * dial.valueY
        width: Theme.px(4)
        height: width
        radius: width / 2
        color: Theme.gold
    }
}
