import QtQuick
import Gambade

// A screen's title, on its ribbon.
Frame {
    id: banner

    required property string text
    property real room: Theme.px(400)

    width: heading.width + 2 * heading.x
    height: Theme.large + Theme.px(13)
    name: "banner"

    SnugLabel {
        id: heading
        x: Theme.px(14)
        height: banner.height - Theme.dot
        room: banner.room - 2 * x
        text: banner.text
        font.pixelSize: Theme.large
        Accessible.role: Accessible.Heading
        Accessible.name: text
    }
}
