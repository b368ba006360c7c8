import QtQuick
import Gambade

// A face in a frame. It takes no room when there is none.
Box {
    id: frame

    required property string face
    property real size: 96

    visible: face !== ""
    width: visible ? size + 4 : 0
    height: size + 4
    radius: 4
    color: Theme.dusk
    border.color: Theme.slate

    Image {
        anchors.centerIn: parent
        width: frame.size
        height: frame.size
        source: frame.face
        smooth: false
    }
}
