import QtQuick
import Gambade

// What the focused row means, and what the last command came to.
Item {
    id: box

    required property PageView page
    property int size: Theme.normal

    Heading {
        id: title
        width: box.width
        height: text === "" ? 0 : Math.ceil(box.size * 1.4)
        text: box.page.helpTitle
        font.pixelSize: box.size
        minimumPixelSize: Theme.least
    }

    Prose {
        y: title.height
        width: box.width
        height: (status.visible ? status.y : box.height) - y
        text: box.page.help
        color: Theme.mist
        font.pixelSize: box.size
    }

    Label {
        id: status
        y: box.height - height
        width: box.width
        visible: text !== ""
        maximumLineCount: 8
        text: box.page.status
        color: Theme.amber
        wrapMode: Text.Wrap
        font.pixelSize: Math.min(box.size, Theme.px(10))
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text
    }
}
