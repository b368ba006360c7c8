import QtQuick
import Gambade

BaseScreen {
    id: screen

    readonly property OptionsView scene: Shell.scenes.options

    dims: true

    Banner {
        id: banner
        x: Math.round((screen.width - width) / 2)
        y: screen.area.y
        text: screen.page.title
    }

    SnugRow {
        id: tabs
        x: screen.area.x
        y: banner.y + banner.height + Theme.gap
        width: screen.area.width
        controls: screen.page.tabs
        Accessible.role: Accessible.PageTabList
    }

    Panel {
        id: body
        x: screen.area.x
        y: tabs.y + tabs.height + Theme.gap
        width: Math.round(screen.area.width * 0.71)
        height: footer.y - y - Theme.gap

        RowList {
            anchors.fill: parent
            page: screen.page
            labelShare: 0.36
        }
    }

    Panel {
        x: body.x + body.width + Theme.gap
        y: body.y
        width: screen.area.right - x
        height: body.height

        Help {
            width: parent.width
            height: pads.y - Theme.px(6)
            page: screen.page
            size: Theme.normal - 1
        }

        Column {
            id: pads
            y: parent.height - height
            width: parent.width
            spacing: Theme.gap

            Label {
                width: pads.width
                visible: text !== ""
                text: screen.scene.heading
                color: Theme.sky
                wrapMode: Text.Wrap
                font.pixelSize: Theme.small
            }

            Lines {
                width: pads.width
                lines: screen.scene.pads
                lit: Theme.grass
            }

            Row {
                spacing: Theme.px(10)

                Repeater {
                    model: screen.scene.sticks

                    Stick {
                        width: Theme.px(56)
                    }
                }
            }
        }
    }

    Footer {
        id: footer
        x: screen.area.x
        y: screen.area.bottom - height
        width: screen.area.width
        page: screen.page
    }
}
