import QtQuick
import Gambade

Panel {
    id: panel

    required property var scene

    width: 288
    height: 144

    Repeater {
        model: [10, 90, 166, 228]

        Label {
            required property int index
            required property int modelData

            x: modelData
            y: 7
            text: panel.scene.headings[index]
            color: Theme.stone
            font.pixelSize: Theme.small
        }
    }

    Each {
        id: each
        items: panel.scene.fighters.filter(fighter => fighter.hero)

        Item {
            id: line

            required property int index
            readonly property var hero: each.kept[index]

            y: 30 + index * 28

            Label {
                x: 10
                width: 76
                height: 17
                text: line.hero.name
                color: line.hero.acts ? Theme.gold : line.hero.health[0] > 0 ? Theme.white : Theme.flame
            }

            Gauge {
                x: 90
                width: 70
                amounts: line.hero.health
                fill: amounts[0] * 3 > amounts[1] ? Theme.fern : Theme.red
            }

            Gauge {
                x: 166
                width: 56
                amounts: line.hero.mana
                fill: Theme.blue
            }

            Gauge {
                x: 228
                width: 50
                amounts: line.hero.charge
                fill: amounts[0] < amounts[1] ? Theme.slate : Theme.violet
            }
        }
    }
}
