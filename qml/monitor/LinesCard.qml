import QtQuick
import Gambade

MonitorCard {
    id: card

    required property RowModel lines
    property alias lit: body.lit
    property alias unlit: body.unlit

    Lines {
        id: body
        width: parent.width
        room: parent.height
        lines: card.lines
    }
}
