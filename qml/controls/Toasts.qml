import QtQuick
import Gambade

Column {
    id: column
    y: Theme.px(34)
    width: Theme.px(200)
    spacing: Theme.gap

    Repeater {
        model: Shell.toasts

        Frame {
            id: toast

            required property string message
            required property bool warns

            x: column.width - width
            width: label.width
            height: label.height
            name: warns ? "warning" : "notice"
            Accessible.role: Accessible.AlertMessage
            Accessible.name: message

            Label {
                id: label
                width: Math.min(implicitWidth, column.width)
                padding: Theme.px(7)
                text: toast.message
                wrapMode: Text.Wrap
                maximumLineCount: 9
                elide: Text.ElideNone
                font.pixelSize: Theme.small
            }
        }
    }
}
