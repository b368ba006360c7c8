import QtQuick
import Gambade

// A row of controls under its label.
Column {
    id: row

    required property string label
    required property RowModel controls

    Label {
        width: row.width
        visible: text !== ""
        leftPadding: Theme.px(2)
        text: row.label
        color: Theme.mist
        font.pixelSize: Theme.small
        fontSizeMode: Text.HorizontalFit
    }

    ControlRow {
        width: row.width
        height: Theme.px(19)
        controls: row.controls
        label: row.label
        size: Theme.small
    }
}
