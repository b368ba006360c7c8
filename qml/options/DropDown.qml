import QtQuick
import Gambade

// An open list. It covers the screen, so that a click beside it closes it.
Item {
    id: drop

    required property var list
    required property string focusId
    required property point corner

    objectName: "outside"
    anchors.fill: parent
    visible: list !== null

    Panel {
        x: drop.corner.x
        y: drop.corner.y
        width: 400
        height: choices.height + 16
        color: Theme.ink
        border.color: Theme.gold

        ButtonColumn {
            id: choices
            x: 28
            y: 8
            width: parent.width - 56
            rows: drop.list?.rows ?? []
            focusId: drop.focusId
            rowHeight: 30
            size: Theme.normal
        }

        ScrollMarks {
            anchors.right: parent.right
            height: parent.height
            scroll: drop.list?.scroll ?? {}
        }
    }
}
