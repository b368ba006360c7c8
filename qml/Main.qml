import QtQuick
import Gambade

GameWindow {
    id: window

    // Screen name to file. The options' tabs share one.
    readonly property var files: ({
            "menu": "screens/MainMenu.qml",
            "game": "screens/Hud.qml",
            "pause": "screens/Dialog.qml",
            "finish": "screens/Dialog.qml",
            "battle": "battle/Battle.qml",
            "editor": "editor/Editor.qml",
            "levels": "screens/Dialog.qml",
            "records": "screens/Dialog.qml",
            "saves": "screens/Form.qml",
            "players": "screens/Form.qml",
            "map": "adventure/RegionMap.qml",
            "story": "adventure/Story.qml",
            "party": "adventure/Camp.qml",
            "shop": "adventure/Camp.qml",
            "monitor": "monitor/Monitor.qml",
            "options": "options/Options.qml"
        })
    property string file: ""
    readonly property BaseScreen current: loader.item as BaseScreen

    function open(name: string, page: string, scene: string): void {
        const wanted = files[name.split("-")[0]];
        const parts = {
            "page": JSON.parse(page),
            "scene": JSON.parse(scene)
        };
        if (wanted === file) {
            Object.assign(current, parts);
        } else {
            file = wanted;
            loader.setSource(wanted, parts);
        }
    }

    width: 1280
    height: 720
    color: Theme.ink
    onTickDue: shell.tick()
    onSettled: vsync => shell.settled(vsync)
    onFrameDrawn: shell.frameDrawn()
    onFrameSwapped: shell.frameShown()
    onCloseAsked: shell.askToQuit()
    onLayoutChanged: shell.readLayout()
    onFocusHeard: focused => shell.focus(focused)
    onKeyHeard: (key, nativeCode, modifiers, text, pressed, repeat) => shell.key(key, nativeCode, modifiers, text, pressed, repeat)
    onPointerMoved: (x, y) => shell.mouseMove(x, y)
    onButtonHeard: (button, pressed, x, y) => shell.mouseButton(button, pressed, x, y)
    onWheelTurned: angle => shell.wheel(angle)
    Component.onCompleted: shell.attach(window)

    Shell {
        id: shell
        onScreenOpened: (name, page, scene) => window.open(name, page, scene)
        onPageUpdated: page => window.current.page = JSON.parse(page)
        onSceneUpdated: scene => window.current.scene = JSON.parse(scene)
        onQuitRequested: Qt.exit(0)
    }

    // Whole device pixels, so that the art never blurs. Behind a menu it covers the window.
    PixelView {
        id: pixels

        readonly property real density: Screen.devicePixelRatio
        readonly property real across: window.width * density / 640
        readonly property real down: window.height * density / 360
        readonly property bool covers: window.current?.covers ?? false
        readonly property real zoom: (covers ? Math.ceil(Math.max(across, down)) : Math.max(1, Math.floor(Math.min(across, down)))) / density

        x: Math.round((window.width - width) / 2)
        y: Math.round((window.height - height) * (window.current?.pixelsAt ?? 0.5))
        width: 640 * zoom
        height: 360 * zoom
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.shade
        visible: window.current?.dims ?? false
    }

    Binding {
        target: Theme
        property: "enlarged"
        value: shell.largeText
    }

    Binding {
        target: window.current
        property: "pixels"
        value: Qt.rect((pixels.x - window.width / 2) / stage.scale + 480, (pixels.y - window.height / 2) / stage.scale + 270, pixels.width / stage.scale, pixels.height / stage.scale)
    }

    Item {
        id: stage
        anchors.centerIn: parent
        width: 960
        height: 540
        scale: Math.min(window.width / width, window.height / height)

        Loader {
            id: loader
            anchors.fill: parent
        }

        Toasts {
            x: (window.current?.toastsEnd ?? stage.width) - width
            toasts: JSON.parse(shell.toasts)
        }
    }
}
