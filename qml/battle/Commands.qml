import QtQuick
import Gambade

// The hero's choices, and beside them what the focused one would do.
Frame {
    id: panel

    required property PageView page
    readonly property int margin: Theme.px(5)

    name: "plate"

    // The page's rows may be the speech's.
    Loader {
        id: choices
        x: panel.margin
        y: panel.margin
        width: Theme.px(172)
        height: panel.height - 2 * y
        active: panel.visible

        sourceComponent: RowList {
            page: panel.page
            rowHeight: Math.floor((height + spacing) / 5) - spacing
            spacing: Theme.px(1)
            leftAligned: true
            size: Theme.normal - 1
        }
    }

    Help {
        id: help
        x: choices.x + choices.width + Theme.px(7)
        y: Theme.px(4)
        width: panel.width - x - panel.margin
        height: back.y - y - Theme.px(1)
        page: panel.page
        size: Theme.small + Theme.px(0.5)
    }

    Heading {
        x: help.x
        y: back.y
        width: hints.x - x - Theme.px(4)
        height: back.height
        text: panel.page.title
        color: Theme.sky
        font.pixelSize: Theme.small + 1
        minimumPixelSize: Theme.least
    }

    Hints {
        id: hints
        x: back.x - width - Theme.px(3)
        y: back.y
        height: back.height
        page: panel.page
        font.pixelSize: Theme.px(8)
    }

    ControlRow {
        id: back
        x: panel.width - width - panel.margin
        y: panel.height - height - panel.margin
        width: controls.count > 0 ? Theme.px(62) : 0
        height: Theme.px(16)
        controls: panel.page.footer
        size: Theme.small
    }
}
