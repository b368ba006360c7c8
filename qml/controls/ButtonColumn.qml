import QtQuick
import Gambade

// The first control of each row, one under the other.
Column {
    id: column

    required property var rows
    required property string focusId
    property real rowHeight: 38
    property int size: Theme.large

    property bool leftAligned: false

    spacing: rowHeight / 6

    Each {
        id: each
        items: column.rows

        Control {
            required property int index

            width: column.width
            height: column.rowHeight
            control: each.kept[index].controls[0]
            focusId: column.focusId
            size: column.size
            leftAligned: column.leftAligned
        }
    }
}
