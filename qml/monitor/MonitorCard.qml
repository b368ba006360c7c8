import QtQuick
import Gambade

Frame {
    id: card

    required property string title
    default property alias content: inside.data

    name: "plate"
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Label {
        x: inside.x
        y: Theme.px(4)
        width: inside.width
        height: Theme.px(12)
        text: card.title
        color: Theme.sky
        font.pixelSize: Theme.small
        fontSizeMode: Text.HorizontalFit
    }

    Item {
        id: inside
        x: Theme.px(7)
        y: Theme.px(17)
        width: card.width - 2 * x
        height: card.height - y - Theme.px(5)
    }
}
