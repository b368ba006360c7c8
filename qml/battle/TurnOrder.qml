import QtQuick
import Gambade

Frame {
    id: strip

    required property BattleView battle
    required property real room

    width: chips.x + chips.width + Theme.px(4)
    height: Theme.px(21)
    name: "plate"

    Heading {
        id: round
        x: Theme.px(7)
        height: strip.height
        text: strip.battle.round
        font.pixelSize: Theme.small
    }

    Row {
        id: chips
        x: round.x + round.width + Theme.px(6)
        y: Theme.px(4)
        spacing: Theme.px(2)

        Repeater {
            model: strip.battle.turns

            Rectangle {
                id: chip

                required property string name
                required property bool hero
                required property bool acting
                required property bool past

                width: label.width
                height: strip.height - 2 * chips.y
                color: acting ? Theme.gold : hero ? Theme.blue : Theme.wine
                opacity: past ? 0.4 : 1

                SnugLabel {
                    id: label
                    height: chip.height
                    room: Math.floor((strip.room - chips.x - Theme.px(4)) / Math.max(1, strip.battle.turns.count) - chips.spacing)
                    leftPadding: Theme.px(3)
                    rightPadding: leftPadding
                    horizontalAlignment: Text.AlignHCenter
                    text: chip.name
                    color: chip.acting ? Theme.ink : Theme.white
                    elide: Text.ElideMiddle
                    font.pixelSize: Theme.px(7.5)
                }
            }
        }
    }
}
