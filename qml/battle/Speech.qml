import QtQuick
import Gambade

// A spoken line, the rewards of a victory, or the offer to retry.
Panel {
    id: panel

    required property PageView page

    name: "speech"

    Heading {
        id: title
        width: buttons.x - Theme.px(6)
        text: panel.page.title
    }

    Prose {
        y: title.height + Theme.px(1)
        width: title.width
        height: parent.height - y
        text: panel.page.text
    }

    Loader {
        id: buttons
        x: parent.width - width
        y: parent.height - height
        width: Theme.px(112)
        active: panel.visible

        sourceComponent: RowList {
            page: panel.page
            spokenHelp: panel.page.title + " " + panel.page.text
        }
    }
}
