import QtQuick
import Gambade

// Lies over a fighter, so that the mouse can pick it. An enemy's health is under it, or over it in the back row.
Target {
    id: tag

    required property string name
    required property string letter
    required property bool hero
    required property int column
    required property int row
    required property int stature
    required property int health
    required property int mostHealth
    property string healthLabel

    x: Math.round(Theme.canvas.x + column * Theme.zoom - width / 2)
    y: Math.round(Theme.canvas.y + row * Theme.zoom - height)
    width: Math.round(Math.max(40, stature * 0.7) * Theme.zoom)
    height: Math.round(stature * Theme.zoom)
    visible: hero || health > 0

    MouseArea {
        anchors.fill: parent
        onClicked: Shell.press(tag.controlId)
    }

    Gauge {
        x: Math.round((tag.width - width) / 2)
        y: tag.row < 220 ? -height - Theme.px(1) : tag.height + Theme.px(1)
        width: Theme.px(42)
        height: Theme.px(10)
        visible: !tag.hero
        name: tag.name + ", " + tag.healthLabel
        value: tag.health
        most: tag.mostHealth
        fill: Theme.red
        prefix: tag.letter
        size: Theme.px(7.5)
    }
}
