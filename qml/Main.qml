import QtQuick
import Gambade

// The picture, the screen over it, a dialog over that, and the notices. The game names the files of the middle two.
GameWindow {
    id: window

    readonly property BaseScreen current: screenLoader.item as BaseScreen
    readonly property bool hasDialog: Shell.dialog.layout !== ""

    width: 1280
    height: 720
    color: Theme.ink
    passesKeys: (dialog.item as BaseDialog)?.takesKeys ?? false
    onTickDue: Shell.tick()
    onSettled: vsync => Shell.settled(vsync)
    onReshaped: (width, height, maximized) => Shell.reshape(width, height, maximized)
    onFrameSwapped: Shell.frameShown()
    onCloseAsked: Shell.askToQuit()
    onLayoutChanged: Shell.readLayout()
    onFocusHeard: focused => Shell.windowFocus(focused)
    onTimeHeard: timestamp => Shell.setTimestamp(timestamp)
    onKeyHeard: (key, nativeCode, modifiers, text, pressed, repeat) => Shell.key(key, nativeCode, modifiers, text, pressed, repeat)
    onTextHeard: text => Shell.text(text)
    onPointerMoved: (x, y) => Shell.mouseMove(x, y)
    onPointerDelivered: Shell.hover((Cursor.hovered as Target)?.controlId ?? "")
    onButtonHeard: (button, pressed, x, y) => Shell.mouseButton(button, pressed, x, y)
    onWheelTurned: angle => Shell.wheel(angle)
    Component.onCompleted: Shell.attach(window)

    Connections {
        function onQuitRequested(): void {
            Qt.exit(0);
        }

        target: Shell
    }

    Binding {
        target: Theme
        property: "largeText"
        value: Shell.largeText
    }

    Binding {
        target: Theme
        property: "window"
        value: Qt.size(window.width, window.height)
    }

    Binding {
        target: Theme
        property: "canvas"
        value: Qt.rect(pixels.x, pixels.y, pixels.width, pixels.height)
    }

    PixelView {
        id: pixels

        readonly property real density: Screen.devicePixelRatio
        readonly property real across: window.width * density / 640
        readonly property real down: window.height * density / 360
        // A screen that does not say keeps the size of the one before it, whose picture it shows.
        property int fit: BaseScreen.Cover
        property real rest: 0.5
        // In pixels of the display.
        readonly property real zoom: fit === BaseScreen.Cover ? Math.ceil(Math.max(across, down)) : Math.min(across, down)
        // Its pixels would be of two sizes, and would shimmer as it scrolls.
        readonly property bool isUneven: Math.round(640 * zoom) % 640 !== 0
        readonly property bool inSoftware: GraphicsInfo.api === GraphicsInfo.Software

        x: Math.round((window.width - width) / 2)
        y: Math.round((window.height - height) * rest)
        width: Math.round(640 * zoom) / density
        height: Math.round(360 * zoom) / density
        blendsSeams: isUneven && inSoftware
        layer.enabled: isUneven && !inSoftware
        layer.textureSize.width: 640 * Math.ceil(zoom)
        layer.textureSize.height: 360 * Math.ceil(zoom)
        layer.smooth: true
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.shade
        visible: window.current?.dims ?? false
    }

    Loader {
        id: screenLoader
        anchors.fill: parent
        enabled: !window.hasDialog
        source: Shell.screen.layout
        onLoaded: {
            const loaded = item as BaseScreen;
            if (loaded.fit !== BaseScreen.AsBefore) {
                pixels.fit = loaded.fit;
                pixels.rest = loaded.rest;
            }
        }
    }

    Loader {
        id: dialog
        anchors.fill: parent
        source: Shell.dialog.layout
    }

    Toasts {
        x: (window.current?.toastsEnd ?? window.width) - width
    }

    DropArea {
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => {
            drop.accept(Qt.CopyAction);
            Shell.dropFile(drop.urls[0]);
        }
    }
}
