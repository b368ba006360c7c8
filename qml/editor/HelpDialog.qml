import QtQuick
import Gambade

BaseDialog {
    id: dialog

    Card {
        id: card
        page: dialog.page
        wanted: Theme.px(610)

        Grid {
            id: grid
            rows: Math.ceil(Shell.scenes.shortcuts.count / 3)
            flow: Grid.TopToBottom
            columnSpacing: Theme.px(18)
            rowSpacing: Theme.px(3)

            Repeater {
                model: Shell.scenes.shortcuts

                Fact {
                    width: Math.floor((card.innerWidth - 2 * grid.columnSpacing) / 3)
                    color: Theme.gold
                }
            }
        }
    }
}
