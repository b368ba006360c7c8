//! Follows each key, button and stick, and is the one place that decides what is a press.

mod keyboard;
mod pads;
mod plugging;

use crate::change::Change;
use crate::health::Tally;
use crate::roster::Roster;
use crate::{Bus, InputConfig, InputEvent, InputState, Notice};
pub(crate) use keyboard::HeldKeys;

/// Each event goes three ways: into the state, onto the bus, and as [`Change`]s to `tell`, for the players.
#[derive(Debug, Default)]
pub(crate) struct Tracker {
    pub config: InputConfig,
    pub state: InputState,
    pub held_keys: HeldKeys,
    pub roster: Roster,
    pub tally: Tally,
    pub bus: Bus,
    /// The part of a notch that the wheel has turned since its last whole one.
    pub wheel_rest: f32,
    /// Whether the pointer's position is from since the window got focus, so that motion can count from it.
    pub knows_pointer: bool,
}

impl Tracker {
    #[inline]
    pub fn apply(&mut self, event: InputEvent, tell: &mut impl FnMut(Change)) {
        match event {
            InputEvent::MouseMove { .. } | InputEvent::MouseButton { .. } | InputEvent::Wheel(_)
                if !self.config.mouse => {}
            InputEvent::Key(_) | InputEvent::Text(_) if !self.config.keyboard => {}
            InputEvent::MouseMove { x, y } => self.move_pointer(x, y, tell),
            InputEvent::MouseButton { button, pressed, x, y } => {
                self.mouse_button(button, pressed, (x, y), tell)
            }
            InputEvent::Wheel(delta) => self.wheel(delta, tell),
            InputEvent::Key(stroke) => self.key(stroke, tell),
            InputEvent::Text(text) => self.bus.publish(Notice::Text(text)),
            InputEvent::PadButton { device, button, pressed } => {
                self.pad_button(device, button, pressed, tell)
            }
            InputEvent::PadAxis { device, axis, raw } => self.pad_axis(device, axis, raw, tell),
            InputEvent::PadConnected(device, info) => self.plug(device, info, tell),
            InputEvent::PadDisconnected(device) => self.unplug(device, tell),
            InputEvent::Focus(focused) => self.focus(focused, tell),
            InputEvent::FeederLost => self.lose_feeder(tell),
        }
    }
}
