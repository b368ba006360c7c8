import QtQuick
import Gambade

// A value out of its most, as a bar and as numbers.
Rectangle {
    id: gauge

    required property int value
    required property int most
    required property color fill
    // For a screen reader.
    required property string name
    property string prefix: ""
    property int size: Theme.small

    height: Theme.small + Theme.px(3)
    color: Theme.ink
    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + value + "/" + most

    Rectangle {
        x: Theme.dot
        y: Theme.dot
        width: Math.round((gauge.width - 2 * x) * gauge.value / Math.max(1, gauge.most))
        height: gauge.height - 2 * y
        color: gauge.fill
    }

    Label {
        anchors.fill: parent
        horizontalAlignment: Text.AlignHCenter
        text: (gauge.prefix + " " + gauge.value + "/" + gauge.most).trim()
        font.pixelSize: gauge.size
        fontSizeMode: Text.HorizontalFit
    }
}
