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
            text: hud.scene.tally
            color: Theme.gold
        }
    }

    Panel {
        id: banter
        x: 210
        y: 46
        width: 430
        height: Math.max(68, words.height + 14)
        visible: hud.scene.banter !== null

        Portrait {
            id: portrait
            x: 8
            y: 8
            size: 48
            face: hud.scene.banter?.face ?? ""
        }

        Column {
            id: words
            anchors.verticalCenter: parent.verticalCenter
            x: portrait.width + 16

            Label {
                visible: text !== ""
                text: hud.scene.banter?.name ?? ""
                color: Theme.gold
                font.pixelSize: Theme.small + 1
            }

            Label {
                width: banter.width - words.x - 10
                text: hud.scene.banter?.text ?? ""
                wrapMode: Text.Wrap
            }
        }
    }

    Panel {
        x: 10
        y: banter.visible ? banter.y + banter.height + 6 : 46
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
