import QtQuick
import Gambade

BaseScreen {
    id: screen

    readonly property BattleView battle: Shell.scenes.battle
    readonly property bool speaks: page.text !== ""

    fit: BaseScreen.Inside

    Item {
        anchors.fill: parent
        visible: screen.battle.shown

        Repeater {
            model: screen.battle.fighters

            FighterTag {
                healthLabel: screen.battle.healthLabel
            }
        }

        TurnOrder {
            id: order
            x: screen.area.x
            y: screen.area.y
            room: screen.area.width - Theme.px(26)
            battle: screen.battle
        }

        Rectangle {
            x: screen.area.x
            y: order.y + order.height + Theme.px(2)
            width: Theme.px(430)
            height: log.height + Theme.px(6)
            visible: screen.battle.log.count > 0
            color: "#c814101f"

            Lines {
                id: log
                anchors.centerIn: parent
                width: parent.width - Theme.px(10)
                room: Theme.px(68)
                lines: screen.battle.log
            }
        }

        Repeater {
            model: screen.battle.floats

            FloatingText {
            }
        }

        Commands {
            id: commands
            x: screen.area.x
            y: party.y
            width: party.x - x - Theme.gap
            height: party.height
            visible: screen.page.rows.count > 0 && !screen.speaks
            page: screen.page
        }

        Speech {
            anchors.fill: commands
            visible: screen.speaks
            page: screen.page
        }

        PartyPanel {
            id: party
            x: screen.area.right - width
            y: screen.height - height - Theme.px(2)
            width: Theme.px(196)
            height: Math.min(Theme.px(130), Theme.px(98) + Math.round(Theme.canvas.y))
            battle: screen.battle
        }
    }

    PauseButton {
    }
}
