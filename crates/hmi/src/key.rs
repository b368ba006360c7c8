//! Keys and mouse buttons as Windows virtual-key codes, which is how files and traces name them.

use serde::{Deserialize, Serialize};

/// A key or a mouse button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub u8);

#[allow(missing_docs)]
impl Key {
    /// A key that has no code, and so cannot be bound.
    pub const UNKNOWN: Self = Self(0);
    pub const BACKSPACE: Self = Self(8);
    pub const TAB: Self = Self(9);
    pub const ENTER: Self = Self(13);
    pub const SHIFT: Self = Self(16);
    pub const CTRL: Self = Self(17);
    pub const ALT: Self = Self(18);
    pub const CAPS_LOCK: Self = Self(20);
    pub const ESCAPE: Self = Self(27);
    pub const SPACE: Self = Self(32);
    pub const PAGE_UP: Self = Self(33);
    pub const PAGE_DOWN: Self = Self(34);
    pub const END: Self = Self(35);
    pub const HOME: Self = Self(36);
    pub const LEFT: Self = Self(37);
    pub const UP: Self = Self(38);
    pub const RIGHT: Self = Self(39);
    pub const DOWN: Self = Self(40);
    pub const DELETE: Self = Self(46);

    /// The key marked with an ASCII letter, on any layout.
    pub const fn letter(letter: char) -> Self {
        Self(letter.to_ascii_uppercase() as u8)
    }

    /// Whether this is Shift, Ctrl or Alt.
    pub fn is_modifier(self) -> bool {
        matches!(self, Self::SHIFT | Self::CTRL | Self::ALT)
    }

    /// The mouse button that this stands for, if any.
    pub fn mouse_button(self) -> Option<MouseButton> {
        MouseButton::ALL.into_iter().find(|button| button.key() == self)
    }
}

/// A mouse button. Its discriminant is its number on the bus.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
    Back,
    Forward,
}

impl MouseButton {
    /// In the order of their numbers.
    pub const ALL: [Self; 5] = [Self::Left, Self::Middle, Self::Right, Self::Back, Self::Forward];

    /// The code by which it is bound.
    pub fn key(self) -> Key {
        const KEYS: [u8; 5] = [1, 4, 2, 5, 6];
        Key(KEYS[self as usize])
    }
}

/// The modifiers held with a key.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

/// A key with exactly these modifiers: a shortcut.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Chord {
    pub key: Key,
    pub modifiers: Modifiers,
}
