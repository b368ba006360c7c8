//! The vocabulary of gamepads. Numbers follow SDL's game controller.

use std::hint::cold_path;

use gambade_files::{Message, message};
use serde::{Deserialize, Serialize};

/// One of the four places that a pad can take, from 0 to 3.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PadId(pub(crate) u8);

impl PadId {
    /// In order.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// From 0 to 3.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 & 3)
    }

    /// Those whose bit is set, in order.
    #[inline(always)]
    pub(crate) fn among(mut bits: u8) -> impl Iterator<Item = Self> {
        bits &= 0b1111;
        std::iter::from_fn(move || {
            let id = (bits != 0).then(|| Self(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(id)
        })
    }

    /// The one whose bit is set, if no other is.
    #[inline(always)]
    pub(crate) fn alone_among(bits: u8) -> Option<Self> {
        bits.is_power_of_two().then(|| Self(bits.trailing_zeros() as u8))
    }
}

impl TryFrom<u8> for PadId {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(number)).copied().ok_or("a pad's id is from 0 to 3")
    }
}

/// A button: 0 to 14 on a known pad, then the numbered ones of an unknown joystick.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PadButton(pub u8);

#[allow(missing_docs)]
impl PadButton {
    /// The south button.
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const X: Self = Self(2);
    pub const Y: Self = Self(3);
    pub const BACK: Self = Self(4);
    pub const GUIDE: Self = Self(5);
    pub const START: Self = Self(6);
    pub const LEFT_STICK: Self = Self(7);
    pub const RIGHT_STICK: Self = Self(8);
    pub const LEFT_BUMPER: Self = Self(9);
    pub const RIGHT_BUMPER: Self = Self(10);
    pub const UP: Self = Self(11);
    pub const DOWN: Self = Self(12);
    pub const LEFT: Self = Self(13);
    pub const RIGHT: Self = Self(14);
    /// The highest number that a joystick's button can have.
    pub const MOST_NUMBERED: u8 = 32;

    /// A joystick's button, counted from 1. The first two serve as A and B.
    pub fn numbered(number: u8) -> Option<Self> {
        match number {
            1 | 2 => Some(Self(number - 1)),
            3..=Self::MOST_NUMBERED => Some(Self(number + 12)),
            _ => None,
        }
    }

    /// The control that it presses. `None` for a number that no button has.
    pub fn control(self) -> Option<PadControl> {
        if self.0 <= Self::RIGHT.0 {
            return Some(PadControl(self.0));
        }
        cold_path();
        // The triggers, which are no buttons, come between the named ones and the numbered.
        (self.0 <= Self::MOST_NUMBERED + 12).then(|| PadControl(self.0 + 2))
    }
}

/// A stick's axis, from -1 to 1 with down positive, or a trigger, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

impl PadAxis {
    /// In the order of their numbers.
    pub const ALL: [Self; 6] =
        [Self::LeftX, Self::LeftY, Self::RightX, Self::RightY, Self::LeftTrigger, Self::RightTrigger];

    /// The other axis of the same stick.
    pub fn partner(self) -> Option<Self> {
        match self {
            Self::LeftX => Some(Self::LeftY),
            Self::LeftY => Some(Self::LeftX),
            Self::RightX => Some(Self::RightY),
            Self::RightY => Some(Self::RightX),
            Self::LeftTrigger | Self::RightTrigger => None,
        }
    }

    /// Whether this is no stick.
    pub fn is_trigger(self) -> bool {
        matches!(self, Self::LeftTrigger | Self::RightTrigger)
    }

    /// The controls that it drives when below 0, and when above.
    #[inline(always)]
    pub(crate) fn controls(self) -> (Option<PadControl>, Option<PadControl>) {
        match self {
            Self::LeftX => (Some(PadControl::LEFT), Some(PadControl::RIGHT)),
            Self::LeftY => (Some(PadControl::UP), Some(PadControl::DOWN)),
            Self::RightX | Self::RightY => (None, None),
            Self::LeftTrigger => (None, Some(PadControl::LEFT_TRIGGER)),
            Self::RightTrigger => (None, Some(PadControl::RIGHT_TRIGGER)),
        }
    }

