import QtQuick
import Gambade

// A spoken line, the rewards of a victory, or the offer to retry.
Panel {
    id: panel

    required property var page

    width: 650
    height: 144
    border.color: Theme.amber

    Label {
        x: 16
        y: 10
        width: 440
        text: panel.page.title
        color: Theme.gold
        font.pixelSize: Theme.large + 2
    }

    Label {
        x: 16
        y: 42
        width: 440
        height: 96
        verticalAlignment: Text.AlignTop
        text: panel.page.lines.join("\n")
        wrapMode: Text.Wrap
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Theme.small - 1
    }

    ButtonColumn {
        x: 470
        y: 132 - height
        width: 168
        rows: panel.visible ? panel.page.rows : []
        focusId: panel.page.focus
        rowHeight: 34
        size: Theme.normal
    }
}
