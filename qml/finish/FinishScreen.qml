import QtQuick
import Gambade

// The run's figures and medals, beside where to go next.
BaseScreen {
    id: screen
    dims: true

    Panel {
        id: body
        x: Math.round((screen.width - width) / 2)
        y: Math.round((screen.height - height) / 2)
        width: Theme.px(500)
        height: Math.max(figures.height, choices.height) + figures.y + 2 * Theme.inset

        Column {
            id: figures
            y: Theme.px(10)
            width: Math.round(parent.width * 0.52)
            spacing: Theme.px(5)

            Heading {
                id: name
                width: figures.width
                horizontalAlignment: Text.AlignHCenter
                text: screen.page.lines[0]
            }

            Medals {
                width: figures.width
            }

            Prose {
                width: figures.width
                horizontalAlignment: Text.AlignHCenter
                text: screen.page.text.substring(name.text.length + 1)
                color: Theme.mist
                fontSizeMode: Text.FixedSize
            }
        }

        Column {
            id: choices
            x: figures.width + Theme.px(10)
            y: figures.y
            width: parent.width - x
            spacing: figures.spacing

            RowList {
                width: choices.width
                height: implicitHeight
                page: screen.page
            }

            Hints {
                width: choices.width
                horizontalAlignment: Text.AlignHCenter
                page: screen.page
            }
        }
    }

    Banner {
        x: Math.round((screen.width - width) / 2)
        y: body.y - Math.round(height / 2)
        text: screen.page.title
    }
}
