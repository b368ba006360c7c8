import Gambade

BaseScreen {
    id: screen
    dims: true

    Card {
        page: screen.page
        wanted: Theme.px(340)
    }
}
