import QtQuick
import Gambade

// Controls side by side, each with a share of the width that suits its text.
Row {
    id: row

    required property RowModel controls
    property int size: Theme.small
    readonly property real textWidth: Array.from(children).reduce((sum, child) => sum + metrics.advanceWidth((child as PageControl)?.title ?? ""), 0)
    // What each takes besides its text.
    readonly property int fixed: 12 * Theme.dot + Theme.px(19)

    height: Theme.row
    spacing: Theme.px(2)

    FontMetrics {
        id: metrics

        font.family: Theme.font
        font.bold: true
    }

    Repeater {
        model: row.controls

        PageControl {
            width: row.fixed + Math.floor((row.width + row.spacing - row.controls.count * (row.fixed + row.spacing)) * metrics.advanceWidth(title) / Math.max(1, row.textWidth))
            height: row.height
            size: row.size
        }
    }
}
