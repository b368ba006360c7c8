import QtQuick
import Gambade

Frame {
    id: panel

    required property BattleView battle
    readonly property list<int> columns: [7, 60, 112, 154, 192]
    readonly property list<string> headings: [battle.level, battle.healthLabel, battle.manaLabel, battle.chargeLabel]

    function start(column: int): int {
        return Theme.px(columns[column]);
    }

    function span(column: int): int {
        return start(column + 1) - start(column) - Theme.px(3);
    }

    name: "plate"

    Repeater {
        model: 4

        Label {
            required property int index

            x: panel.start(index)
            y: Theme.px(5)
            width: panel.span(index)
            height: Theme.px(13)
            text: panel.headings[index]
            color: Theme.stone
            font.pixelSize: Theme.small
            fontSizeMode: Text.HorizontalFit
        }
    }

    Repeater {
        model: panel.battle.heroes

        Item {
            id: line

            required property int index
            required property string name
            required property bool acting
            required property int health
            required property int mostHealth
            required property int mana
            required property int mostMana
            required property int charge
            required property int mostCharge

            y: Theme.px(21) + index * Math.floor((panel.height - Theme.px(23)) / 4)
            width: panel.width
            height: life.height
            Accessible.role: Accessible.Grouping
            Accessible.name: name

            Label {
                x: panel.start(0)
                width: panel.span(0)
                height: line.height
                text: line.name
                color: line.acting ? Theme.gold : line.health > 0 ? Theme.white : Theme.flame
                fontSizeMode: Text.HorizontalFit
            }

            Gauge {
                id: life
                x: panel.start(1)
                width: panel.span(1)
                name: panel.battle.healthLabel
                value: line.health
                most: line.mostHealth
                fill: value * 3 > most ? Theme.fern : Theme.red
            }

            Gauge {
                x: panel.start(2)
                width: panel.span(2)
                name: panel.battle.manaLabel
                value: line.mana
                most: line.mostMana
                fill: Theme.blue
            }

            Gauge {
                x: panel.start(3)
                width: panel.span(3)
                name: panel.battle.chargeLabel
                value: line.charge
                most: line.mostCharge
                fill: value < most ? Theme.slate : Theme.violet
            }
        }
    }
}
