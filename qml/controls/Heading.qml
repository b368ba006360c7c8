import QtQuick
import Gambade

Label {
    color: Theme.gold
    font.pixelSize: Theme.large
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Theme.normal
    Accessible.role: Accessible.Heading
    Accessible.name: text
    Accessible.ignored: text === ""
}
