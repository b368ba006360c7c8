import QtQuick
import Gambade

Card {
    id: view

    required property var pad

    width: 231.5
    height: 104
    title: pad.name

    Item {
        x: 10
        y: 26
        opacity: view.pad.on ? 1 : 0.3

        Stick {
            width: 54
            stick: view.pad.sticks[0]
        }

        Stick {
            x: 58
            width: 54
            stick: view.pad.sticks[1]
        }

        // Where each of the 15 buttons is, in the order of their numbers.
        Repeater {
            model: [[192, 44], [202, 34], [182, 34], [192, 24], [148, 13], [161, 13], [174, 13], [154, 44], [168, 44], [120, 11], [202, 11], [130, 24], [130, 44], [120, 34], [140, 34]]

            Rectangle {
                required property int index
                required property var modelData

                x: modelData[0]
                y: modelData[1]
                width: 10
                height: 10
                radius: index < 9 ? 5 : 2
                color: view.pad.buttons[index] ? Theme.gold : Theme.slate
            }
        }

        Repeater {
            model: 2

            Rectangle {
                id: trigger

                required property int index

                x: 120 + index * 52
                width: 40
                height: 6
                color: Theme.slate

                Rectangle {
                    width: parent.width * view.pad.triggers[trigger.index]
                    height: parent.height
                    color: Theme.gold
                }
            }
        }

        Label {
            y: 57
            width: 210
            text: view.pad.held
            color: Theme.gold
            font.pixelSize: Theme.small
        }
    }
}
