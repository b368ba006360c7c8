import QtQuick
import Gambade

Rectangle {
    id: line

    required property var row
    required property string focusId
    property real labelWidth: 202
    readonly property bool focused: row.controls.some(control => control.id === focusId)

    width: 614
    height: 36
    color: "transparent"

    Label {
        x: 8
        width: line.labelWidth
        height: parent.height
        text: line.row.label
        color: line.focused ? Theme.gold : Theme.white
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.small
    }

    Row {
        x: line.labelWidth + 12
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Each {
            id: each
            items: line.row.controls

            Control {
                required property int index

                width: (line.width - line.labelWidth - 6) / line.row.controls.length - 6
                height: 30
                control: each.kept[index]
                label: line.row.label
                focusId: line.focusId
            }
        }
    }
}
