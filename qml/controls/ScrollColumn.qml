import QtQuick
import QtQuick.Templates as T
import Gambade

// A column that scrolls when it is too tall, and keeps the focus in root.
Flickable {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property alias innerWidth: column.width

    implicitHeight: column.height
    contentHeight: column.height
    clip: interactive
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds

    Column {
        id: column
        width: root.width - (root.interactive ? 9 * Theme.dot + Theme.gap : 0)
        spacing: Theme.gap
    }

    Connections {
        function onFocusedChanged(): void {
            let ancestor = Cursor.focused?.parent;
            while (ancestor && ancestor !== column) {
                ancestor = ancestor.parent;
            }
            if (ancestor && root.interactive) {
                const top = Cursor.focused.mapToItem(column, 0, 0).y;
                root.contentY = Math.min(top, Math.max(root.contentY, top + Cursor.focused.height - root.height));
            }
        }

        target: Cursor
    }

    Wheel {
        view: root
    }

    T.ScrollBar.vertical: ScrollBar {
    }
}
