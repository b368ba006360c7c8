import QtQuick
import Gambade

// What every dialog is: it covers the screen, so that nothing under it takes the pointer.
Rectangle {
    id: dialog

    readonly property PageView page: Shell.dialog
    // Whether a click beside it closes it.
    property bool dismisses: true
    property bool takesKeys: false

    color: Theme.shade
    Accessible.role: Accessible.Dialog
    Accessible.name: page.title
    Accessible.description: page.text

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
        onClicked: {
            if (dialog.dismisses) {
                Shell.dismiss();
            }
        }
    }
}
