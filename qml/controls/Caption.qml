import QtQuick
import Gambade

// A text with key caps and pads' glyphs in it. The bridge has escaped its words.
Label {
    required property string rich
    required property string spoken

    textFormat: Text.RichText
    text: rich === "" ? "" : "<style>kbd { font-family: " + Theme.font + "; color: " + Theme.ink + "; background-color: " + Theme.mist + " }</style>" + rich.replace(/(<img [^>]*src=')art:/g, "$1image://art/" + Theme.dot + "/")
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    font.pixelSize: Theme.small
    Accessible.role: Accessible.StaticText
    Accessible.name: spoken
    Accessible.ignored: spoken === ""
}
