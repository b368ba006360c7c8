//! From files to the types of the rules and back: levels, rules, replays, saves, and the assets built into the game.
//!
//! Nothing here is in a human language: a fault is a [`gambade_files::Problem`].

pub mod built_in;
mod classes;
mod draft;
mod map;
mod party;
mod picture;
mod replay;
mod rulebook;
mod save;
mod survey;
mod tiled;
mod tilesets;

pub use classes::{Class, Property, TILE_CLASSES};
pub use draft::{Content, Draft, DraftLayer, property, set_property};
pub use map::{Decor, Layer, Look, Map, Theme};
pub use picture::Picture;
pub use replay::Replay;
pub use rulebook::Rulebook;
pub use save::{Attempt, Save, Slot};
pub use survey::{Fault, Placed, Severity, Survey};
pub use tiled::{CELL_LIMIT, OBJECT_LIMIT};
pub use tilesets::Tilesets;