    /// The same controls, each with the sign of its direction.
    #[inline(always)]
    pub(crate) fn directions(self) -> impl Iterator<Item = (PadControl, f32)> {
        let (less, more) = self.controls();
        less.map(|control| (control, -1.0)).into_iter().chain(more.map(|control| (control, 1.0)))
    }
}

/// What an action can be bound to on a pad. A direction is the D-pad and the left stick together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PadControl(u8);

#[allow(missing_docs)]
impl PadControl {
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const X: Self = Self(2);
    pub const Y: Self = Self(3);
    pub const BACK: Self = Self(4);
    pub const GUIDE: Self = Self(5);
    pub const START: Self = Self(6);
    pub const LEFT_STICK: Self = Self(7);
    pub const RIGHT_STICK: Self = Self(8);
    pub const LEFT_BUMPER: Self = Self(9);
    pub const RIGHT_BUMPER: Self = Self(10);
    pub const UP: Self = Self(11);
    pub const DOWN: Self = Self(12);
    pub const LEFT: Self = Self(13);
    pub const RIGHT: Self = Self(14);
    pub const LEFT_TRIGGER: Self = Self(15);
    pub const RIGHT_TRIGGER: Self = Self(16);
    /// Each control that is not numbered, with its name in a file. The first 15 are in the buttons' order.
    pub const NAMED: [(Self, &str); 17] = [
        (Self::A, "a"),
        (Self::B, "b"),
        (Self::X, "x"),
        (Self::Y, "y"),
        (Self::BACK, "back"),
        (Self::GUIDE, "guide"),
        (Self::START, "start"),
        (Self::LEFT_STICK, "l3"),
        (Self::RIGHT_STICK, "r3"),
        (Self::LEFT_BUMPER, "lb"),
        (Self::RIGHT_BUMPER, "rb"),
        (Self::UP, "haut"),
        (Self::DOWN, "bas"),
        (Self::LEFT, "gauche"),
        (Self::RIGHT, "droite"),
        (Self::LEFT_TRIGGER, "lt"),
        (Self::RIGHT_TRIGGER, "rt"),
    ];
    /// More than any control's index.
    pub(crate) const COUNT: usize = 64;

    /// Its rank in [`Self::NAMED`], or beyond.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    /// The button of an unknown joystick, counted from 1. The first two are A and B.
    pub fn numbered(number: u8) -> Option<Self> {
        PadButton::numbered(number)?.control()
    }

    /// Its number, if it is a joystick's button past the first two.
    pub fn number(self) -> Option<u8> {
        self.0.checked_sub(14).filter(|number| *number > 2)
    }

    /// Its name in a file.
    pub fn name(self) -> String {
        self.number()
            .map_or_else(|| Self::NAMED[self.index()].1.to_owned(), |number| format!("bouton-{number}"))
    }

    /// What is printed on it, as a message to translate.
    pub fn label(self, family: PadFamily) -> Message {
        let first_two = (family == PadFamily::Joystick && self.0 < 2).then(|| self.0 + 1);
        match self.number().or(first_two) {
            Some(number) => message!("pad-numbered", number = number),
            None => message!(format!("pad-{}", self.name()), family = family.name()),
        }
    }
}

/// Whose labels a pad wears.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum PadFamily {
    /// Also any mapped pad of another maker.
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
    /// No mapping is known, so its buttons go by number.
    Joystick,
}

impl PadFamily {
    /// Its name in a trace and in a translation.
    pub fn name(self) -> &'static str {
        ["xbox", "playstation", "nintendo", "joystick"][self as usize]
    }
}

/// What a back end knows of a pad.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PadInfo {
    /// As the device gives it.
    pub name: String,
    /// Whose labels it wears.
    pub family: PadFamily,
    /// Where it is plugged, which tells twins apart when they come back. Empty if unknown.
    pub port: String,
    /// The id to take if it is free: a script's pads keep those of their trace.
    pub wanted_id: Option<PadId>,
}
