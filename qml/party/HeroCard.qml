import QtQuick
import Gambade

// One hero's health, figures and skills.
Frame {
    id: card

    required property string hero
    required property string portrait
    required property string healthLabel
    required property int health
    required property int mostHealth
    required property string manaLabel
    required property int mana
    required property int mostMana
    required property RowModel stats
    required property RowModel skills
    readonly property int margin: Theme.px(6)

    name: "plate"
    Accessible.role: Accessible.Grouping
    Accessible.name: hero

    Portrait {
        id: face
        x: card.margin
        y: card.margin
        size: Theme.px(42)
        face: card.portrait
    }

    Column {
        id: vitals
        x: face.x + face.width + Theme.px(4)
        y: card.margin - Theme.px(1)
        width: card.width - x - card.margin
        spacing: Theme.px(2)

        Heading {
            width: vitals.width
            text: card.hero
        }

        Gauge {
            width: vitals.width
            name: card.healthLabel
            prefix: name
            value: card.health
            most: card.mostHealth
            fill: Theme.fern
        }

        Gauge {
            width: vitals.width
            name: card.manaLabel
            prefix: name
            value: card.mana
            most: card.mostMana
            fill: Theme.blue
        }
    }

    Grid {
        id: figures
        x: card.margin
        y: Math.max(face.y + face.height, vitals.y + vitals.height) + Theme.px(3)
        rows: 3
        flow: Grid.TopToBottom
        columnSpacing: Theme.px(8)

        Repeater {
            model: card.stats

            Fact {
                width: Math.floor((card.width - 2 * card.margin - figures.columnSpacing) / 2)
            }
        }
    }

    Rectangle {
        id: rule
        x: card.margin
        y: figures.y + figures.height + Theme.px(3)
        width: card.width - 2 * x
        height: Theme.dot
        color: Theme.dusk
    }

    Lines {
        x: card.margin
        y: rule.y + Theme.px(3)
        width: rule.width
        room: card.height - y - Theme.px(4)
        lines: card.skills
    }
}
