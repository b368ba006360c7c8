import QtQuick
import Gambade

// All text goes through here, so none of it is ever read as markup. It is one line, and elides, unless told to wrap.
Text {
    color: Theme.white
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    font.family: Theme.font
    font.pixelSize: Theme.normal
    font.bold: true
    minimumPixelSize: Theme.least
    // Left unset, Qt 6.4 asks the input method, and crashes under a Wayland compositor that has no seat.
    horizontalAlignment: Text.AlignLeft
}
