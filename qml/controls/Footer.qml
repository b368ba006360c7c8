import QtQuick
import Gambade

// A page's hints, and its way back.
Item {
    id: footer

    required property var page

    height: 34

    Panel {
        width: footer.width - 258
        height: footer.height

        Caption {
            x: 14
            anchors.verticalCenter: parent.verticalCenter
            words: footer.page.hints
        }
    }

    Control {
        anchors.right: parent.right
        width: 248
        height: footer.height
        control: footer.page.footer.controls[0]
        focusId: footer.page.focus
    }
}
