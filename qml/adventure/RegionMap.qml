import QtQuick
import Gambade

// The map and its markers are pixels. This puts a control on each marker, and says what is there.
BaseScreen {
    id: map

    readonly property real zoom: pixels.width / 640

    covers: true

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 12
        width: region.implicitWidth + 48
        height: 46

        Label {
            id: region
            anchors.centerIn: parent
            text: map.page.title
            font.pixelSize: Theme.huge
        }
    }

    Each {
        id: spots
        items: map.page.rows[0].controls

        Rectangle {
            id: spot

            required property int index
            readonly property var control: spots.kept[index]

            objectName: control.id
            x: map.pixels.x + map.scene[index].x * map.zoom - width / 2
            y: map.pixels.y + map.scene[index].y * map.zoom - height / 2
            width: 30 * map.zoom
            height: width
            radius: width / 2
            color: "transparent"
            border.color: Theme.gold
            border.width: control.id === map.page.focus ? 4 : 0
            Accessible.role: Accessible.Button
            Accessible.name: control.text
            Accessible.focused: control.id === map.page.focus
        }
    }

    Panel {
        x: 70
        y: 400
        width: 820
        height: 128

        Label {
            x: 18
            y: 12
            width: 440
            text: map.page.lines[0]
            color: Theme.gold
            font.pixelSize: Theme.large + 2
        }

        Label {
            x: 18
            y: 46
            width: 500
            text: map.page.lines[1]
            color: map.page.status === "" ? Theme.white : Theme.amber
        }

        Label {
            x: 802 - width
            y: 16
            text: map.page.lines[2]
            color: Theme.mist
            font.pixelSize: Theme.small + 1
        }

        Caption {
            x: 802 - width
            y: 46
            words: map.page.hints
        }

        ControlGrid {
            x: 18
            y: 82
            width: 784
            rowHeight: 34
            size: Theme.normal
            rows: [map.page.footer]
            focusId: map.page.focus
        }
    }
}
