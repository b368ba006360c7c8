import QtQuick
import Gambade

Panel {
    id: prompt

    required property var capture

    anchors.centerIn: parent
    width: 500
    height: column.height + 40
    visible: capture !== null
    color: Theme.ink
    border.color: Theme.gold
    border.width: 3
    Accessible.role: Accessible.Dialog
    Accessible.name: ask.text

    Column {
        id: column
        anchors.centerIn: parent
        width: parent.width - 40
        spacing: 10

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: prompt.capture?.title ?? ""
            font.pixelSize: Theme.huge
        }

        Label {
            id: ask
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: prompt.capture?.ask ?? ""
            wrapMode: Text.Wrap
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: prompt.capture?.seconds ?? ""
            color: Theme.gold
            font.pixelSize: Theme.huge * 1.5
        }

        Caption {
            objectName: "capture/cancel"
            anchors.horizontalCenter: parent.horizontalCenter
            words: prompt.capture?.hints ?? []
        }
    }
}
