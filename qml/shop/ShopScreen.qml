import Gambade

PartyScreen {
}
