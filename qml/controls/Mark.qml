import QtQuick
import QtQuick.Templates as T
import Gambade

// A small button inside a control.
T.Button {
    id: mark

    required property string name
    required property string spoken

    signal used

    focusPolicy: Qt.NoFocus
    onClicked: used()
    Accessible.name: spoken
    Accessible.onPressAction: used()

    Art {
        anchors.centerIn: parent
        name: mark.name
    }
}
