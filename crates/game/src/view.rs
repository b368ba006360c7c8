//! What the window should show. Places are in pixels of the canvas, and pictures are ids of the art.
//!
//! This is the game's interface to its own window, and is no part of the released API.

#![allow(missing_docs)]

use std::rc::Rc;

pub use crate::screens::scenes::*;
use crate::ui::{ControlId, Page};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct GameView {
    /// The screen's name in the trace.
    pub name: &'static str,
    pub screen: LayerView,
    pub dialog: Option<LayerView>,
    pub toasts: Vec<Toast>,
}

/// A screen, or the dialog over it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct LayerView {
    /// Changes when another takes its place, even of the same kind.
    pub serial: u64,
    /// Its file in `qml/`, less the extension.
    pub layout: &'static str,
    pub page: Rc<Page>,
    pub focus: ControlId,
    pub scene: Scene,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Toast {
    pub text: String,
    pub is_warning: bool,
}

/// A short line in one of two colours.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub is_lit: bool,
}

impl Line {
    pub(crate) fn new(text: impl Into<String>, is_lit: bool) -> Self {
        Self { text: text.into(), is_lit }
    }
}

/// A name and its value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fact {
    pub name: String,
    pub value: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gauge {
    pub value: u16,
    pub most: u16,
}

/// How the window should behave.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WindowSettings {
    /// Whether to wait for the display.
    pub vsync: bool,
    /// The most frames a second, when not.
    pub frame_cap: u32,
    /// Whether to cover the display.
    pub full_screen: bool,
    /// Whether text is enlarged.
    pub large_text: bool,
    /// Whether the player is on the keys or a pad, and needs no pointer.
    pub hides_pointer: bool,
    /// Whether the screen saver must be held off.
    pub keeps_screen_awake: bool,
    /// The player asked to leave, and all is saved.
    pub quit: bool,
}
