//! What the module does with keys and the mouse.

use serde::{Deserialize, Serialize};

use super::InputModule;
use crate::state::key_cell;
use crate::table::Table;
use crate::{Key, KeyStroke, LastUsed, MouseButton, Notice};

const SCANCODES: usize = 512;

/// The key that each held position went down as. Strokes without a scan code are filed after those, by key.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct HeldKeys(Table<Option<Key>, { SCANCODES + 256 }>);

impl HeldKeys {
    fn place(&mut self, stroke: KeyStroke) -> Option<&mut Option<Key>> {
        match usize::from(stroke.scancode) {
            scancode @ 1..SCANCODES => self.0.get_mut(scancode),
            0 if stroke.key != Key::UNKNOWN => self.0.get_mut(SCANCODES + usize::from(stroke.key.0)),
            _ => None,
        }
    }
}

impl InputModule {
    #[inline]
    pub(super) fn key(&mut self, mut stroke: KeyStroke) {
        let Some(place) = self.held_keys.place(stroke) else { return self.tally.invalid += 1 };
        match (stroke.pressed, *place) {
            (true, Some(key)) => (stroke.key, stroke.repeat) = (key, true),
            // The key went down before the window had focus.
            (true, None) if stroke.repeat => {}
            (true, None) => {
                *place = Some(stroke.key);
                self.state.press(key_cell(stroke.key));
                self.state.last_used = LastUsed::Keyboard;
            }
            // Some systems repeat a key by releasing it first.
            (false, _) if stroke.repeat => return,
            (false, Some(key)) => {
                (*place, stroke.key) = (None, key);
                self.state.release(key_cell(key));
            }
            (false, None) => return self.tally.stray_releases += 1,
        }
        self.bus.publish(Notice::Key(stroke));
    }

    #[inline]
    pub(super) fn move_pointer(&mut self, x: f32, y: f32) {
        if !(x + y).is_finite() {
            return self.tally.invalid += 1;
        }
        self.state.pointer = (x, y);
        self.bus.publish(Notice::MouseMove { x, y });
    }

    #[inline]
    pub(super) fn mouse_button(&mut self, button: MouseButton, pressed: bool, x: f32, y: f32) {
        // A bad position must not cost the release.
        if (x + y).is_finite() {
            self.state.pointer = (x, y);
        } else {
            self.tally.invalid += 1;
        }
        let cell = key_cell(button.key());
        match (pressed, self.state.cell(cell).holders > 0) {
            (true, true) => return,
            (true, false) => {
                self.state.press(cell);
                self.state.last_used = LastUsed::Keyboard;
            }
            (false, true) => self.state.release(cell),
            (false, false) => return self.tally.stray_releases += 1,
        }
        let (x, y) = self.state.pointer;
        self.bus.publish(Notice::MouseButton { button, pressed, x, y });
    }

    pub(super) fn wheel(&mut self, delta: f32) {
        if !(self.state.wheel + delta).is_finite() {
            return self.tally.invalid += 1;
        }
        self.state.wheel += delta;
        self.bus.publish(Notice::Wheel(delta));
    }

    /// Lets go of either device, with no edge.
    pub(super) fn release_keys(&mut self, keyboard: bool, mouse: bool) {
        if keyboard {
            self.held_keys.0.fill(None);
        }
        self.state.clear_keys(|key| if key.mouse_button().is_some() { mouse } else { keyboard });
    }
}
