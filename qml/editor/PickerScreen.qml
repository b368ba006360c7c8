import QtQuick
import Gambade

// The game's picture, to be pointed at, over a line of advice and the page's controls.
BaseScreen {
    id: picker
    fit: BaseScreen.Inside

    CanvasArea {
        width: picker.width
        height: panel.y
    }

    Banner {
        x: Math.round((picker.width - width) / 2)
        y: Math.max(picker.area.y, Theme.canvas.y - height - Theme.gap)
        text: picker.page.title
    }

    Panel {
        id: panel
        x: Math.round((picker.width - width) / 2)
        y: Math.min(picker.area.bottom - height, Theme.canvas.bottom + Theme.gap)
        width: Theme.px(570)
        height: buttons.y + buttons.height + 2 * Theme.inset

        Prose {
            id: advice
            width: parent.width
            height: Math.ceil(Theme.normal * 1.3)
            horizontalAlignment: Text.AlignHCenter
            text: picker.page.text
        }

        RowList {
            id: rows
            y: advice.height + Theme.gap
            width: parent.width
            height: implicitHeight
            page: picker.page
        }

        ControlRow {
            id: buttons
            y: rows.y + rows.height + Theme.gap
            width: parent.width
            controls: picker.page.footer
        }
    }
}
