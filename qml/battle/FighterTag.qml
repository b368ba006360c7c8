import QtQuick
import Gambade

// Lies over a fighter, so that the mouse can pick it. An enemy's health is under it, or over it in the back row.
Item {
    id: tag

    required property var fighter
    required property rect pixels
    readonly property real unit: pixels.width / 640

    objectName: fighter.id
    x: pixels.x + fighter.x * unit - width / 2
    y: pixels.y + fighter.y * unit - height
    width: Math.max(40, fighter.height * 0.7) * unit
    height: fighter.height * unit
    visible: fighter.hero || fighter.health[0] > 0
    Accessible.role: Accessible.Graphic
    Accessible.name: fighter.name

    Gauge {
        anchors.horizontalCenter: parent.horizontalCenter
        y: tag.fighter.y < 220 ? -height - 1 : tag.height + 2
        width: 60
        visible: !tag.fighter.hero
        amounts: tag.fighter.health
        fill: Theme.red
        prefix: tag.fighter.letter
        size: Theme.small - 2
    }
}
