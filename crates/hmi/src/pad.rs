//! The vocabulary of gamepads. Numbers follow SDL's game controller.

use gambade_files::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{Button, Direction};

/// One of the four places that a pad can take, from 0 to 3.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct PadId(pub(crate) u8);

impl PadId {
    /// In order.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// From 0 to 3.
    pub fn index(self) -> usize {
        usize::from(self.0 & 3)
    }

    /// Those whose bit is set, in order.
    pub(crate) fn among(bits: u8) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |id| bits >> id.index() & 1 == 1)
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

    /// Its sides. A trigger has one.
    pub(crate) fn halves(self) -> &'static [HalfAxis] {
        let start = [0, 2, 4, 6, 8, 9][self as usize];
        &HALF_AXES[start..start + if self.is_trigger() { 1 } else { 2 }]
    }

    /// The side that `value` is on, unless it is at rest.
    pub(crate) fn half(self, value: f32) -> Option<&'static HalfAxis> {
        self.halves().iter().find(|half| value * half.sign > 0.0)
    }

    /// The controls that it drives, each with the sign of its direction.
    pub(crate) fn directions(self) -> impl Iterator<Item = (PadControl, f32)> {
        self.halves().iter().filter_map(|half| Some((half.control?, half.sign)))
    }
}

/// One direction of a stick, or a trigger.
pub(crate) struct HalfAxis {
    pub sign: f32,
    pub place: Button,
    pub meaning: Button,
    /// The right stick is no [`PadControl`].
    pub control: Option<PadControl>,
    /// Its bit among a pad's engaged axes.
    pub bit: u8,
}

/// In the order of the axes.
static HALF_AXES: [HalfAxis; 10] = [
    HalfAxis::left_stick(Direction::Left, -1.0, PadControl::LEFT),
    HalfAxis::left_stick(Direction::Right, 1.0, PadControl::RIGHT),
    HalfAxis::left_stick(Direction::Up, -1.0, PadControl::UP),
    HalfAxis::left_stick(Direction::Down, 1.0, PadControl::DOWN),
    HalfAxis::right_stick(Direction::Left, -1.0),
    HalfAxis::right_stick(Direction::Right, 1.0),
    HalfAxis::right_stick(Direction::Up, -1.0),
    HalfAxis::right_stick(Direction::Down, 1.0),
    HalfAxis::trigger(Button::LEFT_TRIGGER, PadControl::LEFT_TRIGGER),
    HalfAxis::trigger(Button::RIGHT_TRIGGER, PadControl::RIGHT_TRIGGER),
];

impl HalfAxis {
    const fn left_stick(direction: Direction, sign: f32, control: PadControl) -> Self {
        let (place, meaning) = (Button::left_stick(direction), Button::dpad_or_stick(direction));
        Self { sign, place, meaning, control: Some(control), bit: control.0 }
    }

    const fn right_stick(direction: Direction, sign: f32) -> Self {
        let place = Button::right_stick(direction);
        Self { sign, place, meaning: place, control: None, bit: 60 + direction as u8 }
    }

    const fn trigger(place: Button, control: PadControl) -> Self {
        Self { sign: 1.0, place, meaning: place, control: Some(control), bit: control.0 }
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

    /// Its index in [`Self::NAMED`], or beyond.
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

impl From<PadControl> for Button {
    fn from(control: PadControl) -> Self {
        match HALF_AXES.iter().find(|half| half.control == Some(control)) {
            Some(half) => half.meaning,
            None => Self::pad(PadButton(control.number().map_or(control.0, |number| number + 12))),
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

    /// The buttons that its maker's menus confirm and cancel with.
    pub(crate) fn confirm_and_cancel(self) -> (PadButton, PadButton) {
        if self == Self::Nintendo { (PadButton::B, PadButton::A) } else { (PadButton::A, PadButton::B) }
    }
}

/// Which button is [`Button::PAD_CONFIRM`]. The other of the two is [`Button::PAD_CANCEL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConfirmButton {
    /// The east one on a Nintendo pad, where it is marked A, and else the south one.
    #[default]
    ByFamily,
    /// The south one on every pad.
    South,
    /// The east one on every pad.
    East,
}

impl ConfirmButton {
    /// Each, with its name in a file.
    pub const NAMED: [(&str, Self); 3] =
        [("auto", Self::ByFamily), ("south", Self::South), ("east", Self::East)];

    /// The buttons that confirm and cancel on a pad of this family.
    pub fn buttons(self, family: PadFamily) -> (PadButton, PadButton) {
        match self {
            Self::ByFamily => family.confirm_and_cancel(),
            Self::South => (PadButton::A, PadButton::B),
            Self::East => (PadButton::B, PadButton::A),
        }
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
