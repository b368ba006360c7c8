import QtQuick
import Gambade

BaseDialog {
    id: dialog
    dismisses: false

    Card {
        id: card
        page: dialog.page
        wanted: Theme.px(380)

        Art {
            x: Math.round((card.innerWidth - width) / 2)
            name: Shell.scenes.padControl === "" ? "" : "diagram/" + Shell.scenes.padControl
            dot: 2 * Theme.dot
        }
    }
}
