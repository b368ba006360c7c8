import QtQuick
import Gambade

// Says that rows are hidden above or below, and brings them when clicked.
Item {
    id: marks

    required property var scroll

    width: 28

    Arrow {
        objectName: "scroll/up"
        visible: marks.scroll.first > 0
        rotation: -90
        color: Theme.gold
    }

    Arrow {
        objectName: "scroll/down"
        visible: marks.scroll.first + marks.scroll.shown < marks.scroll.total
        anchors.bottom: parent.bottom
        rotation: 90
        color: Theme.gold
    }
}
