//! Movement and things, each played in a level drawn beside its assertions.

mod company;
mod moves;
mod properties;
mod run;
mod solver;
mod things;
