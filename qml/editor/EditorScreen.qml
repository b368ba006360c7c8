import QtQuick
import Gambade

// Panels round the level, which is the game's picture.
BaseScreen {
    id: screen

    readonly property EditorView editor: Shell.scenes.editor
    readonly property int edge: Theme.px(2)

    fit: BaseScreen.Cover
    toastsEnd: side.x - Theme.gap

    MouseArea {
        id: canvas

        function follow(x: real, y: real): void {
            Shell.canvasMove(Math.floor((x - Theme.canvas.x) / Theme.zoom), Math.floor((y - Theme.canvas.y) / Theme.zoom));
        }

        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
        onPositionChanged: mouse => follow(mouse.x, mouse.y)
        onExited: {
            if (!pressed) {
                Shell.canvasLeave();
            }
        }
        onPressed: mouse => {
            follow(mouse.x, mouse.y);
            Shell.canvasButton(mouse.button, true);
        }
        onReleased: mouse => Shell.canvasButton(mouse.button, false)
        onCanceled: Shell.canvasButton(Qt.LeftButton, false)
        onWheel: wheel => Shell.canvasWheel(wheel.angleDelta.y / 120)
    }

    EditorPanel {
        id: bar
        x: screen.edge
        y: screen.edge
        width: screen.width - 2 * x
        height: Theme.row + 2 * margin

        Repeater {
            model: screen.editor.toolbar

            SnugRow {
                width: Math.min(bar.inside.width, Theme.px(760))
            }
        }
    }

    EditorPanel {
        id: tools
        x: screen.edge
        y: bar.y + bar.height + screen.edge
        width: Theme.px(116)
        height: Math.min(status.y - y - screen.edge, toolList.implicitHeight + 2 * margin)

        ScrollColumn {
            id: toolList
            anchors.fill: parent
            spacing: Theme.px(2)

            Repeater {
                model: screen.editor.tools

                ControlRow {
                    width: toolList.innerWidth
                    height: Theme.px(18)
                    spacing: Theme.px(2)
                    size: Theme.small
                    iconsOnly: columns > 1
                }
            }

            Repeater {
                model: screen.editor.swatches

                ControlRow {
                    width: toolList.innerWidth
                    height: Theme.px(25)
                    spacing: Theme.px(2)
                    columns: 4
                    iconsOnly: true
                }
            }
        }
    }

    EditorPanel {
        id: side
        x: screen.width - width - screen.edge
        y: tools.y
        width: Theme.px(Shell.largeText ? 140 : 126)
        height: Math.min(status.y - y - screen.edge, properties.implicitHeight + 2 * margin)

        ScrollColumn {
            id: properties
            anchors.fill: parent
            spacing: Theme.px(2)

            Heading {
                width: properties.innerWidth
                leftPadding: Theme.px(2)
                text: screen.page.title
                font.pixelSize: Theme.normal
                minimumPixelSize: Theme.least
            }

            Repeater {
                model: screen.editor.properties

                PropertyRow {
                    width: properties.innerWidth
                }
            }

            Rectangle {
                width: properties.innerWidth
                height: Theme.dot
                color: Theme.dusk
            }

            Repeater {
                model: screen.editor.actions

                PropertyRow {
                    width: properties.innerWidth
                }
            }
        }
    }

    EditorPanel {
        id: status
        x: screen.edge
        y: screen.height - height - screen.edge
        width: bar.width
        height: Theme.small + 2 * margin

        SnugLabel {
            id: place
            x: Theme.px(2)
            room: parent.width * 0.42
            height: parent.height
            text: screen.editor.status
            elide: Text.ElideMiddle
            font.pixelSize: Theme.small
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        Label {
            x: place.x + place.width + Theme.px(10)
            width: parent.width - x - Theme.px(2)
            height: parent.height
            horizontalAlignment: Text.AlignRight
            text: screen.editor.advice
            color: Theme.gold
            font.pixelSize: Theme.small
            fontSizeMode: Text.HorizontalFit
        }
    }
}
