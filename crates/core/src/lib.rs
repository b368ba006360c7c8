//! The rules of Gambade.
//!
//! This crate knows no key, file, clock or language. Its state holds no float and depends on no hash order,
//! so the same inputs give the same run on every machine. A [`World`] takes one [`PlayerInput`] a step, and
//! answers with a list of [`GameEvent`]s. A [`Run`] adds the party and its battles, and [`Progress`] the adventure.

mod adventure;
pub mod battle;
mod compat;
mod event;
mod exit_distances;
mod geometry;
mod hero;
mod level;
mod medal;
mod moves;
mod object;
mod perks;
mod player_input;
mod rules_version;
mod run;
mod solver;
mod space;
pub mod survey;
mod team;
mod terrain;
mod timestep;
mod tuning;
mod world;

pub use adventure::{Act, Adventure, Chapter, Movement, Progress, StoryLine, Ware};
#[allow(deprecated)]
pub use compat::*;
pub use event::{GameEvent, Miss, Move, PressOutcome, Surprise, Technique};
pub use geometry::{PIXEL, Point, Rect, Side, TILE};
pub use hero::Hero;
pub use level::Level;
pub use medal::{Medal, MedalTimes};
pub use moves::Moves;
pub use object::{
    Activity, Brazier, Chaser, Current, Faller, Ghost, Light, Object, ObjectId, ObjectKind, Path, Patrol,
    Shooter, Water, Wind,
};
pub use perks::{Perk, Perks};
pub use player_input::{PlayerInput, TalentInput};
pub use rules_version::RulesVersion;
pub use run::{Inputs, Run, RunCommand, RunConfig, Score};
pub use solver::{Search, Solver};
pub use team::{Talent, Team};
pub use terrain::{Pointing, Terrain, Tile};
pub use timestep::{FixedTimestep, STEPS_PER_SECOND};
pub use tuning::{Assists, Tuning};
pub use world::{Dagger, Leaf, MOST_PLAYERS, Phase, World};
