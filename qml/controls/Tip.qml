import QtQuick
import QtQuick.Templates as T
import Gambade

// Says more of the item that it covers, once the pointer has rested there.
Item {
    id: root

    required property string text

    T.ToolTip {
        y: root.height + Theme.gap
        width: words.width
        height: words.height
        margins: Theme.gap
        delay: 450
        closePolicy: T.Popup.NoAutoClose
        visible: true
        enabled: false

        background: Frame {
            name: "plate"
        }

        Label {
            id: words
            width: Math.min(implicitWidth, Theme.px(300))
            padding: Theme.px(5)
            text: root.text
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            font.pixelSize: Theme.small
        }
    }
}
