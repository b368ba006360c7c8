import QtQuick
import Gambade

// A text with key caps in it. It is as wide as it needs, up to room.
Flow {
    id: caption

    required property var words
    property int size: Theme.small + 1
    property real room: 900
    // A list from JSON is new each time, so it is compared as text before the words are made again.
    readonly property string content: JSON.stringify(words)

    width: Math.min(room, Array.from(children).reduce((sum, word) => sum + word.width + spacing, 1 - 2 * spacing))
    spacing: size * 0.3

    Repeater {
        model: JSON.parse(caption.content)

        CaptionWord {
            size: caption.size
        }
    }
}
