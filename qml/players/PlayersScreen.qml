import Gambade

Form {
    labelShare: 0.65
}
