import QtQuick
import QtQuick.Templates as T
import Gambade

BaseDialog {
    id: dialog
    dismisses: false

    Card {
        id: card
        page: dialog.page

        T.ProgressBar {
            id: bar
            width: card.innerWidth
            height: Theme.px(14)
            padding: 2 * Theme.dot
            to: 100
            value: Shell.scenes.progress
            Accessible.name: dialog.page.title

            background: Frame {
                name: "well"
            }

            contentItem: Item {
                Rectangle {
                    width: Math.round(parent.width * bar.position)
                    height: parent.height
                    color: Theme.teal
                }
            }
        }
    }
}
