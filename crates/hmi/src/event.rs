//! What back ends feed to the module.

use serde::{Deserialize, Serialize};

use crate::{Button, Intern, Key, Modifiers, MouseButton, PadAxis, PadButton, PadInfo};

/// A back end's own number for a pad. The module gives the pad its [`PadId`](crate::PadId).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device(pub u8);

/// A key going down, repeating or coming up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyStroke {
    /// For a release, the module puts back the key of the press that had the same scan code.
    pub key: Key,
    /// The USB usage of the key's position, below 512. 0 if unknown.
    #[serde(default)]
    pub scancode: u16,
    /// False for a release.
    pub pressed: bool,
    /// Whether the system repeats a held key.
    #[serde(default)]
    pub repeat: bool,
    /// Those held at that moment.
    #[serde(flatten)]
    pub modifiers: Modifiers,
}

/// Something that a device did.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
#[repr(u8)]
pub enum InputEvent {
    /// In the window's pixels.
    MouseMove {
        x: f32,
        y: f32,
    },
    MouseButton {
        button: MouseButton,
        pressed: bool,
        x: f32,
        y: f32,
    },
    /// In notches. Up is positive.
    Wheel(f32),
    Key(KeyStroke),
    /// A character as typed, with its accent composed.
    Text(char),
    PadButton {
        device: Device,
        button: PadButton,
        pressed: bool,
    },
    /// Before any deadzone.
    PadAxis {
        device: Device,
        axis: PadAxis,
        raw: f32,
    },
    PadConnected(Device, Intern<PadInfo>),
    PadDisconnected(Device),
    /// The window gained or lost the keyboard.
    Focus(bool),
    /// A thread panicked while it held a [`Feed`](crate::Feed), so its releases will never come.
    FeederLost,
}

impl InputEvent {
    /// A key with no scan code or modifier: for tests, and back ends that know no more. It matches no binding by
    /// place, such as [`Source::WASD`](crate::Source::WASD).
    pub fn key(key: Key, pressed: bool) -> Self {
        Self::Key(KeyStroke { key, scancode: 0, pressed, repeat: false, modifiers: Modifiers::default() })
    }

    /// The key where a US keyboard has this letter, on that layout: for tests.
    pub fn key_at(letter: char, pressed: bool) -> Self {
        let (key, scancode) = (Key::letter(letter), Button::at(letter).as_position().unwrap_or_default());
        Self::Key(KeyStroke { key, scancode, pressed, repeat: false, modifiers: Modifiers::default() })
    }

    /// A pad with Xbox's labels: for tests. A pad's other events count only after it is connected.
    pub fn pad_connected(device: Device, name: &str) -> Self {
        Self::PadConnected(device, Intern::new(PadInfo { name: name.to_owned(), ..PadInfo::default() }))
    }

    /// Of several events with the same subject, the last is enough to leave every control in its true state.
    pub(crate) fn subject(&self) -> (u8, u16, bool) {
        let pair = |high: u8, low: u8| u16::from_be_bytes([high, low]);
        match *self {
            Self::MouseMove { .. } => (0, 0, false),
            Self::MouseButton { button, pressed, .. } => (1, button as u16, pressed),
            Self::Wheel(_) => (2, 0, false),
            Self::Key(KeyStroke { repeat: true, .. }) => (3, 0, false),
            Self::Key(KeyStroke { scancode: 0, key, pressed, .. }) => (4, key.0.into(), pressed),
            Self::Key(KeyStroke { scancode, pressed, .. }) => (5, scancode.min(512), pressed),
            Self::Text(_) => (6, 0, false),
            Self::PadButton { device, button, pressed } => (7, pair(device.0, button.0.min(64)), pressed),
            Self::PadAxis { device, axis, .. } => (8, pair(device.0, axis as u8), false),
            Self::PadConnected(device, _) => (9, device.0.into(), true),
            Self::PadDisconnected(device) => (9, device.0.into(), false),
            Self::Focus(focused) => (10, 0, focused),
            Self::FeederLost => (11, 0, false),
        }
    }
}
