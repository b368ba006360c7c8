import QtQuick
import Gambade

// Scrolls by the distance that the wheel or the fingers have gone: two rows a notch.
WheelHandler {
    required property Flickable view

    parent: view
    acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
    onWheel: event => {
        const distance = event.pixelDelta.y !== 0 ? event.pixelDelta.y : event.angleDelta.y / 120 * 2 * (Theme.row + Theme.gap);
        view.contentY = Math.max(view.originY, Math.min(view.originY + view.contentHeight - view.height, view.contentY - distance));
    }
}
