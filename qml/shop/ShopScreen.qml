import Gambade

PartyScreen {
    picture: "ui/stall"
}
