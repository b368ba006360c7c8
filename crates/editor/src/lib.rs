//! The level editor with no screen: a [`Document`] that can undo everything, and an [`Editor`] that holds the tools.

mod change;
mod clip;
mod compat;
mod document;
mod objects;
mod tools;
mod viewport;

pub use document::{Area, Cell, Document, Plane};
pub use tools::{Editor, Paint, Selection, Tool};
pub use viewport::Viewport;
