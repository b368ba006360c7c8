import QtQuick
import Gambade

// Panels round the level, which is the game's picture.
BaseScreen {
    id: screen

    readonly property EditorView editor: Shell.scenes.editor
    readonly property int edge: Theme.px(2)

    fit: BaseScreen.Cover
    toastsEnd: side.x - Theme.gap

    CanvasArea {
        x: tools.x + tools.width
        y: bar.y + bar.height
        width: side.x - x
        height: status.y - y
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
        height: status.y - y - screen.edge

        ScrollColumn {
            id: toolList
            anchors.fill: parent
            spacing: Theme.px(2)

            Repeater {
                model: screen.editor.tools

                IconRow {
                    width: toolList.innerWidth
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
        height: tools.height

        ScrollColumn {
            id: properties
            width: parent.width
            height: minimap.y - y - Theme.px(2)
            spacing: Theme.px(2)

            Row {
                Heading {
                    width: properties.innerWidth - Theme.px(40)
                    height: Theme.px(18)
                    leftPadding: Theme.px(2)
                    text: screen.page.title
                    font.pixelSize: Theme.normal
                    minimumPixelSize: Theme.least
                }

                Repeater {
                    model: screen.editor.panelTabs

                    IconRow {
                        width: Theme.px(40)
                    }
                }
            }

            Repeater {
                model: screen.editor.layers

                IconRow {
                    width: properties.innerWidth
                    iconsOnly: false
                    iconsAfterFirst: true
                    leftAligned: true
                }
            }

            Repeater {
                model: screen.editor.layerButtons

                IconRow {
                    width: properties.innerWidth
                }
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

        Minimap {
            id: minimap
            y: parent.height - height
            width: parent.width
            editor: screen.editor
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
