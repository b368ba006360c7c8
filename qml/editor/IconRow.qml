import Gambade

// A low row of small controls.
ControlRow {
    height: Theme.px(18)
    spacing: Theme.px(2)
    size: Theme.small
    iconsOnly: true
}
