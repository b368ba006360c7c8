import QtQuick
import Gambade

BaseScreen {
    id: menu

    // Counts the beats of the animation, which rests while the window is not in front.
    property int beat: 0

    fit: BaseScreen.Cover
    // The lawn stays in view in a wide window.
    rest: 0.8

    Timer {
        interval: 160
        repeat: true
        running: menu.Window.active
        onTriggered: menu.beat++
    }

    Parade {
        anchors.fill: parent
        beat: menu.beat
        gap: panel.width
    }

    Art {
        id: logo
        x: Math.round((menu.width - width) / 2)
        y: Math.round((panel.y - height) / 2)
        visible: Shell.scenes.titlePack === ""
        name: "title/logo"
        Accessible.role: Accessible.Heading
        Accessible.name: menu.page.title
    }

    Loader {
        x: Math.round((menu.width - width) / 2)
        y: panel.y - height - Theme.px(6)
        active: !logo.visible

        sourceComponent: Banner {
            text: Shell.scenes.titlePack
        }
    }

    Panel {
        id: panel
        x: Math.round((menu.width - width) / 2)
        y: Math.round(Math.min(menu.height * 0.36, menu.height - height - Theme.px(10)))
        width: Theme.px(176)
        height: hints.y + hints.height + 2 * Theme.inset

        RowList {
            id: buttons
            width: parent.width
            height: implicitHeight
            page: menu.page
            size: Theme.normal + Theme.px(1)
        }

        Hints {
            id: hints
            y: buttons.height + Theme.px(6)
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            page: menu.page
        }
    }
}
