import Gambade

// A level's three medals, if it has any.
Art {
    name: Shell.scenes.preview
    dot: 2 * Theme.dot
    height: implicitHeight
    visible: name !== ""
}
