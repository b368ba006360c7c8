import QtQuick
import Gambade

// A list that hangs from the control that opened it.
BaseDialog {
    id: dialog

    // Taken once, before the list has the focus.
    property rect owner

    color: "transparent"
    Component.onCompleted: {
        owner = Cursor.focused.mapToItem(null, 0, 0, Cursor.focused.width, Cursor.focused.height);
        list.active = true;
    }

    Loader {
        id: list
        x: dialog.owner.x
        y: dialog.owner.bottom
        active: false

        sourceComponent: Frame {
            width: dialog.owner.width
            height: choices.height + 2 * choices.y
            name: "plate"

            RowList {
                id: choices
                x: Theme.px(5)
                y: Theme.px(5)
                width: parent.width - 2 * x
                height: Math.min(implicitHeight, dialog.height - list.y - Theme.px(16))
                page: dialog.page
            }
        }
    }
}
