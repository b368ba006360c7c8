//! Pages, controls, focus and the window's events. Nothing here knows a particular screen.
//!
//! This is the game's interface to its own window, and is no part of the released API.

#![allow(missing_docs)]

mod caption;
mod control;
mod event;
mod focus;
mod page;

pub use caption::{Caption, Piece};
pub use control::{Control, ControlId, ControlKind, Part};
pub use event::{CanvasEvent, UiEvent};
pub(crate) use focus::Focus;
pub use page::{Page, Region, Row};
