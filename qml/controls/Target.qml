import QtQuick
import Gambade

// Whatever stands for one of the page's controls. Qt's focus follows the game's, so that a screen reader does too.
Item {
    id: root

    required property string controlId
    // What takes Qt's focus.
    property Item control: null
    // Qt objects to a control's focus policy being set once it has focus.
    property bool complete: false
    readonly property bool current: controlId === Shell.focusedId && enabled
    readonly property alias hovered: hover.hovered

    function follow(): void {
        if (complete && current && control) {
            control.forceActiveFocus();
            Cursor.focused = root;
        }
    }

    onCurrentChanged: follow()
    onControlChanged: follow()
    onCompleteChanged: follow()
    Component.onCompleted: complete = true

    HoverHandler {
        id: hover
        onHoveredChanged: {
            if (hovered) {
                Cursor.hovered = root;
            } else if (Cursor.hovered === root) {
                Cursor.hovered = null;
            }
        }
    }

    Connections {
        function onActiveFocusChanged(): void {
            if (root.control.activeFocus && !root.current) {
                Shell.focus(root.controlId);
            }
        }

        target: root.control
    }
}
