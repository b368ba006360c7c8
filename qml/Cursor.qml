pragma Singleton
import QtQuick

// Where the player is among the controls.
QtObject {
    // Under the pointer.
    property Item hovered: null
    // The last to have had the focus.
    property Item focused: null
}
