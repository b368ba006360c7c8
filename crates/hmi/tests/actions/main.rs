//! Players, contexts and interactions, with none of Gambade's own.

mod axes;
mod chords;
mod contexts;
mod files;
mod interactions;
mod players;
mod properties;
mod rig;
mod rollback;
mod slips;
mod timing;
