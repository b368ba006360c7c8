import QtQuick
import Gambade

// The part of the game's picture that no panel covers. A drag that leaves it stops at its edge until it is back.
MouseArea {
    id: area

    // Where the pointer last was, if that was inside.
    property point last
    property bool isInside: false

    function holds(place: point): bool {
        return place.x >= 0 && place.y >= 0 && place.x < width && place.y < height;
    }

    function pixelAt(place: point): point {
        return Qt.point(Math.floor((x + place.x - Theme.canvas.x) / Theme.zoom), Math.floor((y + place.y - Theme.canvas.y) / Theme.zoom));
    }

    function report(place: point): void {
        const pixel = pixelAt(place);
        Shell.canvasMove(pixel.x, pixel.y);
    }

    function follow(place: point): void {
        if (holds(place)) {
            last = place;
            isInside = true;
            report(place);
        } else if (isInside) {
            const share = (from, to, length) => to < 0 ? from / (from - to) : to >= length ? (length - 1 - from) / (to - from) : 1;
            const inside = Math.min(share(last.x, place.x, width), share(last.y, place.y, height));
            report(Qt.point(last.x + inside * (place.x - last.x), last.y + inside * (place.y - last.y)));
            leave();
        }
    }

    function leave(): void {
        isInside = false;
        Shell.canvasLeave();
    }

    hoverEnabled: true
    acceptedButtons: Qt.AllButtons
    onPositionChanged: mouse => follow(Qt.point(mouse.x, mouse.y))
    onExited: {
        if (!pressed) {
            leave();
        }
    }
    onPressed: mouse => {
        const first = pixelAt(Qt.point(0, 0));
        const end = pixelAt(Qt.point(width - 1, height - 1));
        Shell.canvasShows(first.x, first.y, end.x, end.y);
        follow(Qt.point(mouse.x, mouse.y));
        Shell.canvasButton(mouse.button, true);
    }
    onReleased: mouse => Shell.canvasButton(mouse.button, false)
    onCanceled: Shell.canvasButton(Qt.LeftButton, false)
    onWheel: wheel => Shell.canvasWheel(wheel.angleDelta.y / 120)
}
