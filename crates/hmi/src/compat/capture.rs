//! Waits for the control that the player wants to bind.

use std::time::Duration;

use crate::{Chord, InputModule, Key, KeyStroke, Modifiers, Notice, PadAxis, PadControl, PadId};

const COUNTDOWN: Duration = Duration::from_secs(5);
/// How far a stick or trigger must move from where it rested.
const TRAVEL: f32 = 0.5;

/// What a capture listens to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// A key or a mouse button. A modifier is a key like any other.
    Key,
    /// A key or a mouse button with its modifiers. A modifier alone does not end the capture.
    Chord,
    /// A control of any pad.
    Pad,
}

/// How a capture ended. A reserved control is reported like any other, for the bindings to refuse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Captured {
    Key(Key),
    Chord(Chord),
    Pad(PadControl),
    /// Escape, B, Start, the countdown, lost focus or an unplugged pad.
    Cancelled,
}

/// A wait for a fresh press. While it lasts, give it the notices that would go to the menus.
///
/// It knows only what [`Bindings`](crate::Bindings) can hold. [`Player::capture`](crate::Player::capture) takes any control.
#[derive(Debug, Clone)]
pub struct Capture {
    wanted: Wanted,
    deadline: Duration,
    modifiers: Modifiers,
    /// For each pad, axis and direction, the least travel seen since the start.
    rest: [[[f32; 2]; 6]; 4],
}

impl Capture {
    /// Starts the countdown at `now`. `None` if a pad is wanted and none is connected.
    pub fn start(wanted: Wanted, input: &InputModule, now: Duration) -> Option<Self> {
        let pads = PadId::ALL.map(|id| input.pad(id));
        if wanted == Wanted::Pad && pads.iter().all(Option::is_none) {
            return None;
        }
        let rest = pads.map(|pad| {
            PadAxis::ALL.map(|axis| {
                let value = pad.map_or(0.0, |pad| pad.value(axis));
                [-value, value].map(|travel| travel.max(0.0))
            })
        });
        Some(Self { wanted, deadline: now + COUNTDOWN, modifiers: input.state().modifiers(), rest })
    }

    /// What is left of the countdown. At zero the capture is over, and cancelled.
    pub fn time_left(&self, now: Duration) -> Duration {
        self.deadline.saturating_sub(now)
    }

    /// Reads one notice, and says if it ends the capture.
    pub fn read(&mut self, notice: &Notice) -> Option<Captured> {
        match *notice {
            Notice::Focus(false) | Notice::PadConnected { connected: false, .. } => Some(Captured::Cancelled),
            Notice::Key(KeyStroke { key, pressed, repeat, modifiers, .. }) => {
                self.modifiers = modifiers;
                (pressed && !repeat).then(|| self.key(key))?
            }
            Notice::MouseButton { button, pressed: true, .. } => self.key(button.key()),
            Notice::PadButton { button, pressed: true, .. } => match button.control()? {
                PadControl::B | PadControl::START => Some(Captured::Cancelled),
                control => (self.wanted == Wanted::Pad).then_some(Captured::Pad(control)),
            },
            Notice::PadAxis { id, axis, value, .. } if self.wanted == Wanted::Pad => {
                axis.directions().find_map(|(control, sign)| {
                    let rest = &mut self.rest[id.index()][axis as usize][usize::from(sign > 0.0)];
                    *rest = rest.min((value * sign).max(0.0));
                    (value * sign - *rest >= TRAVEL).then_some(Captured::Pad(control))
                })
            }
            _ => None,
        }
    }

    fn key(&self, key: Key) -> Option<Captured> {
        match (key, self.wanted) {
            (Key::ESCAPE, _) => Some(Captured::Cancelled),
            (Key::UNKNOWN, _) | (_, Wanted::Pad) => None,
            (_, Wanted::Key) => Some(Captured::Key(key)),
            (_, Wanted::Chord) => {
                (!key.is_modifier()).then_some(Captured::Chord(Chord { key, modifiers: self.modifiers }))
            }
        }
    }
}
