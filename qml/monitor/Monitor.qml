import QtQuick
import Gambade

BaseScreen {
    id: monitor
    pixelsAt: 1

    Card {
        x: 8
        y: 8
        width: 400
        height: 150
        title: monitor.scene.headings[0]

        KeyboardView {
            x: 10
            y: 26
            rows: monitor.scene.keyboard
            mouse: monitor.scene.mouse
        }
    }

    Card {
        x: 414
        y: 8
        width: 140
        height: 150
        title: monitor.scene.headings[1]
        lines: monitor.scene.intent
        lit: Theme.gold
    }

    Card {
        x: 560
        y: 8
        width: 392
        height: 150
        title: monitor.scene.headings[3]
        lines: monitor.scene.events
    }

    Each {
        id: pads
        items: monitor.scene.pads

        PadView {
            required property int index

            x: 8 + index * 237.5
            y: 164
            pad: pads.kept[index]
        }
    }

    Card {
        x: 8
        y: 274
        width: 350
        height: 124
        title: monitor.scene.headings[4]
        lines: monitor.scene.presses
        lit: Theme.grass
        unlit: Theme.amber
    }

    Card {
        x: 364
        y: 274
        width: 230
        height: 124
        title: monitor.scene.headings[2]
        lines: monitor.scene.health
    }

    Panel {
        x: 600
        y: 274
        width: 352
        height: 124

        Label {
            x: 14
            y: 10
            text: monitor.page.title
            font.pixelSize: Theme.large
        }

        Caption {
            x: 14
            y: 44
            room: 324
            words: monitor.page.hints
        }

        Control {
            x: 14
            y: 80
            width: 324
            height: 32
            control: monitor.page.footer.controls[0]
            focusId: monitor.page.focus
        }
    }
}
