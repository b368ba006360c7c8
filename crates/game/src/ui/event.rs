//! What the window's controls tell the game. The mouse, a touch, a screen reader and a test all send these.

use std::path::PathBuf;

use gambade_core::Point;
use gambade_hmi::MouseButton;

use super::{ControlId, Part};

#[derive(Debug, Clone, PartialEq)]
pub enum UiEvent {
    /// The pointer has moved onto a control, or off all of them.
    Hover(Option<ControlId>),
    /// A screen reader has moved to a control, or a field was clicked.
    Focus(ControlId),
    Use(ControlId, Part),
    /// The whole text of the field, after a change.
    Edited(String),
    /// A click beside a dialog.
    Dismiss,
    Canvas(CanvasEvent),
    FileChosen(PathBuf),
    FileDropped(PathBuf),
}

/// The pointer on the picture, where no panel covers it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CanvasEvent {
    /// To this pixel.
    Moved(Point),
    Left,
    /// The first and the last pixel that no panel covers.
    Uncovered(Point, Point),
    Pressed(MouseButton),
    Released(MouseButton),
    /// In notches, of which a touchpad sends small parts. Up is positive.
    Wheel(f32),
    /// A press on the minimap, from 0 to 1 across and down.
    Overview(f32, f32),
}
