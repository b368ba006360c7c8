import QtQuick
import Gambade

BaseDialog {
    id: dialog

    Card {
        page: dialog.page
        wanted: Theme.px(360)
        leftAligned: dialog.page.rows.count > 2
    }
}
