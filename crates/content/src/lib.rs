//! From files to the types of the rules and back: packs, levels, rules, replays, saves, and the assets built into the game.
//!
//! Nothing here is in a human language: a fault is a [`gambade_files::Problem`].

mod analysis;
mod art;
pub mod built_in;
mod classes;
mod compat;
mod fields;
mod layers;
mod level_file;
mod map;
mod pack;
mod party_file;
mod picture;
mod replay;
mod rulebook;
mod save;
mod shape;
mod tiled;
mod tilesets;

pub use analysis::{Fault, LevelAnalysis, Placed, Severity};
pub use art::{Art, Sprite, colour};
pub use classes::{Class, Property, TILE_CLASSES};
#[allow(deprecated)]
pub use compat::*;
pub use layers::COLLIDES;
pub use level_file::{Content, FileLayer, LevelFile, property, set_property};
pub use map::{Decor, Layer, Look, Map};
pub use pack::{
    LastScene, Pack, PackFile, PackFiles, PackHeading, PackLevel, PackPlace, PackTheme, Parade, TextUse,
    Tunes,
};
pub use picture::Picture;
pub use replay::{Replay, ReplaySummary};
pub use rulebook::Rulebook;
pub use save::{Attempt, SaveSlot, SavedGame};
pub use tiled::{CELL_LIMIT, LAYER_LIMIT, OBJECT_LIMIT};
pub use tilesets::{TilesetSummary, Tilesets};
