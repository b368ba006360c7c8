import QtQuick
import Gambade

// A title, a few lines and a column of buttons, over a still level.
BaseScreen {
    id: dialog
    // A paused battle shows its log.
    readonly property var log: scene ?? []

    dims: true
    covers: page.footer.controls.length > 0

    Panel {
        x: 8
        y: 40
        width: 614
        height: 460
        visible: dialog.log.length > 0

        Lines {
            x: 12
            y: 14
            width: parent.width - 24
            lines: dialog.log
        }
    }

    Panel {
        anchors.verticalCenter: parent.verticalCenter
        x: dialog.log.length > 0 ? 630 : 280
        width: dialog.log.length > 0 ? 322 : 400
        height: column.height + 36

        ScrollMarks {
            x: parent.width - 27
            y: 68
            height: parent.height - 168
            scroll: dialog.page.scroll
        }

        Column {
            id: column
            anchors.centerIn: parent
            width: parent.width - 48
            spacing: 12

            Label {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: dialog.page.title
                font.pixelSize: Theme.huge
            }

            Label {
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: dialog.page.lines.join("\n")
                color: Theme.mist
                wrapMode: Text.Wrap
            }

            ButtonColumn {
                width: parent.width
                rows: dialog.page.rows.concat(dialog.page.footer.controls.length > 0 ? [dialog.page.footer] : [])
                focusId: dialog.page.focus
            }

            Caption {
                anchors.horizontalCenter: parent.horizontalCenter
                words: dialog.page.hints
                room: parent.width
            }
        }
    }
}
