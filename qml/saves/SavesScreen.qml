import Gambade

Form {
}
