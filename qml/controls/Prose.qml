import QtQuick
import Gambade

// Text that wraps, even with no spaces, and shrinks if its box is too low. A screen reader reads it.
Label {
    verticalAlignment: Text.AlignTop
    wrapMode: Text.Wrap
    fontSizeMode: Text.VerticalFit
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
