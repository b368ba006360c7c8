import QtQuick
import Gambade

BaseScreen {
    id: menu
    covers: true
    Accessible.name: page.title

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 196
        width: 250
        height: hints.y + hints.height + 12

        ButtonColumn {
            id: buttons
            x: 16
            y: 16
            width: parent.width - 32
            rowHeight: rows.length > 6 ? 32 : 34
            rows: menu.page.rows
            focusId: menu.page.focus
        }

        Caption {
            id: hints
            anchors.horizontalCenter: parent.horizontalCenter
            y: buttons.y + buttons.height + 12
            words: menu.page.hints
        }
    }
}
