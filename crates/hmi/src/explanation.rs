//! Why a press did not do what it might have.

use std::fmt;
use std::time::Duration;

use gambade_files::{Message, message};

use crate::{Action, Button, InputDevice, Layout, Localizer, PadFamily};

/// Why a press fired nothing, or did not fire one of its actions. It is displayed in English.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Explanation<A> {
    /// When it was pressed.
    pub time: Duration,
    /// On what.
    pub device: InputDevice,
    /// What was pressed.
    pub button: Button,
    /// The action that it did not fire. `None` if it has none.
    pub action: Option<A>,
    /// Why.
    pub reason: Reason<A>,
}

/// The cause in an [`Explanation`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Reason<A> {
    /// No context binds it.
    Unbound,
    /// It is bound in this context, which is not on the stack.
    Inactive(&'static str),
    /// This context lies above, and took it.
    Consumed(&'static str),
    /// A longer chord or sequence, of this action, took it.
    LostToChord(A),
    /// The rest of the chord was not held.
    ChordIncomplete,
    /// Shift, Ctrl or Alt was held, and the binding does not have it.
    ExtraModifier,
    /// It is one of the earlier presses of a sequence.
    SequenceStarted,
    /// The earlier presses of the sequence were not made, or not in time.
    SequenceIncomplete,
    /// A hold was this much too short.
    TooShort(Duration),
    /// A tap was this much too long.
    TooLong(Duration),
    /// It is the first of a double tap.
    FirstTap,
    /// The second of a double tap came this much too late.
    TooSlow(Duration),
    /// The contexts, the bindings, the focus or the devices changed before it was complete.
    Interrupted,
    /// It was taken for a slip of the thumb or the stick.
    Slip,
    /// Four presses of the action were already waiting for their steps.
    TooMany,
}

impl<A: Action> Reason<A> {
    /// For a [`Localizer`], with the game's own names for actions and contexts.
    pub fn message(self, action: impl Fn(A) -> Message, context: impl Fn(&str) -> Message) -> Message {
        let milliseconds = |time: Duration| time.as_micros().div_ceil(1000) as u64;
        match self {
            Self::Unbound => message!("why-unbound"),
            Self::Inactive(name) => message!("why-inactive", context = context(name)),
            Self::Consumed(name) => message!("why-consumed", context = context(name)),
            Self::LostToChord(winner) => message!("why-lost-to-chord", winner = action(winner)),
            Self::ChordIncomplete => message!("why-chord-incomplete"),
            Self::ExtraModifier => message!("why-extra-modifier"),
            Self::SequenceStarted => message!("why-sequence-started"),
            Self::SequenceIncomplete => message!("why-sequence-incomplete"),
            Self::TooShort(by) => message!("why-too-short", ms = milliseconds(by)),
            Self::TooLong(by) => message!("why-too-long", ms = milliseconds(by)),
            Self::FirstTap => message!("why-first-tap"),
            Self::TooSlow(by) => message!("why-too-slow", ms = milliseconds(by)),
            Self::Interrupted => message!("why-interrupted"),
            Self::Slip => message!("why-slip"),
            Self::TooMany => message!("why-too-many"),
        }
    }
}

impl<A: Action> Explanation<A> {
    /// For a [`Localizer`], with the button's [label](Button::label) and the game's own names for actions and
    /// contexts.
    pub fn message(
        &self,
        label: Message,
        action: impl Fn(A) -> Message,
        context: impl Fn(&str) -> Message,
    ) -> Message {
        let reason = self.reason.message(&action, context);
        match self.action {
            Some(missed) => {
                message!("why-not-action", button = label, action = action(missed), reason = reason)
            }
            None => message!("why-nothing", button = label, reason = reason),
        }
    }
}

impl<A: Action> fmt::Display for Explanation<A> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let as_it_is = |name: &str| message!("key-printed", text = name);
        let label = self.button.label(&Layout::default(), PadFamily::Xbox);
        let message = self.message(label, |action| as_it_is(action.name()), as_it_is);
        out.write_str(&Localizer::for_input("en").text(&message))
    }
}
