import QtQuick
import Gambade

// A dialog over the editor. Its first line is prose, and any others are names with their shortcuts.
Rectangle {
    id: shade

    required property var sheet
    required property string focusId
    readonly property var lines: sheet?.lines ?? [""]

    objectName: "outside"
    anchors.fill: parent
    visible: sheet !== null
    color: Theme.shade

    Panel {
        objectName: "sheet"
        anchors.centerIn: parent
        width: shade.lines.length > 1 ? 880 : 640
        height: column.height + 32
        color: Theme.night
        Accessible.role: Accessible.Dialog
        Accessible.name: heading.text

        Column {
            id: column
            anchors.centerIn: parent
            width: parent.width - 60
            spacing: 10

            Label {
                id: heading
                text: shade.sheet?.title ?? ""
                color: Theme.gold
                font.pixelSize: Theme.large + 2
            }

            Label {
                width: parent.width
                text: shade.lines[0]
                wrapMode: Text.Wrap
                color: Theme.mist
            }

            Grid {
                rows: 11
                flow: Grid.TopToBottom
                columnSpacing: 30
                rowSpacing: 4

                Each {
                    id: shortcuts
                    items: shade.lines.slice(1).map(line => line.split("\t"))

                    Label {
                        id: entry

                        required property int index

                        width: 253
                        height: 20
                        text: shortcuts.kept[index][0]
                        font.pixelSize: Theme.small + 1

                        KeyCap {
                            anchors.right: parent.right
                            text: shortcuts.kept[entry.index][1]
                        }
                    }
                }
            }

            ButtonColumn {
                width: parent.width
                rows: shade.sheet ? shade.sheet.rows.concat([shade.sheet.footer]) : []
                focusId: shade.focusId
                rowHeight: 32
                size: Theme.normal
            }
        }

        ScrollMarks {
            x: parent.width - 30
            y: 80
            height: parent.height - 134
            scroll: shade.sheet?.scroll ?? {}
        }
    }
}
