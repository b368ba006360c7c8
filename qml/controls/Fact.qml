import QtQuick
import Gambade

// A name, and its value at the right.
Item {
    id: fact

    required property string name
    required property string value
    property color color: Theme.white

    height: Math.ceil(Theme.small * 1.25)
    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + value

    Label {
        width: figure.x - Theme.px(2)
        height: fact.height
        text: fact.name
        color: Theme.mist
        font.pixelSize: Theme.small
        fontSizeMode: Text.HorizontalFit
    }

    Label {
        id: figure
        x: fact.width - width
        height: fact.height
        text: fact.value
        color: fact.color
        font.pixelSize: Theme.small
    }
}
