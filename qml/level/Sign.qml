import QtQuick
import Gambade

// A sign's words. It goes under the hero if there is room and else on the roomier side, and shrinks to keep clear of them.
Frame {
    id: sign

    required property LevelView level
    required property real ceiling
    readonly property real floor: Theme.window.height - Theme.px(8)
    readonly property real roomBelow: floor - Theme.canvas.y - level.heroBottom * Theme.zoom - Theme.gap
    readonly property real roomAbove: Theme.canvas.y + level.heroTop * Theme.zoom - ceiling - Theme.gap
    readonly property real wanted: words.height + 2 * Theme.inset - Theme.px(6)
    readonly property bool above: wanted > roomBelow && roomAbove > roomBelow

    x: Math.round((Theme.window.width - width) / 2)
    y: above ? ceiling : floor - height
    width: Math.ceil(words.width * words.scale) + 2 * Theme.inset + Theme.px(4)
    height: Math.round(Math.min(wanted, above ? roomAbove : roomBelow))
    visible: level.caption !== ""
    name: "speech"
    corner: 8 * Theme.dot

    // Only measured.
    Caption {
        id: unwrapped
        visible: false
        wrapMode: Text.NoWrap
        rich: words.rich
        spoken: ""
        font: words.font
    }

    Caption {
        id: words
        anchors.centerIn: parent
        width: Math.min(Math.ceil(unwrapped.implicitWidth) + 2, Theme.px(540))
        horizontalAlignment: Text.AlignHCenter
        scale: Math.max(0, Math.min(1, (sign.height - sign.wanted + height) / Math.max(1, height)))
        rich: sign.level.caption
        spoken: sign.level.spokenCaption
        font.pixelSize: Theme.normal + Theme.px(1)
    }
}
