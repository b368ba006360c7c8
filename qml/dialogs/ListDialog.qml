import QtQuick
import Gambade

// A choice among long lines.
BaseDialog {
    id: dialog

    Card {
        page: dialog.page
        wanted: Theme.px(dialog.page.rows.count > 0 ? 560 : 360)
        leftAligned: true
    }
}
