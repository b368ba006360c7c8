import QtQuick
import Gambade

BaseScreen {
    id: screen
    dims: true

    Card {
        page: screen.page
        firstLineIsName: true
    }
}
