import QtQuick
import Gambade

// The whole level, with a frame round the view. A press or a drag moves the view.
Item {
    id: minimap

    required property EditorView editor
    readonly property real zoom: Math.min(width / Math.max(1, picture.implicitWidth), Theme.px(56) / Math.max(1, picture.implicitHeight))

    height: picture.height

    Art {
        id: picture
        x: Math.round((minimap.width - width) / 2)
        width: Math.round(implicitWidth * minimap.zoom)
        height: Math.round(implicitHeight * minimap.zoom)
        name: minimap.editor.minimap
        dot: 1
        cache: false
        clip: true

        Rectangle {
            x: Math.round(minimap.editor.view.x * picture.width)
            y: Math.round(minimap.editor.view.y * picture.height)
            width: Math.max(3 * Theme.dot, Math.round(minimap.editor.view.width * picture.width))
            height: Math.max(3 * Theme.dot, Math.round(minimap.editor.view.height * picture.height))
            color: "transparent"
            border.color: Theme.white
            border.width: Math.ceil(Theme.dot / 2)
        }

        MouseArea {
            anchors.fill: parent
            onPressed: mouse => Shell.lookAt(mouse.x / width, mouse.y / height)
            onPositionChanged: mouse => Shell.lookAt(mouse.x / width, mouse.y / height)
        }
    }
}
