import QtQuick
import Gambade

Column {
    id: column

    required property var toasts

    y: 48
    width: 296
    spacing: 6

    Each {
        id: each
        items: column.toasts

        Panel {
            id: toast

            required property int index

            anchors.right: column.right
            width: label.width
            height: label.height
            color: Theme.ink
            border.color: each.kept[index].on ? Theme.flame : Theme.teal
            Accessible.role: Accessible.AlertMessage
            Accessible.name: label.text

            Label {
                id: label
                width: Math.min(implicitWidth, column.width)
                padding: 9
                text: each.kept[toast.index].text
                wrapMode: Text.Wrap
                maximumLineCount: 9
                elide: Text.ElideNone
                font.pixelSize: Theme.small + 1
            }
        }
    }
}
