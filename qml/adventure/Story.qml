import QtQuick
import Gambade

// One line of a scene, under its picture.
BaseScreen {
    id: story
    covers: true

    Panel {
        x: 30
        y: 392
        width: 900
        height: 136
        border.color: Theme.amber

        Portrait {
            id: portrait
            x: 18
            y: 18
            face: story.scene
        }

        Label {
            id: speaker
            x: portrait.width + 36
            y: 12
            height: text === "" ? 0 : 28
            text: story.page.title
            color: Theme.gold
            font.pixelSize: Theme.large + 2
        }

        Label {
            x: speaker.x
            y: speaker.y + speaker.height
            width: 720 - x
            height: 124 - y
            verticalAlignment: speaker.text === "" ? Text.AlignVCenter : Text.AlignTop
            text: story.page.lines[0]
            color: speaker.text === "" ? Theme.mist : Theme.white
            wrapMode: Text.Wrap
            font.pixelSize: Theme.normal + 2
            fontSizeMode: Text.VerticalFit
            minimumPixelSize: Theme.small
            Accessible.role: Accessible.StaticText
            Accessible.name: speaker.text + " " + text
        }

        ButtonColumn {
            x: 736
            y: 118 - height
            width: 146
            rows: story.page.rows
            focusId: story.page.focus
            rowHeight: 34
            size: Theme.normal
        }
    }
}
