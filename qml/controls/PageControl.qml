import QtQuick
import Gambade

// Any control of a page, as a model of controls gives it.
ControlState {
    id: root
    implicitHeight: Theme.row
    control: (loader.item as PageButton)?.voice ?? (loader.item as Item)

    Loader {
        id: loader
        anchors.fill: parent
        sourceComponent: root.kind === PageView.Slider ? slider : button
    }

    Loader {
        anchors.fill: parent
        active: root.hovered && root.tip !== ""

        sourceComponent: Tip {
            text: root.tip
        }
    }

    Component {
        id: button

        PageButton {
            of: root
        }
    }

    Component {
        id: slider

        PageSlider {
            of: root
        }
    }
}
