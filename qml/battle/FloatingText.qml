import QtQuick
import Gambade

Label {
    required property var what
    required property rect pixels
    readonly property real unit: pixels.width / 640

    x: pixels.x + what.x * unit - width / 2
    y: pixels.y + what.y * unit - height / 2
    text: what.text
    color: ({
            "heal": Theme.grass,
            "mana": Theme.sky,
            "above": Theme.gold,
            "word": Theme.mist
        })[what.tone] ?? Theme.white
    style: Text.Outline
    styleColor: Theme.ink
    font.pixelSize: what.tone === "die" ? 11 * unit : what.tone === "word" || what.tone === "above" ? Theme.large : Theme.huge
}
