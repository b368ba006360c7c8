import QtQuick
import QtQuick.Templates as T
import Gambade

T.ScrollBar {
    id: bar
    x: parent.width - width
    width: 9 * Theme.dot
    visible: size < 0.999
    minimumSize: 16 * Theme.dot / Math.max(1, height)
    focusPolicy: Qt.NoFocus

    background: Rectangle {
        color: Theme.ink
    }

    contentItem: Frame {
        name: bar.pressed || bar.hovered ? "handle-focus" : "handle"
    }
}
