import QtQuick
import Gambade

MonitorCard {
    id: pad

    required property string padName
    required property bool present
    required property RowModel sticks
    required property real leftTrigger
    required property real rightTrigger
    // One bit for each.
    required property int buttons
    required property string held
    // Where each button is, in the order of their numbers.
    readonly property list<point> places: [Qt.point(128, 29), Qt.point(135, 22), Qt.point(121, 22), Qt.point(128, 15), Qt.point(98, 8), Qt.point(107, 8), Qt.point(116, 8), Qt.point(103, 29), Qt.point(112, 29), Qt.point(80, 7), Qt.point(135, 7), Qt.point(87, 15), Qt.point(87, 29), Qt.point(80, 22), Qt.point(94, 22)]

    title: padName

    Item {
        anchors.fill: parent
        opacity: pad.present ? 1 : 0.3

        Row {
            spacing: Theme.px(3)

            Repeater {
                model: pad.sticks

                Stick {
                    width: Theme.px(36)
                }
            }
        }

        Repeater {
            model: pad.places.length

            Rectangle {
                required property int index

                x: Theme.px(pad.places[index].x)
                y: Theme.px(pad.places[index].y)
                width: Theme.px(6.5)
                height: width
                radius: index < 9 ? width / 2 : 0
                color: pad.buttons >> index & 1 ? Theme.gold : Theme.slate
            }
        }

        Repeater {
            model: 2

            Rectangle {
                id: trigger

                required property int index

                x: Theme.px(80 + index * 35)
                width: Theme.px(27)
                height: Theme.px(4)
                color: Theme.slate

                Rectangle {
                    width: trigger.width * (trigger.index === 0 ? pad.leftTrigger : pad.rightTrigger)
                    height: trigger.height
                    color: Theme.gold
                }
            }
        }

        Label {
            y: Theme.px(38)
            width: parent.width
            text: pad.held
            color: Theme.gold
            font.pixelSize: Theme.small
        }
    }
}
