import QtQuick
import Gambade

// Controls side by side, each with a share of the width that suits its text.
Row {
    id: row

    required property RowModel controls
    property int size: Theme.small
    readonly property int letters: Array.from(children).reduce((sum, child) => sum + ((child as PageControl)?.title.length ?? 0), 0)
    // What each takes besides its text.
    readonly property int fixed: 12 * Theme.dot + Theme.px(19)

    height: Theme.row
    spacing: Theme.px(2)

    Repeater {
        model: row.controls

        PageControl {
            width: row.fixed + Math.floor((row.width + row.spacing - row.controls.count * (row.fixed + row.spacing)) * title.length / Math.max(1, row.letters))
            height: row.height
            size: row.size
        }
    }
}
