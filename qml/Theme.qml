pragma Singleton
import QtQuick

// The art's palette, and sizes that follow the window. Lengths are given as for a window of 640 by 360.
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
    readonly property color shade: "#a014101f"
    property bool largeText: false
    property size window: Qt.size(1280, 720)
    // Where the game's picture is, and the size of one of its pixels.
    property rect canvas
    readonly property real zoom: canvas.width / 640
    readonly property real unit: Math.max(1, Math.min(window.width / 640, window.height / 360))
    // The size of a pixel of a frame or an icon. It is whole, so that they stay sharp.
    readonly property int dot: Math.round(unit)
    readonly property string font: "Quicksand"
    readonly property int small: px(largeText ? 10 : 8.5)
    readonly property int normal: px(largeText ? 12.5 : 10)
    readonly property int large: px(largeText ? 15 : 12.5)
    readonly property int huge: px(18)
    // The least that text may shrink to fit its box.
    readonly property int least: px(7)
    readonly property int row: px(largeText ? 23 : 21)
    readonly property int gap: px(3)
    // From a panel's edge to what it holds.
    readonly property int inset: 5 * dot + px(5)

    function px(length: real): int {
        return Math.round(length * unit);
    }

    function art(name: string, scale: int): url {
        return name === "" ? "" : "image://art/" + scale + "/" + name;
    }
}
