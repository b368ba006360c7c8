import QtQuick
import Gambade

// The hero's choices, and beside them what the focused one would do.
Panel {
    id: panel

    required property var page
    readonly property var help: page.help.split("\n")

    width: 650
    height: 144

    ButtonColumn {
        x: 8
        y: 7
        width: 250
        spacing: 2.5
        rows: panel.page.rows
        focusId: panel.page.focus
        rowHeight: 24
        leftAligned: true
        size: Theme.normal - 1
    }

    ScrollMarks {
        x: 254
        height: parent.height
        scroll: panel.page.scroll
    }

    Label {
        x: 282
        y: 6
        width: 360
        text: panel.help[0]
        color: Theme.gold
        font.pixelSize: Theme.normal - 1
    }

    Label {
        x: 282
        y: 26
        width: 360
        height: 88
        verticalAlignment: Text.AlignTop
        text: panel.help.slice(1).join("\n")
        wrapMode: Text.Wrap
        font.pixelSize: Theme.small + 1
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Theme.small - 2
    }

    Label {
        x: 282
        y: 118
        height: 20
        text: panel.page.title
        color: Theme.sky
        font.pixelSize: Theme.small + 1
    }

    Caption {
        x: (back.visible ? back.x : panel.width) - width - 8
        y: 119
        words: panel.page.hints
        size: Theme.small
    }

    ButtonColumn {
        id: back
        x: 574
        y: 117
        width: 68
        visible: rows.length > 0
        rows: panel.page.footer.controls.length > 0 ? [panel.page.footer] : []
        focusId: panel.page.focus
        rowHeight: 21
        size: Theme.small
    }
}
