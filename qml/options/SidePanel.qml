import QtQuick
import Gambade

// What the focused row does, what the last change came to, and the pads.
Panel {
    id: panel

    required property string help
    required property string status
    required property var scene

    Column {
        x: 16
        y: 14
        width: parent.width - 32
        spacing: 14

        Label {
            width: parent.width
            text: panel.help
            color: Theme.mist
            wrapMode: Text.Wrap
            font.pixelSize: Theme.normal - 1
        }

        Label {
            width: parent.width
            text: panel.status
            color: Theme.gold
            wrapMode: Text.Wrap
            font.pixelSize: Theme.normal - 1
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
        }
    }

    Column {
        x: 16
        y: parent.height - height - 16
        width: parent.width - 32
        spacing: 8

        Label {
            width: parent.width
            text: panel.scene.heading
            color: Theme.stone
            font.pixelSize: Theme.small
            wrapMode: Text.Wrap
        }

        Lines {
            width: parent.width
            spacing: 4
            lines: panel.scene.pads.map(pad => ({
                            "text": pad.name,
                            "on": pad.on
                        }))
            lit: Theme.grass
        }

        Row {
            spacing: 16

            Each {
                id: sticks
                items: panel.scene.sticks

                Stick {
                    required property int index

                    width: 100
                    stick: sticks.kept[index]
                }
            }
        }
    }
}
