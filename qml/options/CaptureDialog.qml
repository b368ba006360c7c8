import QtQuick
import Gambade

// A click anywhere but on Cancel is the button to bind.
BaseDialog {
    id: dialog
    dismisses: false
    Component.onCompleted: forceActiveFocus()

    Card {
        id: card
        page: dialog.page
        wanted: Theme.px(300)

        Label {
            width: card.innerWidth
            horizontalAlignment: Text.AlignHCenter
            text: Shell.scenes.countdown
            color: Theme.gold
            font.pixelSize: Theme.px(28)
        }
    }
}
