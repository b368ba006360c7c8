import QtQuick
import Gambade

// Any control of a page. The focused one is gold.
Box {
    id: box

    required property var control
    required property string focusId
    property string label: ""
    property int size: Theme.normal
    property bool leftAligned: false
    readonly property string kind: control.kind
    readonly property bool focused: control.id === focusId
    readonly property bool marked: control.on && (kind === "tab" || kind === "button")
    readonly property color ink: focused ? Theme.ink : control.faint ? Theme.stone : marked ? Theme.gold : Theme.white

    objectName: control.id
    radius: Theme.radius
    color: focused ? Theme.gold : control.faint || (kind === "tab" && !marked) ? Theme.night : Theme.dusk
    border.color: focused ? Theme.white : marked ? Theme.gold : Theme.dusk
    border.width: focused ? 2 : 1.5
    Accessible.role: kind === "toggle" ? Accessible.CheckBox : kind === "tab" ? Accessible.PageTab : kind === "list" ? Accessible.ComboBox : Accessible.Button
    Accessible.name: [label, control.text, control.note].join(" ").trim()
    Accessible.checked: control.on
    Accessible.focused: focused

    Image {
        anchors.centerIn: parent
        width: Math.min(32, implicitWidth * 2)
        height: Math.min(32, implicitHeight * 2)
        source: box.control.picture
        fillMode: Image.PreserveAspectFit
        smooth: false
    }

    // A field shows the end of what is before its caret.
    Row {
        x: 10
        visible: box.kind === "field"

        Label {
            width: Math.min(implicitWidth, box.width - 100)
            height: box.height
            text: box.control.text
            color: box.control.on ? Theme.white : box.ink
            elide: Text.ElideLeft

            Rectangle {
                z: -1
                y: 5
                width: parent.width
                height: parent.height - 10
                visible: box.control.on
                color: Theme.blue
            }
        }

        Rectangle {
            y: 6
            width: 2
            height: box.height - 12
            color: box.ink
        }

        Label {
            width: box.width - x - 20
            height: box.height
            text: box.control.note
            color: box.ink
        }
    }

    Label {
        visible: box.control.picture === "" && box.kind !== "field"
        anchors.fill: parent
        leftPadding: box.kind === "stepper" ? 26 : 8
        rightPadding: box.kind === "stepper" || box.kind === "list" || box.control.clearable ? 22 : 8
        anchors.rightMargin: note.text === "" ? 0 : note.width
        horizontalAlignment: box.leftAligned ? Text.AlignLeft : Text.AlignHCenter
        text: box.control.text
        color: box.ink
        font.pixelSize: box.size
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.small - 2
    }

    Label {
        id: note
        visible: box.kind !== "field"
        x: box.width - width - 8
        height: box.height
        text: box.control.note
        color: box.ink
        font.pixelSize: box.size - 1
    }

    Rectangle {
        visible: box.kind === "stepper"
        x: 28
        y: box.height - 5
        width: (box.width - 56) * (box.control.fill ?? 0)
        height: 2
        color: box.focused ? Theme.ink : box.control.faint ? Theme.slate : Theme.teal
    }

    Arrow {
        objectName: box.control.id + "/less"
        visible: box.kind === "stepper"
        anchors.verticalCenter: parent.verticalCenter
        rotation: 180
        color: box.ink
        opacity: box.control.fill === 0 ? 0.3 : 1
    }

    Arrow {
        objectName: box.kind === "stepper" ? box.control.id + "/more" : ""
        visible: box.kind === "stepper" || box.kind === "list"
        anchors.verticalCenter: parent.verticalCenter
        anchors.right: parent.right
        rotation: box.kind === "list" ? 90 : 0
        color: box.ink
        opacity: box.control.fill === 1 ? 0.3 : 1
    }

    Box {
        visible: box.kind === "toggle"
        anchors.verticalCenter: parent.verticalCenter
        x: box.width - width - 8
        width: 34
        height: 18
        radius: 9
        color: box.control.on ? Theme.teal : Theme.ink

        Box {
            x: box.control.on ? 18 : 2
            y: 2
            width: 14
            height: 14
            radius: 7
            color: box.control.on ? Theme.white : Theme.stone
        }
    }

    Item {
        objectName: box.control.id + "/clear"
        visible: box.control.clearable
        anchors.right: parent.right
        width: 24
        height: box.height

        Rectangle {
            anchors.centerIn: parent
            width: 11
            height: 2
            rotation: 45
            color: box.ink
            antialiasing: true
        }

        Rectangle {
            anchors.centerIn: parent
            width: 11
            height: 2
            rotation: -45
            color: box.ink
            antialiasing: true
        }
    }
}
