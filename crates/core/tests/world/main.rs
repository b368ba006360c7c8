//! Movement and objects, each played in a level drawn beside its assertions.

mod heroes;
mod moves;
mod objects;
mod properties;
mod run;
mod solver;
