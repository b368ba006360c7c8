import QtQuick
import Gambade

// Short lines, each in one of two colours. They shrink together if there is not room for all.
Column {
    id: column

    required property RowModel lines
    property color lit: Theme.white
    property color unlit: Theme.stone
    property real room: Infinity
    readonly property int pitch: Math.min(Math.ceil(Theme.small * 1.3), Math.floor(room / Math.max(1, lines?.count ?? 0)))

    Repeater {
        model: column.lines

        Label {
            required property string line
            required property bool lit

            width: column.width
            height: column.pitch
            text: line
            color: lit ? column.lit : column.unlit
            font.pixelSize: Math.max(1, Math.min(Theme.small, Math.floor(column.pitch / 1.2)))
            fontSizeMode: Text.HorizontalFit
            Accessible.role: Accessible.StaticText
            Accessible.name: line
        }
    }
}
