//! What the window should show. QML gets each part as JSON, and only lays it out.

use serde::Serialize;

/// Each part is `null` while it is not on screen.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The screen's name.
    pub screen: &'static str,
    /// Its controls, the focus and any open list.
    pub page: String,
    /// What else the screen shows: signs in a level, the devices in the monitor.
    pub scene: String,
    /// Notices over the screen.
    pub toasts: String,
}

/// How the window should behave.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WindowWishes {
    /// Whether to wait for the display.
    pub vsync: bool,
    /// The most frames a second, when not.
    pub frame_cap: u32,
    /// Whether to cover the display.
    pub full_screen: bool,
    /// Whether text is enlarged.
    pub large_text: bool,
    /// The player asked to leave.
    pub quit: bool,
}

pub(crate) fn json(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("a view has only text for keys")
}
