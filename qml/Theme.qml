pragma Singleton
import QtQuick

// The colours come from the art's palette. Sizes are in the units of a 960 by 540 window.
QtObject {
    readonly property color ink: "#14101f"
    readonly property color night: "#262040"
    readonly property color dusk: "#3d3763"
    readonly property color slate: "#5d5a8a"
    readonly property color stone: "#8b8fb5"
    readonly property color mist: "#c3c8e0"
    readonly property color white: "#fbf6ec"
    readonly property color gold: "#ffdf5e"
    readonly property color amber: "#fba43a"
    readonly property color flame: "#f2683c"
    readonly property color grass: "#8ccf5a"
    readonly property color teal: "#2fb5a8"
    readonly property color sky: "#4fa4e8"
    readonly property color blue: "#2f66c0"
    readonly property color fern: "#226452"
    readonly property color red: "#c93346"
    readonly property color wine: "#7a1f43"
    readonly property color violet: "#8547b8"
    readonly property color glass: "#f0262040"
    readonly property color shade: "#a014101f"
    readonly property string font: "Quicksand"
    property bool enlarged: false
    readonly property int small: enlarged ? 14 : 12
    readonly property int normal: enlarged ? 19 : 15
    readonly property int large: enlarged ? 23 : 19
    readonly property int huge: 28
    readonly property int radius: 6
}
