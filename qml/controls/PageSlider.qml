import QtQuick
import QtQuick.Templates as T
import Gambade

// A scale with stops, and its value in words.
T.Slider {
    id: slider

    required property ControlState of

    to: of.stops - 1
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    value: Math.min(of.position, to)
    leftPadding: Theme.px(6)
    rightPadding: figure.width + Theme.px(8)
    focusPolicy: Qt.NoFocus
    // A screen reader sets the value, and moves nothing.
    onValueChanged: report.start()
    Accessible.name: of.spoken
    Accessible.description: of.help
    Accessible.focusable: true
    Accessible.onIncreaseAction: Shell.increase(of.controlId)
    Accessible.onDecreaseAction: Shell.decrease(of.controlId)

    // It waits until the control's other properties have changed too, as the page may have become another.
    Timer {
        id: report
        interval: 0
        onTriggered: {
            if (Math.round(slider.value) !== slider.of.position) {
                Shell.slide(slider.of.controlId, Math.round(slider.value));
            }
        }
    }

    background: Frame {
        name: slider.of.current ? "well-focus" : "well"

        Rectangle {
            x: slider.leftPadding
            y: Math.round((parent.height - height) / 2)
            width: slider.availableWidth
            height: 3 * Theme.dot
            color: Theme.dusk

            Rectangle {
                width: slider.handle.x - parent.x + Theme.dot
                height: parent.height
                color: slider.of.faint ? Theme.slate : Theme.teal
            }
        }
    }

    handle: Frame {
        x: slider.leftPadding + Math.round(slider.visualPosition * (slider.availableWidth - width))
        y: Math.round((slider.height - height) / 2)
        width: 9 * Theme.dot
        height: 13 * Theme.dot
        name: slider.of.current ? "handle-focus" : "handle"
    }

    // A click on the words is no click on the end of the scale.
    MouseArea {
        x: slider.width - width
        width: slider.rightPadding - Theme.px(4)
        height: slider.height
    }

    Label {
        id: figure
        x: slider.width - width - Theme.px(5)
        width: Math.min(Theme.px(72), slider.width / 3)
        height: slider.height
        horizontalAlignment: Text.AlignRight
        text: slider.of.title
        color: slider.of.faint ? Theme.stone : slider.of.current ? Theme.gold : Theme.white
        fontSizeMode: Text.HorizontalFit
    }
}
