import QtQuick
import Gambade

Box {
    color: Theme.glass
    radius: Theme.radius * 1.5
    border.color: Theme.slate
    border.width: 1.5
}
