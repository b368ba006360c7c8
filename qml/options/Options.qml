import QtQuick
import Gambade

BaseScreen {
    id: options
    dims: true
    covers: true

    Label {
        x: 30
        y: 18
        height: 36
        text: options.page.title
        font.pixelSize: Theme.huge
    }

    Row {
        x: 174
        y: 18
        spacing: 8

        Each {
            id: tabs
            items: options.page.tabs.controls

            Control {
                required property int index

                width: 146
                height: 36
                control: tabs.kept[index]
                focusId: options.page.focus
            }
        }
    }

    Panel {
        id: body
        x: 26
        y: 66
        width: 650
        height: 416

        Column {
            id: column
            x: 12
            y: 10

            Each {
                id: rows
                items: options.page.rows

                OptionRow {
                    required property int index

                    row: rows.kept[index]
                    focusId: options.page.focus
                }
            }
        }

        ScrollMarks {
            anchors.right: parent.right
            height: parent.height
            scroll: options.page.scroll
        }
    }

    SidePanel {
        x: 686
        y: body.y
        width: 248
        height: body.height
        help: options.page.help
        status: options.page.status
        scene: options.scene
    }

    Footer {
        x: 26
        y: 492
        width: 908
        page: options.page
    }

    DropDown {
        readonly property int owner: options.page.rows.findIndex(row => row.controls[0].id === list?.owner)

        list: options.page.list
        focusId: options.page.focus
        corner: Qt.point(body.x + 226, body.y + column.y + 36 * (owner + 1))
    }

    CapturePrompt {
        capture: options.page.capture
    }
}
