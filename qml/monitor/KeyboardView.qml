import QtQuick
import Gambade

Item {
    id: view

    required property var rows
    required property var mouse

    Each {
        id: rowsOf
        items: view.rows

        Row {
            id: row

            required property int index

            x: index % 4 * 8
            y: index * 20
            spacing: 2

            Each {
                id: keys
                items: rowsOf.kept[row.index]

                KeyCap {
                    required property int index

                    text: keys.kept[index].text
                    size: 12
                    color: keys.kept[index].on ? Theme.gold : Theme.stone
                }
            }
        }
    }

    Box {
        x: 312
        width: 54
        height: 74
        radius: 16
        color: Theme.dusk

        // Left, middle, right, back and forward: x, y, width and height.
        Repeater {
            model: [[4, 5, 17, 30], [23, 10, 8, 18], [33, 5, 17, 30], [-3, 52, 7, 10], [-3, 39, 7, 10]]

            Box {
                required property int index
                required property var modelData

                x: modelData[0]
                y: modelData[1]
                width: modelData[2]
                height: modelData[3]
                radius: 7
                color: view.mouse.buttons[index] ? Theme.gold : Theme.stone
            }
        }
    }

    Label {
        y: 102
        width: 220
        text: view.mouse.held
        color: Theme.gold
        font.pixelSize: Theme.small
    }

    Label {
        x: 380 - width
        y: 102
        text: view.mouse.place
        font.pixelSize: Theme.small
    }
}
