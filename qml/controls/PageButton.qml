import QtQuick
import QtQuick.Templates as T
import Gambade

// A button, a tab, a switch, a stepper, a drop-down or a binding. The one that has focus is gold.
T.Button {
    id: button

    required property ControlState of
    readonly property bool steps: of.kind === PageView.Stepper
    readonly property bool switches: of.kind === PageView.Switch
    readonly property bool clears: of.kind === PageView.Binding && !of.faint
    readonly property bool marked: of.checked && !switches
    readonly property bool sunken: steps || switches || of.kind === PageView.Binding || of.kind === PageView.DropDown
    readonly property color ink: of.current && !sunken ? Theme.ink : of.faint ? Theme.stone : marked || of.current ? Theme.gold : Theme.white
    readonly property alias voice: voice
    readonly property int side: 7 * Theme.dot + Theme.px(6)

    leftPadding: of.iconOnly ? 0 : steps ? side : Theme.px(5)
    rightPadding: of.iconOnly ? 0 : switches ? toggle.width + Theme.px(8) : steps || clears || of.kind === PageView.DropDown ? side : Theme.px(5)
    focusPolicy: Qt.NoFocus
    onClicked: Shell.press(of.controlId)
    Accessible.ignored: true

    // A button would put its own role and state back, so a screen reader is given this in its place.
    Item {
        id: voice
        anchors.fill: parent
        Accessible.role: button.switches ? Accessible.CheckBox : button.of.kind === PageView.Tab ? Accessible.PageTab : Accessible.Button
        Accessible.name: button.of.spoken
        Accessible.description: button.of.help || button.of.tip
        Accessible.focusable: true
        Accessible.checkable: button.switches || button.marked
        Accessible.checked: button.of.checked
        Accessible.onPressAction: Shell.press(button.of.controlId)
        Accessible.onToggleAction: Shell.press(button.of.controlId)
    }

    background: Frame {
        name: button.sunken ? (button.of.current ? "well-focus" : "well") : button.of.current ? (button.down ? "button-down" : "button-focus") : button.marked ? "button-on" : button.of.faint ? "button-faint" : "button"
    }

    Item {
        x: button.leftPadding
        width: button.availableWidth
        height: button.height

        Art {
            id: picture
            x: button.of.iconOnly ? Math.round((parent.width - width) / 2) : 0
            y: Math.round((parent.height - height) / 2)
            width: Math.min(implicitWidth, button.height - 2 * Theme.dot)
            height: Math.min(implicitHeight, button.height - 2 * Theme.dot)
            name: button.of.picture
            opacity: button.of.faint ? 0.5 : 1
        }

        Label {
            id: name
            x: picture.width > 0 ? picture.width + Theme.px(4) : 0
            width: parent.width - x - note.width
            height: parent.height
            visible: !button.of.iconOnly
            horizontalAlignment: button.of.leftAligned ? Text.AlignLeft : Text.AlignHCenter
            text: button.of.title
            color: button.ink
            font.pixelSize: button.of.size
            fontSizeMode: Text.HorizontalFit
        }

        SnugLabel {
            id: note
            x: parent.width - width
            room: parent.width * 0.7
            height: parent.height
            leftPadding: Theme.px(4)
            text: button.of.note
            color: button.ink
            font.pixelSize: Math.min(button.of.size, Theme.small + 1)
        }
    }

    Art {
        id: toggle
        x: button.width - width - Theme.px(5)
        y: Math.round((button.height - height) / 2)
        name: button.switches ? (button.of.checked ? "ui/switch-on" : "ui/switch-off") : button.of.kind === PageView.DropDown ? "ui/down" : ""
    }

    Loader {
        width: button.side
        height: button.height
        active: button.steps

        sourceComponent: Mark {
            name: "ui/left"
            spoken: "−"
            opacity: button.of.stops > 0 && button.of.position === 0 ? 0.3 : 1
            onUsed: Shell.decrease(button.of.controlId)
        }
    }

    Loader {
        x: button.width - width
        width: button.side
        height: button.height
        active: button.steps || button.clears

        sourceComponent: Mark {
            name: button.steps ? "ui/right" : "ui/clear"
            spoken: button.steps ? "+" : "×"
            opacity: button.of.stops > 0 && button.of.position === button.of.stops - 1 ? 0.3 : 1
            onUsed: button.steps ? Shell.increase(button.of.controlId) : Shell.clear(button.of.controlId)
        }
    }
}
