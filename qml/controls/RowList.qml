import QtQuick
import QtQuick.Templates as T
import Gambade

// A page's rows, each after its label. One with no control is a heading. It scrolls to keep the focus in view.
ListView {
    id: list

    required property PageView page
    property int rowHeight: Theme.row
    // The share of the width that the labels take.
    property real labelShare: 0
    property int size: Theme.normal
    property bool leftAligned: false
    property bool iconsAfterFirst: false
    // What a screen reader says with a row that has no help of its own.
    property string spokenHelp: ""
    // Changes whenever the focus moves.
    readonly property string focusKey: page.focusedRow + Shell.focusedId

    function follow(): void {
        if (page.focusedRow >= 0) {
            // The row above may be its heading.
            positionViewAtIndex(Math.max(0, page.focusedRow - 1), ListView.Contain);
            positionViewAtIndex(page.focusedRow, ListView.Contain);
        }
    }

    implicitHeight: Math.max(0, page.rows.count * (rowHeight + spacing) - spacing)
    spacing: Theme.gap
    clip: interactive
    interactive: implicitHeight > height
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    model: page.rows
    onHeightChanged: follow()
    onFocusKeyChanged: follow()
    Component.onCompleted: follow()

    Wheel {
        view: list
    }

    T.ScrollBar.vertical: ScrollBar {
    }

    delegate: Item {
        id: line

        required property int index
        required property string label
        required property string help
        required property RowModel controls
        readonly property bool isHeading: controls?.count === 0

        width: list.width - (list.interactive ? 9 * Theme.dot + Theme.gap : 0)
        height: list.rowHeight

        Label {
            id: name
            width: line.isHeading ? line.width : Math.round(line.width * list.labelShare)
            height: line.height
            visible: width > 0
            rightPadding: Theme.px(6)
            text: line.label
            color: line.isHeading ? Theme.sky : line.index === list.page.focusedRow ? Theme.gold : Theme.white
            fontSizeMode: Text.HorizontalFit
            Accessible.role: Accessible.Heading
            Accessible.name: text
            Accessible.ignored: !line.isHeading
        }

        ControlRow {
            x: name.width
            width: line.width - x
            height: line.height
            controls: line.controls
            label: line.label
            help: line.help || list.spokenHelp
            size: list.size
            leftAligned: list.leftAligned
            iconsAfterFirst: list.iconsAfterFirst
        }
    }
}
