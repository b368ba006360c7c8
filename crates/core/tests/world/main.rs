//! Movement and objects, each played in a level drawn beside its assertions.

mod dangers;
mod heroes;
mod momentum;
mod moves;
mod objects;
mod perks;
mod properties;
mod run;
mod solver;
mod survey;
mod talents;
