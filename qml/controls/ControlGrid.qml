import QtQuick
import Gambade

// Rows of controls that share the width, each row under its label if it is labelled.
Column {
    id: grid

    required property var rows
    required property string focusId
    property real rowHeight: 28
    property bool labelled: false
    property int size: Theme.small + 1

    spacing: 3

    Each {
        id: each
        items: grid.rows

        Column {
            id: line

            required property int index
            readonly property var row: each.kept[index]

            Label {
                width: grid.width
                leftPadding: 3
                visible: grid.labelled && text !== ""
                text: line.row.label
                color: Theme.mist
                font.pixelSize: Theme.small
            }

            Row {
                spacing: 3

                Each {
                    id: controls
                    items: line.row.controls

                    Control {
                        required property int index

                        width: (grid.width + 3) / line.row.controls.length - 3
                        height: grid.rowHeight
                        control: controls.kept[index]
                        label: grid.labelled ? line.row.label : ""
                        focusId: grid.focusId
                        size: grid.size
                    }
                }
            }
        }
    }
}
