import QtQuick
import Gambade

Box {
    id: pill

    required property var what
    required property rect pixels
    readonly property real unit: pixels.width / 640
    readonly property bool onDie: what.tone === "die"

    x: pixels.x + what.x * unit - width / 2
    y: pixels.y + what.y * unit - height / 2
    width: label.implicitWidth + 14
    height: 28
    radius: 14
    color: onDie ? "transparent" : Theme.ink

    Label {
        id: label
        anchors.centerIn: parent
        text: pill.what.text
        color: ({
                "harm": Theme.amber,
                "heal": Theme.grass,
                "mana": Theme.sky,
                "above": Theme.gold
            })[pill.what.tone] ?? Theme.white
        font.pixelSize: pill.onDie ? 11 * pill.unit : pill.what.tone === "word" || pill.what.tone === "above" ? Theme.normal : Theme.large + 3
    }
}
