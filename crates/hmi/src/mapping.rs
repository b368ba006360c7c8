//! SDL's gamepad mappings, which say what each numbered button, axis and hat of a model of pad is.
//!
//! ```
//! use gambade_hmi::mapping::{Element, Mapping, Reader};
//! use gambade_hmi::{Device, InputEvent, PadButton};
//!
//! let line = "03000000830500006020000010010000,Retro pad,a:b1,dpleft:-a0,dpright:+a0";
//! let mut reader = Reader::new(Mapping::parse(line).unwrap().unwrap(), Device(0));
//! let mut events = Vec::new();
//! reader.read(Element::Axis(0), -1.0, |event| events.push(event));
//! assert_eq!(events, [InputEvent::PadButton { device: Device(0), button: PadButton::LEFT, pressed: true }]);
//! ```

mod database;
mod gesture;
mod guid;
mod lesson;
mod reader;
mod syntax;

use crate::{PadAxis, PadButton};
pub use database::Mappings;
pub use guid::Guid;
pub use lesson::{Heard, Lesson};
pub use reader::Reader;

/// One line of a `gamecontrollerdb.txt`, which it displays as.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mapping {
    /// The model that it is for.
    pub guid: Guid,
    /// What to call that model.
    pub name: String,
    /// Each control, and what drives it.
    pub entries: Vec<(Target, Source)>,
}

/// A part of a pad, by SDL's number for it. Its value is from -1 to 1, or 0 or 1 for a button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Element {
    Button(u16),
    Axis(u16),
    /// A hat's left and right.
    HatX(u16),
    /// A hat's up and down. Down is positive.
    HatY(u16),
}

/// The part of an axis that counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span {
    /// From -1 to 1.
    Whole,
    /// From 0 to 1.
    Positive,
    /// From 0 to -1.
    Negative,
}

impl Span {
    fn ends(self) -> (f32, f32) {
        match self {
            Self::Whole => (-1.0, 1.0),
            Self::Positive => (0.0, 1.0),
            Self::Negative => (0.0, -1.0),
        }
    }
}

/// What the hardware does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Source {
    pub element: Element,
    pub span: Span,
    /// Whether the span is travelled from its end to its start.
    pub is_inverted: bool,
}

impl Source {
    /// A source that is not inverted.
    pub fn new(element: Element, span: Span) -> Self {
        Self { element, span, is_inverted: false }
    }

    /// How far along the span a value is, from 0 to 1. `None` if it is outside, or a button or a hat is at rest.
    fn travel(self, value: f32) -> Option<f32> {
        let (from, to) = self.span.ends();
        let travel = (value - from) / (to - from);
        let is_live = matches!(self.element, Element::Axis(_)) || travel > 0.0;
        (is_live && (0.0..=1.0).contains(&travel)).then_some(if self.is_inverted {
            1.0 - travel
        } else {
            travel
        })
    }
}

/// What a game is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// Paddles and other extras have SDL's numbers, from 15 on.
    Button(PadButton),
    /// A trigger's span is the positive one.
    Axis(PadAxis, Span),
}

impl Target {
    /// All of a stick's axis, or a trigger.
    pub const fn axis(axis: PadAxis) -> Self {
        let is_trigger = matches!(axis, PadAxis::LeftTrigger | PadAxis::RightTrigger);
        Self::Axis(axis, if is_trigger { Span::Positive } else { Span::Whole })
    }
}
