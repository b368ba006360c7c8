import QtQuick
import Gambade

// A long list, beside a picture of the row that has focus and what is said of it.
BaseScreen {
    id: browser

    dims: true

    Banner {
        id: banner
        x: Math.round((browser.width - width) / 2)
        y: browser.area.y
        text: browser.page.title
    }

    Panel {
        id: body
        x: browser.area.x
        y: banner.y + banner.height + Theme.gap
        width: Math.round(browser.area.width * 0.54)
        height: footer.y - y - Theme.gap

        RowList {
            anchors.fill: parent
            page: browser.page
            leftAligned: true
            iconsAfterFirst: true
        }
    }

    Panel {
        x: body.x + body.width + Theme.gap
        y: body.y
        width: browser.area.right - x
        height: body.height

        Frame {
            id: well
            width: parent.width
            height: visible ? Math.round((width - 4 * Theme.dot) * 9 / 16) + 4 * Theme.dot : 0
            visible: browser.page.focusedRow >= 0 && browser.page.status === ""
            name: "well"

            Art {
                anchors.fill: parent
                anchors.margins: 2 * Theme.dot
                name: Shell.scenes.preview
                dot: 1
                smooth: true
                cache: false
            }
        }

        Help {
            y: well.visible ? well.height + Theme.px(5) : 0
            width: parent.width
            height: parent.height - y
            page: browser.page
        }
    }

    Footer {
        id: footer
        x: browser.area.x
        y: browser.area.bottom - height
        width: browser.area.width
        page: browser.page
    }
}
