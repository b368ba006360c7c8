import QtQuick
import Gambade

// Three rows of cards, over the room in which to try the moves.
BaseScreen {
    id: screen

    readonly property MonitorView monitor: Shell.scenes.monitor

    fit: BaseScreen.Inside
    rest: 1

    Column {
        x: Math.round((screen.width - width) / 2)
        y: Theme.px(5)
        spacing: Theme.gap

        Row {
            spacing: Theme.gap

            MonitorCard {
                width: Theme.px(268)
                height: Theme.px(100)
                title: screen.monitor.keyboardTitle

                KeyboardView {
                    anchors.fill: parent
                    monitor: screen.monitor
                }
            }

            LinesCard {
                width: Theme.px(94)
                height: Theme.px(100)
                title: screen.monitor.intentTitle
                lines: screen.monitor.intent
                lit: Theme.gold
            }

            LinesCard {
                width: Theme.px(261)
                height: Theme.px(100)
                title: screen.monitor.eventsTitle
                lines: screen.monitor.events
            }
        }

        Row {
            spacing: Theme.gap

            Repeater {
                model: screen.monitor.pads

                PadCard {
                    width: Theme.px(155)
                    height: Theme.px(72)
                }
            }
        }

        Row {
            spacing: Theme.gap

            LinesCard {
                width: Theme.px(196)
                height: Theme.px(86)
                title: screen.monitor.pressesTitle
                lines: screen.monitor.presses
                lit: Theme.grass
                unlit: Theme.amber
            }

            LinesCard {
                width: Theme.px(214)
                height: Theme.px(86)
                title: screen.monitor.contexts
                lines: screen.monitor.explanations
                unlit: Theme.amber
            }

            LinesCard {
                width: Theme.px(106)
                height: Theme.px(86)
                title: screen.monitor.healthTitle
                lines: screen.monitor.health
            }

            MonitorCard {
                width: Theme.px(104)
                height: Theme.px(86)
                title: screen.page.title

                Hints {
                    width: parent.width
                    height: back.y
                    wrapMode: Text.Wrap
                    page: screen.page
                }

                ControlRow {
                    id: back
                    y: parent.height - height
                    width: parent.width
                    controls: screen.page.footer
                }
            }
        }
    }
}
