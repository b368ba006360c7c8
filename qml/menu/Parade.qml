import QtQuick
import Gambade

// The party and the monsters face each other across the menu, on the lawn of the title's picture.
Item {
    id: parade

    required property int beat
    // How wide the menu is.
    required property real gap
    readonly property int dot: Math.round(Theme.zoom)
    readonly property real ground: Theme.canvas.y + 300 * Theme.zoom
    readonly property real stride: Math.min(30 * dot, ((width - gap) / 2 - 16 * dot) / 4)

    Repeater {
        model: Shell.scenes.titleHeroes

        Art {
            required property int index
            required property string idle
            required property string cheer
            // Each in turn cheers for a moment.
            readonly property bool cheers: Math.floor(parade.beat / 6) % 12 === 3 * index

            x: Math.round((parade.width - parade.gap) / 2 - (index + 1) * parade.stride - 6 * dot)
            y: parade.ground - height
            name: (cheers ? cheer : idle) + "/" + (parade.beat + index) % 12
            dot: parade.dot
        }
    }

    Repeater {
        model: Shell.scenes.titleMonsters

        Art {
            required property int index
            required property string idle

            x: Math.round((parade.width + parade.gap) / 2 + (index + 0.4) * parade.stride * 1.15)
            y: parade.ground - height
            name: idle + "/" + (parade.beat + index) % 12
            dot: parade.dot
            mirror: true
        }
    }

    // The flyer crosses the sky now and then.
    Art {
        x: parade.width - (parade.beat * 7 * dot) % (parade.width * 2)
        y: Math.round(parade.height * 0.3 + Math.sin(parade.beat / 3) * 8 * dot)
        name: Shell.scenes.titleFlyer === "" ? "" : Shell.scenes.titleFlyer + "/" + parade.beat % 12
        dot: parade.dot
        mirror: true
    }
}
