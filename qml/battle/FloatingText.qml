import QtQuick
import Gambade

// A number or a word over a fighter, or the number on the die.
Label {
    id: root

    required property string words
    required property int tone
    required property int column
    required property int row
    readonly property bool isWord: tone === BattleView.Word || tone === BattleView.Alert

    x: Math.round(Theme.canvas.x + column * Theme.zoom - width / 2)
    y: Math.round(Theme.canvas.y + row * Theme.zoom - height / 2)
    leftPadding: Theme.px(4)
    rightPadding: Theme.px(4)
    text: words
    color: tone === BattleView.Harm ? Theme.amber : tone === BattleView.Heal ? Theme.grass : tone === BattleView.Mana ? Theme.sky : tone === BattleView.Alert ? Theme.gold : Theme.white
    font.pixelSize: tone === BattleView.Die ? Theme.px(11) : isWord ? Theme.normal : Theme.large + Theme.px(2)

    Frame {
        z: -1
        anchors.fill: parent
        visible: root.tone !== BattleView.Die
        name: "plate"
    }
}
