import QtQuick
import Gambade

// A title on a panel, then the page's lines, anything that is put in the card, its rows, its footer and its hints.
Item {
    id: card

    required property PageView page
    default property alias extra: extra.data
    // A name is one line, and elides.
    property bool firstLineIsName: false
    property bool hasRows: true
    property bool leftAligned: false
    property int wanted: Theme.px(250)
    readonly property alias innerWidth: column.width

    x: Math.round((Theme.window.width - width) / 2)
    y: Math.round((Theme.window.height - height) / 2)
    width: Math.min(wanted, Theme.window.width - Theme.px(12))
    height: panel.y + panel.height

    Panel {
        id: panel
        y: Math.round(banner.height / 2)
        width: card.width
        height: column.y + column.height + 2 * Theme.inset

        // A click on the panel is no click beside it.
        MouseArea {
            anchors.fill: parent
            anchors.margins: -Theme.inset
        }

        Column {
            id: column

            // What the rows cannot have.
            readonly property real others: taken(name) + taken(lines) + taken(extra) + taken(status) + taken(footer) + taken(hints)

            function taken(item: Item): real {
                return item.visible ? item.height + spacing : 0;
            }

            y: Math.max(0, panel.y + Theme.px(5) - Theme.inset)
            width: parent.width
            spacing: Theme.px(5)

            Heading {
                id: name
                width: column.width
                visible: card.firstLineIsName
                horizontalAlignment: Text.AlignHCenter
                text: visible ? card.page.lines[0] : ""
            }

            Prose {
                id: lines
                width: column.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: card.firstLineIsName ? card.page.text.substring(name.text.length + 1) : card.page.text
                color: Theme.mist
                fontSizeMode: Text.FixedSize
                maximumLineCount: 8
            }

            Column {
                id: extra
                width: column.width
                visible: children.length > 0
                spacing: column.spacing
            }

            RowList {
                width: column.width
                height: Math.min(implicitHeight, Theme.window.height - Theme.px(10) - panel.y - column.y - 2 * Theme.inset - column.others)
                visible: card.hasRows && card.page.rows.count > 0
                page: card.page
                model: card.hasRows ? card.page.rows : null
                leftAligned: card.leftAligned
            }

            Prose {
                id: status
                width: column.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: card.page.status
                color: Theme.amber
                fontSizeMode: Text.FixedSize
                Accessible.role: Accessible.AlertMessage
            }

            ControlRow {
                id: footer
                width: column.width
                visible: controls.count > 0
                controls: card.page.footer.count > 0 ? card.page.footer : card.page.corner
            }

            Hints {
                id: hints
                width: column.width
                visible: spoken !== ""
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
                page: card.page
            }
        }
    }

    Banner {
        id: banner
        x: Math.round((card.width - width) / 2)
        room: card.width - Theme.px(24)
        text: card.page.title
    }
}
