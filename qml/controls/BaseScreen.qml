import QtQuick

// What every screen is given. No item takes input: the game finds the one under the pointer by its objectName.
Item {
    required property var page
    required property var scene
    // Whether the pixels are darkened, whether they fill the window, and how far down they sit when they do not.
    property bool dims: false
    property bool covers: false
    property real pixelsAt: 0.5
    // The right edge of the notices.
    property real toastsEnd: 950
    // Where they ended up, in this screen's units.
    property rect pixels
}
