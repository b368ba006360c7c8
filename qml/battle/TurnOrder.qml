import QtQuick
import Gambade

Panel {
    id: strip

    required property var scene

    width: chips.x + chips.width + 5
    height: 30

    Label {
        id: round
        x: 10
        height: parent.height
        text: strip.scene.round
        color: Theme.gold
        font.pixelSize: Theme.small + 1
    }

    Row {
        id: chips
        x: round.x + round.width + 10
        y: 5
        spacing: 3

        Each {
            id: each
            items: strip.scene.order

            Box {
                id: chip

                required property int index
                readonly property var fighter: strip.scene.fighters[each.kept[index].rank] ?? strip.scene.fighters[0]

                width: Math.min(name.implicitWidth + 14, Math.max(60, (900 - chips.x) / strip.scene.order.length + 24))
                height: 20
                radius: 4
                color: fighter.acts ? Theme.gold : fighter.hero ? Theme.blue : Theme.wine
                opacity: each.kept[index].past ? 0.4 : 1

                Label {
                    id: name
                    anchors.centerIn: parent
                    width: parent.width - 4
                    horizontalAlignment: Text.AlignHCenter
                    text: chip.fighter.name
                    color: chip.fighter.acts ? Theme.ink : Theme.white
                    elide: Text.ElideMiddle
                    font.pixelSize: Theme.small - 1
                }
            }
        }
    }
}
