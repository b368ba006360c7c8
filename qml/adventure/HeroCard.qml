import QtQuick
import Gambade

// One hero's health, figures and skills. While an item awaits its hero, their name is a control.
Panel {
    id: card

    required property var hero
    required property var choice
    required property string focusId

    objectName: choice?.id ?? ""
    width: 225
    height: 262
    border.color: choice?.id === focusId ? Theme.gold : Theme.slate

    Portrait {
        x: 10
        y: 10
        size: 72
        face: card.hero.face
    }

    Label {
        x: 94
        y: 10
        width: 121
        height: 30
        text: card.hero.name
        color: Theme.gold
        font.pixelSize: Theme.large
    }

    ButtonColumn {
        x: 94
        y: 10
        width: 121
        rowHeight: 30
        rows: card.choice ? [{
                "controls": [card.choice]
            }] : []
        focusId: card.focusId
    }

    Column {
        x: 94
        y: 45
        spacing: 4

        Gauge {
            width: 121
            amounts: card.hero.health
            prefix: card.hero.headings[0]
            fill: Theme.fern
        }

        Gauge {
            width: 121
            amounts: card.hero.mana
            prefix: card.hero.headings[1]
            fill: Theme.blue
        }
    }

    Grid {
        x: 10
        y: 92
        rows: 3
        flow: Grid.TopToBottom
        columnSpacing: 13

        Each {
            id: stats
            items: card.hero.stats

            Label {
                id: stat

                required property int index

                width: 96
                height: 18
                rightPadding: 22
                text: stats.kept[index][0]
                color: Theme.mist
                font.pixelSize: Theme.small
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10

                Label {
                    anchors.right: parent.right
                    height: parent.height
                    text: stats.kept[stat.index][1]
                    font.pixelSize: Theme.small
                }
            }
        }
    }

    Rectangle {
        x: 10
        y: 151
        width: 205
        height: 1
        color: Theme.slate
    }

    Lines {
        x: 10
        y: 157
        width: 205
        lines: card.hero.skills.slice(0, 5)
    }
}
