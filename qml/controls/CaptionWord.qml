import QtQuick
import Gambade

Row {
    id: word

    required property var modelData
    required property int size

    Repeater {
        model: word.modelData

        Item {
            id: piece

            required property var modelData

            width: modelData.cap ? cap.width : plain.implicitWidth
            height: cap.height

            KeyCap {
                id: cap
                visible: piece.modelData.cap
                text: piece.modelData.text
                size: word.size - 1
            }

            Label {
                id: plain
                height: parent.height
                visible: !piece.modelData.cap
                text: piece.modelData.text
                font.pixelSize: word.size
            }
        }
    }
}
