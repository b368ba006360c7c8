import QtQuick
import Gambade

// A paused battle shows its log beside the menu.
BaseScreen {
    id: screen

    readonly property bool hasLog: Shell.scenes.log.count > 0

    dims: true

    Panel {
        x: screen.area.x
        y: screen.area.y
        width: card.x - x - Theme.gap
        height: screen.area.height
        visible: screen.hasLog

        Lines {
            width: parent.width
            room: parent.height
            lines: Shell.scenes.log
        }
    }

    Card {
        id: card
        x: screen.hasLog ? screen.area.right - width : Math.round((screen.width - width) / 2)
        page: screen.page
        wanted: Theme.px(220)
    }
}
