import QtQuick
import Gambade

// One line of a scene, under its picture.
BaseScreen {
    id: story
    fit: BaseScreen.Inside

    Panel {
        x: Math.round((story.width - width) / 2)
        y: Math.min(story.area.bottom - height, Theme.canvas.bottom - Theme.px(40))
        width: Theme.px(620)
        height: Theme.px(100)
        name: "speech"

        Portrait {
            id: portrait
            y: Math.round((parent.height - height) / 2)
            size: Theme.px(64)
            face: Shell.scenes.portrait
        }

        Heading {
            id: speaker
            x: portrait.width + Theme.px(8)
            width: buttons.x - x - Theme.px(8)
            height: text === "" ? 0 : Math.ceil(Theme.large * 1.3)
            text: story.page.title
        }

        Prose {
            x: speaker.x
            y: speaker.height
            width: speaker.width
            height: parent.height - y
            verticalAlignment: speaker.text === "" ? Text.AlignVCenter : Text.AlignTop
            text: story.page.text
            color: speaker.text === "" ? Theme.mist : Theme.white
            font.pixelSize: Theme.normal + Theme.px(1.5)
        }

        RowList {
            id: buttons
            x: parent.width - width
            y: parent.height - height
            width: Theme.px(96)
            height: implicitHeight
            page: story.page
            spokenHelp: story.page.title + " " + story.page.text
        }
    }
}
