import Gambade

Browser {
}
