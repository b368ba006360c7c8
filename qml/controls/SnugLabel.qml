import QtQuick
import Gambade

// One line that is as wide as its text, and elides past the room that it has.
Label {
    id: label

    required property real room

    width: text === "" ? 0 : Math.min(room, Math.ceil(metrics.advanceWidth) + leftPadding + rightPadding + 1)

    TextMetrics {
        id: metrics
        text: label.text
        font: label.font
    }
}
