//! A level with all that it takes to show it.

use std::path::Path;

use gambade_core::{Level, Tile};
use gambade_files::{LEVEL_LIMIT, Problem, read_text};

use crate::{Picture, built_in, tiled};

/// The art that a level is drawn with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Theme {
    #[default]
    Meadow,
    Cavern,
    Citadel,
}

impl Theme {
    /// Each with its name in a level and in the art.
    pub const NAMED: [(&str, Self); 3] =
        [("meadow", Self::Meadow), ("cavern", Self::Cavern), ("citadel", Self::Citadel)];

    /// Its name in a level and in the art.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// A piece of built-in scenery, by the class of its tile, which is also its name in the art.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decor(pub &'static str);

impl Decor {
    /// The first also stands in for scenery whose image is missing.
    pub const ALL: [Self; 8] = [
        Self("backwall"),
        Self("bush"),
        Self("rock"),
        Self("flowers"),
        Self("fence"),
        Self("vine"),
        Self("mushroom"),
        Self("tree"),
    ];
}

/// How a cell is drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Look {
    /// With the theme's terrain, whose edges join by themselves. [`Tile::Empty`] draws nothing.
    Terrain(Tile),
    /// With the theme's scenery.
    Decor(Decor),
    /// With 16 by 16 pixels from the level's own tileset.
    Picture(Picture),
}

/// A visible tile layer, as large as the terrain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layer {
    /// Row by row, each a rank in [`Map::looks`].
    pub cells: Vec<u32>,
    /// Whether it comes after the terrain, and so hides the hero.
    pub in_front: bool,
}

/// A loaded level.
#[derive(Debug, Clone, PartialEq)]
pub struct Map {
    /// What the rules play.
    pub level: Level,
    /// The property `name`, or else the file's name.
    pub name: String,
    /// The property `theme`.
    pub theme: Theme,
    /// From back to front.
    pub layers: Vec<Layer>,
    /// The first is nothing.
    pub looks: Vec<Look>,
    /// What is amiss but does not stop the level from being played.
    pub warnings: Vec<Problem>,
}

impl Map {
    /// Loads a `.tmj` file, or the built-in level that has this id.
    pub fn open(name: &Path) -> Result<Self, Problem> {
        match built_in::LEVELS.iter().find(|(id, _)| Path::new(id) == name) {
            Some((_, text)) => Self::parse(name, text),
            None => Self::parse(name, &read_text(name, LEVEL_LIMIT)?),
        }
    }

    /// Loads the text of the file `path`, beside which its tilesets are looked for.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        tiled::load(path, text)
    }
}
