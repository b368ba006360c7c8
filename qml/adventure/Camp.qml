import QtQuick
import Gambade

// The party's cards, over its bag or the pedlar's wares.
BaseScreen {
    id: camp
    dims: true
    covers: true

    Label {
        x: 22
        y: 8
        height: 38
        text: camp.page.title
        font.pixelSize: Theme.huge
    }

    Label {
        x: 938 - width
        y: 8
        height: 38
        text: camp.page.lines[0]
        color: Theme.gold
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 50
        spacing: 8

        Each {
            id: cards
            items: camp.scene

            HeroCard {
                required property int index

                hero: cards.kept[index]
                choice: camp.page.list?.rows[index]?.controls[0] ?? null
                focusId: camp.page.focus
            }
        }
    }

    Panel {
        x: 18
        y: 320
        width: 458
        height: 172

        ButtonColumn {
            x: 10
            y: 10
            width: 420
            rowHeight: 27
            size: Theme.normal
            leftAligned: true
            rows: camp.page.rows
            focusId: camp.page.focus
        }

        ScrollMarks {
            anchors.right: parent.right
            height: parent.height
            scroll: camp.page.scroll
        }
    }

    Panel {
        x: 484
        y: 320
        width: 458
        height: 172

        Label {
            x: 14
            y: 10
            width: 430
            height: 124
            verticalAlignment: Text.AlignTop
            text: camp.page.help
            wrapMode: Text.Wrap
            fontSizeMode: Text.VerticalFit
            minimumPixelSize: 11
        }

        Label {
            x: 14
            y: 138
            width: 430
            text: camp.page.status
            color: Theme.amber
        }
    }

    Footer {
        x: 18
        y: 499
        width: 924
        page: camp.page
    }
}
