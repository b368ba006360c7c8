import QtQuick
import Gambade

// A value out of its most, as a bar and as numbers.
Box {
    id: gauge

    required property var amounts
    required property color fill
    property string prefix: ""
    property int size: Theme.small

    height: size + 5
    radius: 3
    color: Theme.ink
    Accessible.role: Accessible.ProgressBar
    Accessible.name: figures.text

    Box {
        x: 1
        y: 1
        width: (gauge.width - 2) * gauge.amounts[0] / Math.max(1, gauge.amounts[1])
        height: gauge.height - 2
        radius: 2
        color: gauge.fill
    }

    Label {
        id: figures
        anchors.centerIn: parent
        text: (gauge.prefix + " " + gauge.amounts.join("/")).trim()
        font.pixelSize: gauge.size
    }
}
