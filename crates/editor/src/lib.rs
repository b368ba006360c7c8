//! The level editor with no screen: a [`Document`] that can undo everything, and an [`Editor`] that holds the tools.

mod area;
mod change;
mod clip;
mod compat;
mod document;
mod history;
mod layers;
mod objects;
mod painting;
mod paths;
mod project;
mod selection;
mod stamp;
mod tilesets;
mod tools;
mod viewport;

pub use area::{Area, Cell};
pub use document::Document;
pub use layers::LayerFlag;
pub use layers::Plane;
#[doc(hidden)]
pub use project::{Edit, Place, Project};
pub use selection::Selection;
pub use stamp::Stamp;
pub use tools::{Editor, Paint, Tool};
pub use viewport::Viewport;
