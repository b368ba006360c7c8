import QtQuick
import Gambade

BaseScreen {
    id: battle

    readonly property bool speaks: page.lines.length > 0

    Item {
        anchors.fill: parent
        visible: battle.scene.shown

        Each {
            id: fighters
            items: battle.scene.fighters

            FighterTag {
                required property int index

                fighter: fighters.kept[index]
                pixels: battle.pixels
            }
        }

        TurnOrder {
            x: 8
            y: 8
            scene: battle.scene
        }

        Panel {
            x: 8
            y: 44
            width: 640
            height: log.height + 10
            visible: battle.scene.log.length > 0
            color: "#c814101f"
            border.width: 0

            Lines {
                id: log
                anchors.centerIn: parent
                width: parent.width - 16
                lines: battle.scene.log
            }
        }

        Each {
            id: floats
            items: battle.scene.floats

            FloatingText {
                required property int index

                what: floats.kept[index]
                pixels: battle.pixels
            }
        }

        Commands {
            x: 8
            y: 388
            page: battle.page
            visible: battle.page.rows.length > 0 && !battle.speaks
        }

        Speech {
            x: 8
            y: 388
            page: battle.page
            visible: battle.speaks
        }

        PartyPanel {
            x: 664
            y: 388
            scene: battle.scene
        }
    }

    PauseButton {
        control: battle.page.corner
    }
}
