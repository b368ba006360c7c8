import QtQuick
import Gambade

// Which keys do what on a page.
Caption {
    required property PageView page

    wrapMode: Text.NoWrap
    rich: page.hints
    spoken: page.spokenHints
}
