import QtQuick
import Gambade

// A panel has a name only so that the map under it is left alone.
BaseScreen {
    id: editor

    readonly property var places: ["bar", "tools", "palette", "checks"]

    function rowsAt(place: string): var {
        return page.rows.filter(row => place === "" ? !places.includes(row.label) : row.label === place);
    }

    covers: true
    toastsEnd: 778

    Panel {
        objectName: "panel"
        x: 4
        y: 4
        width: 952
        height: 38

        ControlGrid {
            x: 5
            y: 5
            width: 942
            rows: editor.rowsAt("bar")
            focusId: editor.page.focus
        }
    }

    Panel {
        objectName: "panel"
        x: 4
        y: 46
        width: 172
        height: 460

        ControlGrid {
            x: 5
            y: 5
            width: 162
            rows: editor.rowsAt("tools")
            focusId: editor.page.focus
        }

        ControlGrid {
            x: 5
            y: 168
            width: 162
            rowHeight: 38
            rows: editor.rowsAt("palette")
            focusId: editor.page.focus
        }
    }

    Panel {
        objectName: "panel"
        x: 784
        y: 46
        width: 172
        height: side.height + 12

        Column {
            id: side
            x: 5
            y: 6
            width: 162
            spacing: 8

            Label {
                width: parent.width
                leftPadding: 3
                text: editor.page.title
                color: Theme.sky
            }

            ControlGrid {
                width: parent.width
                labelled: true
                rows: editor.rowsAt("")
                focusId: editor.page.focus
            }

            Rectangle {
                width: parent.width
                height: 1
                color: Theme.slate
            }

            ControlGrid {
                width: parent.width
                rows: editor.rowsAt("checks")
                focusId: editor.page.focus
            }
        }
    }

    Panel {
        objectName: "panel"
        x: 4
        y: 512
        width: 952
        height: 24

        Label {
            x: 10
            width: 400
            height: parent.height
            text: editor.scene.status
            elide: Text.ElideLeft
            font.pixelSize: Theme.small
        }

        Label {
            x: 416
            width: 526
            height: parent.height
            horizontalAlignment: Text.AlignRight
            text: editor.scene.advice
            color: Theme.gold
            font.pixelSize: Theme.small
        }
    }

    Sheet {
        sheet: editor.page.list
        focusId: editor.page.focus
    }
}
