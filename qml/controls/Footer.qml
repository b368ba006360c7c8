import QtQuick
import Gambade

// A page's hints, and its way back.
Item {
    id: footer

    required property PageView page

    height: Theme.row + Theme.px(2)

    Frame {
        width: back.x - Theme.gap
        height: footer.height
        name: "plate"

        Hints {
            x: Theme.px(8)
            width: parent.width - 2 * x
            height: parent.height
            wrapMode: Text.Wrap
            page: footer.page
        }
    }

    ControlRow {
        id: back
        x: footer.width - width
        width: Theme.px(controls.count > 1 ? 30 + 95 * controls.count : 130)
        height: footer.height
        controls: footer.page.footer.count > 0 ? footer.page.footer : footer.page.corner
    }
}
