//! Anything that can be pressed, on any device.

mod names;

use crate::{Key, MouseButton, PadButton};

/// One of four ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// In the order that [`Source::Axes`](crate::Source::Axes) takes.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// A key, a mouse button, a turn of the wheel, a pad's button or trigger, or one direction of a stick.
///
/// A [`Key`], a [`MouseButton`] and a [`PadButton`] each convert into one. It is displayed and parsed by its name
/// in a file, and [`Button::label`] gives what is printed on it.
///
/// ```
/// # use gambade_hmi::{Button, Key};
/// assert_eq!("space".parse(), Ok(Button::from(Key::SPACE)));
/// assert_eq!(Button::at('w').to_string(), "at:w");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Button(u16);

/// Where each range of codes starts. The keys come first.
const POSITIONS: u16 = 256;
const WHEEL: u16 = POSITIONS + 512;
const PAD: u16 = WHEEL + 4;
const TRIGGERS: u16 = PAD + 48;
const LEFT_STICK: u16 = TRIGGERS + 4;
const RIGHT_STICK: u16 = LEFT_STICK + 4;
const EITHER: u16 = RIGHT_STICK + 4;
const ROLES: u16 = EITHER + 4;

#[allow(missing_docs)]
impl Button {
    /// An empty place in a binding, which nothing presses.
    pub const NONE: Self = Self::key(Key::UNKNOWN);
    /// This one alone. [`Key::SHIFT`] is either.
    pub const LEFT_SHIFT: Self = Self::position(225);
    pub const RIGHT_SHIFT: Self = Self::position(229);
    pub const LEFT_CTRL: Self = Self::position(224);
    pub const RIGHT_CTRL: Self = Self::position(228);
    pub const LEFT_ALT: Self = Self::position(226);
    pub const RIGHT_ALT: Self = Self::position(230);
    /// Each notch is one tap.
    pub const WHEEL_UP: Self = Self(WHEEL);
    pub const WHEEL_DOWN: Self = Self(WHEEL + 1);
    pub const LEFT_TRIGGER: Self = Self(TRIGGERS);
    pub const RIGHT_TRIGGER: Self = Self(TRIGGERS + 1);
    /// A pad's south button, or the east one on a Nintendo pad. See [`ConfirmButton`](crate::ConfirmButton).
    pub const PAD_CONFIRM: Self = Self(ROLES);
    /// The other of those two.
    pub const PAD_CANCEL: Self = Self(ROLES + 1);
    /// What bindings to the mouse's motion are filed under.
    pub(crate) const MOTION: Self = Self(WHEEL + 2);
    /// More than any index.
    pub(crate) const COUNT: usize = ROLES as usize + 2;
}

impl Button {
    /// A key by what it is, wherever the layout has it: right for shortcuts.
    pub const fn key(key: Key) -> Self {
        Self(key.0 as u16)
    }

    /// The key that is where a US keyboard has this letter, whatever is printed on it: right for movement.
    ///
    /// # Panics
    /// If it is not a letter from A to Z.
    pub const fn at(letter: char) -> Self {
        assert!(letter.is_ascii_alphabetic(), "a key's place is named by a letter from A to Z");
        Self::position(4 + letter.to_ascii_lowercase() as u16 - 'a' as u16)
    }

    /// A key by its place, given as a USB usage below 512.
    pub const fn position(usage: u16) -> Self {
        if usage < WHEEL - POSITIONS { Self(POSITIONS + usage) } else { Self::NONE }
    }

    /// A pad's button. Its four directions are the D-pad's alone.
    pub const fn pad(button: PadButton) -> Self {
        if (button.0 as u16) < TRIGGERS - PAD { Self(PAD + button.0 as u16) } else { Self::NONE }
    }

    /// One direction of the D-pad.
    pub const fn dpad(direction: Direction) -> Self {
        Self::pad([PadButton::LEFT, PadButton::RIGHT, PadButton::UP, PadButton::DOWN][direction as usize])
    }

    /// One direction of the left stick.
    pub const fn left_stick(direction: Direction) -> Self {
        Self(LEFT_STICK + direction as u16)
    }

    /// One direction of the right stick.
    pub const fn right_stick(direction: Direction) -> Self {
        Self(RIGHT_STICK + direction as u16)
    }

    /// One direction of the D-pad or of the left stick.
    pub const fn dpad_or_stick(direction: Direction) -> Self {
        Self(EITHER + direction as u16)
    }

    /// The key or mouse button, if it is one that is not named by its place.
    pub fn as_key(self) -> Option<Key> {
        u8::try_from(self.0).ok().map(Key)
    }

    /// Its USB usage, if it is a key that is named by its place.
    pub fn as_position(self) -> Option<u16> {
        (POSITIONS..WHEEL).contains(&self.0).then(|| self.0 - POSITIONS)
    }

    /// The pad's button, if it is one.
    pub fn as_pad_button(self) -> Option<PadButton> {
        (PAD..TRIGGERS).contains(&self.0).then(|| PadButton((self.0 - PAD) as u8))
    }

    /// Whether it is on a pad.
    pub fn is_on_pad(self) -> bool {
        self.0 >= PAD
    }

    /// Whether it is a mouse button or the wheel.
    pub fn is_on_mouse(self) -> bool {
        (WHEEL..PAD).contains(&self.0) || self.as_key().and_then(Key::mouse_button).is_some()
    }

    /// Shift, Ctrl or Alt, if it is one of them on either side or on both.
    pub fn modifier(self) -> Option<Key> {
        match self {
            Self::LEFT_SHIFT | Self::RIGHT_SHIFT => Some(Key::SHIFT),
            Self::LEFT_CTRL | Self::RIGHT_CTRL => Some(Key::CTRL),
            Self::LEFT_ALT | Self::RIGHT_ALT => Some(Key::ALT),
            _ => self.as_key().filter(|key| key.is_modifier()),
        }
    }

    /// Its way, if it is on a D-pad or a stick.
    pub fn direction(self) -> Option<Direction> {
        match self.0 {
            LEFT_STICK..ROLES => Some(Direction::ALL[usize::from(self.0 - LEFT_STICK) % 4]),
            _ => Direction::ALL.into_iter().find(|&direction| Self::dpad(direction) == self),
        }
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::key(button.key())
    }
}

impl From<PadButton> for Button {
    fn from(button: PadButton) -> Self {
        Self::pad(button)
    }
}
