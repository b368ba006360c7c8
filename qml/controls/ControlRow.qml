import QtQuick
import Gambade

// Controls side by side, which share the width.
Row {
    id: row

    required property RowModel controls
    property string label: ""
    property string help: ""
    property int size: Theme.normal
    property bool leftAligned: false
    property bool iconsOnly: false
    // The first then takes all the width that the others leave.
    property bool iconsAfterFirst: false
    // How many the width is shared among.
    property int columns: controls?.count ?? 0

    height: Theme.row
    spacing: Theme.gap

    Repeater {
        model: row.controls

        PageControl {
            required property int index
            readonly property int share: Math.floor((row.width + row.spacing) / Math.max(1, row.columns)) - row.spacing

            width: !row.iconsAfterFirst ? share : index > 0 ? row.height : row.width - (row.columns - 1) * (row.height + row.spacing)
            height: row.height
            label: row.label
            help: row.help
            size: row.size
            leftAligned: row.leftAligned
            iconOnly: row.iconsOnly || (row.iconsAfterFirst && index > 0)
        }
    }
}
