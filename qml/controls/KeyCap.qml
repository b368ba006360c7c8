import QtQuick
import Gambade

Box {
    id: cap

    required property string text
    property int size: Theme.small

    width: Math.max(height, label.implicitWidth + size * 0.8)
    height: size * 1.55
    radius: size / 3
    color: Theme.mist

    Label {
        id: label
        anchors.centerIn: parent
        text: cap.text
        color: Theme.ink
        font.pixelSize: cap.size
    }
}
