//! The assets that ship inside the binary.

use std::path::Path;

use gambade_core::Tuning;

macro_rules! files {
    ($folder:literal, $extension:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../assets/", $folder, "/", $name, $extension)))),+]
    };
}

/// Each level's id and text, in the order of play.
pub const LEVELS: &[(&str, &str)] = files!("levels", ".tmj": "meadow", "cavern", "citadel");

/// The room in which the input monitor lets the player try the moves.
pub const PRACTICE_ROOM: &str = include_str!("../assets/levels/practice.tmj");

/// Each sheet's name and text. `docs/art.md` gives the format.
pub const SPRITES: &[(&str, &str)] = files!("art", ".sprites": "meadow", "cavern", "citadel", "objects", "title", "heroes", "monsters", "effects");

/// The colours that sprites are written in.
pub const PALETTE: &str = include_str!("../assets/art/palette.txt");

/// How movement feels.
pub fn tuning() -> Tuning {
    gambade_files::parse_json(Path::new("movement.json"), include_str!("../assets/rules/movement.json"))
        .expect("the shipped tuning is valid")
}
