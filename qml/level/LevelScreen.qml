import QtQuick
import Gambade

// What is written over a level.
BaseScreen {
    id: screen

    readonly property LevelView level: Shell.scenes.level

    fit: BaseScreen.Inside

    Frame {
        id: tally
        x: Theme.px(6)
        y: Theme.px(6)
        width: figures.width + Theme.px(16)
        height: Theme.row
        visible: screen.level.name !== "" || screen.level.tally !== ""
        name: "plate"

        Row {
            id: figures
            x: Theme.px(8)
            spacing: Theme.px(8)

            SnugLabel {
                room: screen.width / 2
                height: tally.height
                visible: text !== ""
                text: screen.level.name
                color: Theme.gold
            }

            Label {
                height: tally.height
                visible: text !== ""
                text: screen.level.tally
            }
        }
    }

    Frame {
        id: speech
        x: Math.round((screen.width - width) / 2) - Theme.px(40)
        y: tally.y + tally.height + Theme.gap
        width: Theme.px(300)
        height: Math.max(portrait.height, words.height) + Theme.px(10)
        visible: screen.level.speech !== "" && !(sign.visible && sign.above)
        name: "plate"

        Portrait {
            id: portrait
            x: Theme.px(5)
            y: Theme.px(5)
            size: Theme.px(32)
            face: screen.level.portrait
        }

        Column {
            id: words
            x: portrait.width + Theme.px(11)
            y: Math.round((speech.height - height) / 2)
            width: speech.width - x - Theme.px(6)

            Label {
                width: words.width
                visible: text !== ""
                text: screen.level.speaker
                color: Theme.gold
                font.pixelSize: Theme.small
            }

            Prose {
                width: words.width
                text: screen.level.speech
                fontSizeMode: Text.FixedSize
            }
        }
    }

    Frame {
        x: tally.x
        y: speech.y + (speech.visible ? speech.height + Theme.gap : 0)
        width: Theme.px(220)
        height: presses.height + Theme.px(10)
        visible: screen.level.presses.count > 0
        name: "plate"

        Lines {
            id: presses
            anchors.centerIn: parent
            width: parent.width - Theme.px(14)
            lines: screen.level.presses
            lit: Theme.grass
            unlit: Theme.amber
        }
    }

    Sign {
        id: sign
        level: screen.level
        ceiling: speech.y
    }

    PauseButton {
    }
}
