//! Movement and things, each played in a level drawn beside its assertions.

mod moves;
mod properties;
mod run;
mod things;
