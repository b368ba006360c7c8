import QtQuick
import QtQuick.Templates as T
import Gambade

// The map and its markers are in the picture. This puts a control on each marker, and says what is there.
BaseScreen {
    id: map
    fit: BaseScreen.Inside

    Banner {
        x: Math.round((map.width - width) / 2)
        y: Math.max(map.area.y, Theme.canvas.y - height - Theme.gap)
        text: map.page.title
    }

    Repeater {
        model: Shell.scenes.spots

        Target {
            id: spot

            required property string title
            required property int column
            required property int row

            x: Math.round(Theme.canvas.x + column * Theme.zoom - width / 2)
            y: Math.round(Theme.canvas.y + row * Theme.zoom - height / 2)
            width: Theme.px(28)
            height: width
            control: marker

            T.Button {
                id: marker
                anchors.fill: parent
                focusPolicy: Qt.NoFocus
                onClicked: Shell.press(spot.controlId)
                Accessible.name: spot.title
                Accessible.description: spot.current ? map.page.lines[1] : ""
                Accessible.focusable: true
                Accessible.onPressAction: Shell.press(spot.controlId)

                background: Rectangle {
                    radius: width / 2
                    color: "transparent"
                    border.color: Theme.gold
                    border.width: spot.current ? 2 * Theme.dot : 0
                }
            }
        }
    }

    Panel {
        x: Math.round((map.width - width) / 2)
        y: Math.min(map.area.bottom - height, Theme.canvas.bottom + Theme.gap)
        width: Theme.px(570)
        height: buttons.y + buttons.height + 2 * Theme.inset

        Heading {
            id: chapter
            width: totals.x - Theme.px(8)
            text: map.page.lines[0]
        }

        Prose {
            id: totals
            x: parent.width - width
            y: Math.round((chapter.height - height) / 2)
            text: map.page.lines[2]
            color: Theme.mist
            font.pixelSize: Theme.small
        }

        Prose {
            id: standing
            y: chapter.height + Theme.px(1)
            width: hints.x - Theme.px(8)
            height: Math.ceil(Theme.normal * 1.3)
            text: map.page.lines[1]
            color: map.page.status === "" ? Theme.white : Theme.amber
        }

        Hints {
            id: hints
            x: parent.width - width
            y: standing.y
            page: map.page
        }

        ControlRow {
            id: buttons
            y: standing.y + standing.height + Theme.px(4)
            width: parent.width
            controls: map.page.footer
        }
    }
}
