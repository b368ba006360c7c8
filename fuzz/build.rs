//! Finds the default options, which the game's reader builds in.

fn main() {
    gambade_build::export_folder("../Settings", "SETTINGS");
}
