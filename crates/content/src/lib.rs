//! From files to the types of the rules: levels, tuning, and the assets that are built into the game.
//!
//! Nothing here is in a human language: a fault is a [`gambade_files::Problem`].

pub mod built_in;
mod map;
mod picture;
mod rulebook;
mod tiled;

pub use map::{Decor, Layer, Look, Map, Theme};
pub use picture::Picture;
pub use rulebook::load_rules;
