//! Follows each key, button and stick. Nearly every event ends here, so this is the code that must be quick.
//!
//! It is all inlined into one loop that calls nothing, which keeps the [`Outbox`] in registers.

mod keyboard;
mod pads;

use crate::bus::Outbox;
use crate::health::Tally;
use crate::roster::Roster;
use crate::{Bus, InputEvent, InputState, Notice};
pub(crate) use keyboard::HeldKeys;

/// One axis of a stick can move the other too.
const MOST_NOTICES: usize = 2;

#[derive(Debug, Clone, Default)]
pub(crate) struct Tracker {
    pub state: InputState,
    pub held_keys: HeldKeys,
    pub roster: Roster,
    pub tally: Tally,
}

impl Tracker {
    /// Applies events, and returns the rest from the first one that may change which devices count.
    pub fn follow<'a>(&mut self, events: &'a [InputEvent], deadzone: f32, bus: &mut Bus) -> &'a [InputEvent] {
        let left = bus.write(MOST_NOTICES * events.len(), |out| {
            events.iter().find(|event| self.apply(event, deadzone, out).is_none())
        });
        &events[left.and_then(|left| events.element_offset(left)).unwrap_or(events.len())..]
    }

    /// `None` if the event is not the tracker's.
    #[inline(always)]
    fn apply(&mut self, event: &InputEvent, deadzone: f32, out: &mut Outbox<'_>) -> Option<()> {
        match *event {
            InputEvent::MouseMove { x, y } => self.move_pointer(x, y, out),
            InputEvent::MouseButton { button, pressed, x, y } => {
                self.mouse_button(button, pressed, (x, y), out)
            }
            InputEvent::Wheel(delta) => self.wheel(delta, out),
            InputEvent::Key(ref stroke) => self.key(stroke, out),
            InputEvent::Text(text) => out.put(Notice::Text(text)),
            InputEvent::PadButton { device, button, pressed } => {
                self.seated(device)?.button(button, pressed, out)
            }
            InputEvent::PadAxis { device, axis, raw } => self.seated(device)?.axis(axis, raw, deadzone, out),
            InputEvent::PadConnected(..)
            | InputEvent::PadDisconnected(_)
            | InputEvent::Focus(_)
            | InputEvent::FeederLost => return None,
        }
        Some(())
    }
}
