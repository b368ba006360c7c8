import QtQuick
import Gambade

// A face in a frame. It takes no room when there is none.
Frame {
    id: frame

    required property string face
    property int size: 48 * Theme.dot

    visible: face !== ""
    width: visible ? height : 0
    height: size + 4 * Theme.dot
    name: "well"

    Art {
        anchors.centerIn: parent
        width: frame.size
        height: frame.size
        name: frame.face
    }
}
