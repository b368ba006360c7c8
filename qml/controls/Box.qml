import QtQuick

// A rounded rectangle. Qt's software drawing pieces a plain one together, with seams at most scales, but draws a gradient whole.
Rectangle {
    id: box

    readonly property Gradient flat: Gradient {
        GradientStop {
            position: 0
            color: box.color
        }
    }

    gradient: GraphicsInfo.api === GraphicsInfo.Software ? flat : undefined
}
