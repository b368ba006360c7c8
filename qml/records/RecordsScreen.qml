import QtQuick
import Gambade

BaseScreen {
    id: screen
    dims: true

    Card {
        page: screen.page

        Medals {
            width: parent.width
        }
    }
}
