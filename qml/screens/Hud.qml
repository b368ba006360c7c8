import QtQuick
import Gambade

BaseScreen {
    id: hud

    Panel {
        id: name
        x: 10
        y: 10
        width: title.implicitWidth
        height: 30
        visible: title.text !== ""

        Label {
            id: title
            height: parent.height
            leftPadding: 12
            rightPadding: 12
            text: hud.scene.name || hud.scene.keys
            color: Theme.gold
        }
    }

    Panel {
        x: 10
        y: 46
        width: 300
        height: presses.height + 14
        visible: hud.scene.presses.length > 0

        Lines {
            id: presses
            anchors.centerIn: parent
            width: parent.width - 20
            lines: hud.scene.presses
            lit: Theme.grass
            unlit: Theme.amber
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 526 - height
        width: sign.width + 36
        height: sign.height + 22
        visible: hud.scene.caption.length > 0
        border.color: Theme.amber

        Caption {
            id: sign
            anchors.centerIn: parent
            words: hud.scene.caption
            size: Theme.normal + 2
            room: 780
        }
    }

    PauseButton {
        control: hud.page.corner
    }
}
