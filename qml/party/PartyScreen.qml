import QtQuick
import Gambade

// The heroes' cards, over a list of items.
BaseScreen {
    id: screen

    // Shown beside the help.
    property string picture: ""

    dims: true

    Banner {
        id: banner
        x: screen.area.x
        y: screen.area.y
        text: screen.page.title
    }

    Frame {
        x: screen.area.right - width
        y: banner.y
        width: standing.width
        height: banner.height
        name: "plate"

        SnugLabel {
            id: standing
            room: screen.area.width - banner.width - Theme.gap
            height: parent.height
            leftPadding: Theme.px(8)
            rightPadding: Theme.px(8)
            fontSizeMode: Text.HorizontalFit
            text: screen.page.text
            color: Theme.gold
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
    }

    Row {
        id: cards
        x: Math.round((screen.width - width) / 2)
        y: banner.y + banner.height + Theme.gap
        height: Math.min(Theme.px(230), footer.y - y - Theme.px(98))
        spacing: Theme.gap

        Repeater {
            model: Shell.scenes.heroCards

            HeroCard {
                width: Math.floor((screen.area.width + Theme.gap) / 4) - Theme.gap
                height: cards.height
            }
        }
    }

    Panel {
        id: items
        x: screen.area.x
        y: cards.y + cards.height + Theme.gap
        width: Math.round((screen.area.width - Theme.gap) / 2)
        height: footer.y - y - Theme.gap

        RowList {
            anchors.fill: parent
            page: screen.page
            rowHeight: Theme.row - Theme.px(4)
            spacing: Theme.px(2)
            leftAligned: true
        }
    }

    Panel {
        x: screen.area.right - width
        y: items.y
        width: items.width
        height: items.height

        Art {
            id: art
            x: parent.width - width
            y: parent.height - height
            width: Math.round(implicitWidth * height / Math.max(1, implicitHeight))
            height: Math.min(implicitHeight, parent.height)
            name: screen.picture
        }

        Help {
            width: art.x - (art.width > 0 ? Theme.gap : 0)
            height: parent.height
            page: screen.page
        }
    }

    Footer {
        id: footer
        x: screen.area.x
        y: screen.area.bottom - height
        width: screen.area.width
        page: screen.page
    }
}
