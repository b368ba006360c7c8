import QtQuick
import Gambade

Panel {
    id: card

    required property string title
    property var lines: []
    property alias lit: body.lit
    property alias unlit: body.unlit

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Label {
        x: 10
        y: 6
        width: parent.width - 20
        text: card.title
        color: Theme.sky
        font.pixelSize: Theme.small
    }

    Lines {
        id: body
        x: 10
        y: 25
        width: parent.width - 20
        lines: card.lines
    }
}
