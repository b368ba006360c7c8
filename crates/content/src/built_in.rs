//! The assets that ship inside the binary.

use std::path::Path;
use std::sync::LazyLock;

use gambade_core::{Adventure, Tuning};

use crate::fields::Field;
use crate::replay::movement::TuningFile;

macro_rules! files {
    ($folder:literal, $extension:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!(env!("ASSETS"), "/", $folder, "/", $name, $extension)))),+]
    };
}

/// Each level's id and text, in the order of play.
pub const LEVELS: &[(&str, &str)] = files!("levels", ".tmj":
    "meadow", "orchard", "brook", "thicket",
    "cavern", "chasm", "geode", "hollow",
    "citadel", "ramparts", "clockwork", "throne");

/// The chapters and the pedlar's wares.
pub static ADVENTURE: LazyLock<Adventure> = LazyLock::new(|| {
    gambade_files::parse_json(
        Path::new("adventure.json"),
        include_str!(concat!(env!("ASSETS"), "/rules/adventure.json")),
    )
    .expect("the shipped adventure is valid")
});

/// The room in which the input monitor lets the player try the moves.
pub const PRACTICE_ROOM: &str = include_str!(concat!(env!("ASSETS"), "/levels/practice.tmj"));

/// Each sheet's name and text. `docs/makers/art.md` gives the format.
pub const SPRITES: &[(&str, &str)] = files!("art", ".sprites": "meadow", "cavern", "citadel", "objects", "title", "heroes", "monsters", "effects", "story", "ui", "pads");

/// The colours that sprites are written in.
pub const PALETTE: &str = include_str!(concat!(env!("ASSETS"), "/art/palette.txt"));

/// The files of the battle rules.
pub(crate) const RULES: &[(&str, &str)] =
    files!("rules", ".json": "heroes", "skills", "enemies", "encounters");

/// The subject and name of each frame of one sheet.
pub(crate) fn sprite_names(sheet: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    static NAMES: LazyLock<Vec<(&str, (&str, &str))>> = LazyLock::new(|| {
        let header = |line: &'static str| line.strip_prefix('[')?.strip_suffix(']')?.split_once('/');
        SPRITES
            .iter()
            .flat_map(|&(sheet, text)| text.lines().filter_map(header).map(move |name| (sheet, name)))
            .collect()
    });
    NAMES.iter().filter(move |(found, _)| *found == sheet).map(|(_, name)| *name)
}

/// How movement feels.
pub fn tuning() -> Tuning {
    let path = Path::new("movement.json");
    gambade_files::parse_json::<TuningFile>(
        path,
        include_str!(concat!(env!("ASSETS"), "/rules/movement.json")),
    )
    .and_then(|file| file.read(&Field::root(path)))
    .expect("the shipped tuning is valid")
}
