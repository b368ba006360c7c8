import QtQuick
import Gambade

// A few labelled rows, over what the focused one means.
BaseScreen {
    id: form

    property real labelShare: 0.2

    dims: true

    Panel {
        id: body
        x: Math.round((form.width - width) / 2)
        y: Math.round((form.height - height - footer.height) / 2)
        width: Theme.px(540)
        height: rows.y + rows.height + Theme.px(92) + 2 * Theme.inset

        RowList {
            id: rows
            y: Theme.px(10)
            width: parent.width
            height: implicitHeight
            page: form.page
            labelShare: form.labelShare
        }

        Help {
            y: rows.y + rows.height + Theme.px(10)
            width: parent.width
            height: parent.height - y
            page: form.page
        }
    }

    Banner {
        x: Math.round((form.width - width) / 2)
        y: body.y - Math.round(height / 2)
        text: form.page.title
    }

    Footer {
        id: footer
        x: body.x
        y: body.y + body.height + Theme.gap
        width: body.width
        page: form.page
    }
}
