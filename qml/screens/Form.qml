import QtQuick
import Gambade

// A few labelled rows, over what the focused one means.
BaseScreen {
    id: form
    dims: true
    covers: true

    Panel {
        id: body
        x: 80
        y: 248 - height / 2
        width: 800
        height: column.height + 32

        Column {
            id: column
            x: 20
            y: 14
            width: 760
            spacing: 8

            Label {
                leftPadding: 8
                text: form.page.title
                font.pixelSize: Theme.huge
            }

            Each {
                id: rows
                items: form.page.rows

                OptionRow {
                    required property int index

                    width: column.width
                    labelWidth: rows.kept[index].controls[0].kind === "stepper" ? 460 : 170
                    row: rows.kept[index]
                    focusId: form.page.focus
                }
            }

            Label {
                width: parent.width
                height: 110
                padding: 8
                verticalAlignment: Text.AlignTop
                text: form.page.status || form.page.help
                color: form.page.status === "" ? Theme.mist : Theme.amber
                wrapMode: Text.Wrap
                fontSizeMode: Text.VerticalFit
                minimumPixelSize: 11
            }
        }
    }

    Footer {
        x: body.x
        y: body.y + body.height + 10
        width: body.width
        page: form.page
    }
}
