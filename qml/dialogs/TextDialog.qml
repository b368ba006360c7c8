import QtQuick
import Gambade

// Its first row is the field.
BaseDialog {
    id: dialog
    dismisses: false

    Card {
        id: card
        page: dialog.page
        wanted: Theme.px(400)
        hasRows: false

        Repeater {
            model: dialog.page.rows

            Loader {
                id: line

                required property int index
                required property RowModel controls

                width: card.innerWidth
                sourceComponent: index === 0 ? field : buttons

                Component {
                    id: field

                    Column {
                        Repeater {
                            model: line.controls

                            TextEntry {
                                width: line.width
                                spoken: dialog.page.title
                                help: dialog.page.text
                            }
                        }
                    }
                }

                Component {
                    id: buttons

                    ControlRow {
                        controls: line.controls
                    }
                }
            }
        }
    }
}
