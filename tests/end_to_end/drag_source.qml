import QtQuick

// A window from which the file that is named last on the command line can be dragged.
Window {
    title: "Source"
    width: 100
    height: 100
    visible: true

    MouseArea {
        anchors.fill: parent
        onPressed: Drag.active = true
        Drag.dragType: Drag.Automatic
        Drag.supportedActions: Qt.CopyAction
        Drag.mimeData: {
            "text/uri-list": "file://" + Qt.application.arguments[Qt.application.arguments.length - 1]
        }
    }
}
