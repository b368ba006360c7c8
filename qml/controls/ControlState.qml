import QtQuick
import Gambade

// One row of a model of controls, and how its layout wants it shown.
Target {
    required property int kind
    required property string title
    required property string note
    required property string picture
    required property string tip
    required property bool checked
    required property bool faint
    required property int stops
    required property int position
    // Those of its row, for a screen reader.
    property string label: ""
    property string help: ""
    property int size: Theme.normal
    property bool leftAligned: false
    property bool iconOnly: false
    readonly property string spoken: (label === "" ? "" : label + ", ") + title + (note === "" ? "" : ", " + note)
}
