//! The rules of Gambade.
//!
//! This crate knows no key, file, clock or language. Its state holds no float and depends on no hash order,
//! so the same inputs give the same run on every machine. A [`World`] takes one [`PlayerInput`] a step, and
//! answers with a list of [`Happening`]s. A [`Run`] adds the party and its battles, and [`Progress`] the adventure.

mod adventure;
pub mod battle;
mod geometry;
mod happening;
mod hero;
mod level;
mod player_input;
mod run;
mod solver;
mod space;
mod terrain;
mod thing;
mod timestep;
mod tuning;
mod world;

pub use adventure::{Adventure, Chapter, Progress};
pub use geometry::{PIXEL, Point, Rect, Side, TILE};
pub use happening::{Fate, Happening, Move, Surprise};
pub use hero::Hero;
pub use level::Level;
pub use player_input::PlayerInput;
pub use run::{Cue, Inputs, Run, Score, Terms};
pub use solver::{Search, Solver};
pub use terrain::{Pointing, Terrain, Tile};
pub use thing::{Kind, Patrol, Thing, ThingId};
pub use timestep::{FixedTimestep, STEPS_PER_SECOND};
pub use tuning::{Assists, Tuning};
pub use world::{MOST_PLAYERS, Phase, World};
