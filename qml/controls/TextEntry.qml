import QtQuick
import QtQuick.Templates as T
import Gambade

// A text field of one line or several. It has the text, and tells the game of each change.
Target {
    id: entry

    required property int kind
    required property string title
    required property string spoken
    required property string help
    readonly property bool hasLines: kind === PageView.TextArea
    readonly property int most: 500

    height: hasLines ? Theme.px(76) : Theme.row + Theme.px(2)
    control: hasLines ? area : field
    Component.onCompleted: {
        field.text = title;
        field.selectAll();
        area.text = title;
        area.cursorPosition = area.length;
    }

    Frame {
        anchors.fill: parent
        name: entry.current ? "well-focus" : "well"
    }

    T.TextField {
        id: field
        anchors.fill: parent
        visible: !entry.hasLines
        leftPadding: Theme.px(6)
        rightPadding: Theme.px(6)
        verticalAlignment: TextInput.AlignVCenter
        maximumLength: entry.most
        selectByMouse: true
        color: Theme.white
        selectionColor: Theme.blue
        selectedTextColor: Theme.white
        font.family: Theme.font
        font.pixelSize: Theme.normal
        font.bold: true
        onTextChanged: {
            if (visible && text !== entry.title) {
                Shell.edit(text);
            }
        }
        Accessible.name: entry.spoken
        Accessible.description: entry.help
    }

    Flickable {
        anchors.fill: parent
        anchors.margins: Theme.px(4)
        visible: entry.hasLines
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollBar {
        }

        T.TextArea.flickable: T.TextArea {
            id: area
            implicitHeight: contentHeight
            leftPadding: Theme.px(2)
            rightPadding: 10 * Theme.dot
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            color: Theme.white
            selectionColor: Theme.blue
            selectedTextColor: Theme.white
            font: field.font
            onTextChanged: {
                if (length > entry.most) {
                    remove(entry.most, length);
                } else if (visible) {
                    Shell.edit(text);
                }
            }
            // Enter accepts the dialog and Tab leaves the field, which the game sees to.
            Keys.onPressed: event => event.accepted = event.key === Qt.Key_Tab || ((event.key === Qt.Key_Return || event.key === Qt.Key_Enter) && !(event.modifiers & Qt.ShiftModifier))
            Accessible.name: entry.spoken
            Accessible.description: entry.help
        }
    }
}
