import QtQuick
import Gambade

// It keeps the pointer from the level under it.
Frame {
    id: panel

    default property alias content: inside.data
    readonly property alias inside: inside
    readonly property int margin: Theme.px(4)

    name: "plate"

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
        onWheel: wheel => wheel.accepted = true

        Item {
            id: inside
            anchors.fill: parent
            anchors.margins: panel.margin
        }
    }
}
