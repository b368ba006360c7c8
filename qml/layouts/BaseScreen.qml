import QtQuick
import Gambade

// What every screen is: it fills the window, over the game's picture.
Item {
    id: screen

    enum Fit {
        // As the screen before had it.
        AsBefore,
        // As large as the window holds.
        Inside,
        // In whole pixels, over all of the window.
        Cover
    }

    readonly property PageView page: Shell.screen
    // How large the picture is, how far down it sits, and whether it is darkened.
    property int fit: BaseScreen.AsBefore
    property real rest: 0.5
    property bool dims: false
    // The right edge of the notices.
    property real toastsEnd: width - Theme.px(6)
    // The part of the window that panels keep to, so that they do not stretch across a wide one.
    readonly property rect area: Qt.rect(Math.round((width - areaWidth) / 2), Theme.px(6), areaWidth, height - Theme.px(12))
    readonly property int areaWidth: Math.min(width - Theme.px(12), Theme.px(680))

    Accessible.role: Accessible.Pane
    Accessible.name: page.title
}
