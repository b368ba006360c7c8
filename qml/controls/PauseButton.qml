import QtQuick
import Gambade

// The pointer's way to pause.
ControlRow {
    x: Theme.window.width - width - Theme.px(6)
    y: Theme.px(6)
    width: Theme.row
    controls: Shell.screen.corner
    iconsOnly: true
    opacity: 0.8
}
