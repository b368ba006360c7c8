import QtQuick
import Gambade

Item {
    id: view

    required property MonitorView monitor
    // The left, middle, right, back and forward buttons.
    readonly property list<rect> buttons: [Qt.rect(3, 3, 11, 20), Qt.rect(15, 7, 6, 12), Qt.rect(22, 3, 11, 20), Qt.rect(-2, 35, 5, 7), Qt.rect(-2, 26, 5, 7)]

    Repeater {
        model: view.monitor.keys

        Row {
            id: row

            required property int index
            required property RowModel lines

            x: index % 4 * Theme.px(5)
            y: index * Theme.px(13.4)
            spacing: Theme.px(1.4)

            Repeater {
                model: row.lines

                Rectangle {
                    id: key

                    required property string line
                    required property bool lit

                    width: Math.max(height, label.implicitWidth + Theme.px(5))
                    height: Theme.px(12)
                    color: lit ? Theme.gold : Theme.stone

                    Label {
                        id: label
                        anchors.centerIn: parent
                        text: key.line
                        color: Theme.ink
                        font.pixelSize: Theme.px(8)
                    }
                }
            }
        }
    }

    Rectangle {
        x: view.width - width - Theme.px(4)
        width: Theme.px(36)
        height: Theme.px(50)
        radius: Theme.px(9)
        color: Theme.dusk

        Repeater {
            model: view.buttons.length

            Rectangle {
                required property int index

                x: Theme.px(view.buttons[index].x)
                y: Theme.px(view.buttons[index].y)
                width: Theme.px(view.buttons[index].width)
                height: Theme.px(view.buttons[index].height)
                radius: Theme.px(4)
                color: view.monitor.mouseButtons >> index & 1 ? Theme.gold : Theme.stone
            }
        }
    }

    Label {
        y: pointer.y
        width: pointer.x - Theme.px(4)
        text: view.monitor.heldKeys
        color: Theme.gold
        font.pixelSize: Theme.small
    }

    Label {
        id: pointer
        x: view.width - width
        y: view.height - height + Theme.px(1)
        text: view.monitor.pointer
        font.pixelSize: Theme.small
    }
}
