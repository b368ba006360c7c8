import QtQuick
import Gambade

// Short lines, each in one of two colours.
Column {
    id: column

    required property var lines
    property color lit: Theme.white
    property color unlit: Theme.stone
    property int size: Theme.small

    Each {
        id: each
        items: column.lines

        Label {
            required property int index

            width: column.width
            text: each.kept[index].text
            color: each.kept[index].on ? column.lit : column.unlit
            font.pixelSize: column.size
        }
    }
}
