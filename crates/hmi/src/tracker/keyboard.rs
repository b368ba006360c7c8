//! Follows keys and the mouse.

use std::hint::cold_path;

use serde::{Deserialize, Serialize};

use super::Tracker;
use crate::bus::Outbox;
use crate::state::key_cell;
use crate::table::Table;
use crate::{Key, KeyStroke, LastUsed, MouseButton, Notice};

const SCANCODES: usize = 512;

/// The key that each held position went down as. Strokes without a scan code are filed after those, by key.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldKeys(Table<Option<Key>, { SCANCODES + 256 }>);

impl Tracker {
    #[inline(always)]
    pub(super) fn key(&mut self, stroke: &KeyStroke, out: &mut Outbox<'_>) {
        match usize::from(stroke.scancode) {
            SCANCODES.. => self.tally.note_invalid(),
            0 if stroke.key == Key::UNKNOWN => self.tally.note_invalid(),
            0 => self.key_at(SCANCODES + usize::from(stroke.key.0), stroke, out),
            scancode => self.key_at(scancode, stroke, out),
        }
    }

    #[inline(always)]
    fn key_at(&mut self, place: usize, stroke: &KeyStroke, out: &mut Outbox<'_>) {
        let place = &mut self.held_keys.0[place];
        match (stroke.pressed, &*place) {
            (true, &Some(key)) => return out.put(Notice::Key(KeyStroke { key, repeat: true, ..*stroke })),
            // The key went down before the window had focus.
            (true, None) if stroke.repeat => {}
            (true, None) => {
                *place = Some(stroke.key);
                self.state.cells.press(key_cell(stroke.key));
                self.state.last_used = LastUsed::Keyboard;
            }
            // Some systems repeat a key by releasing it first.
            (false, _) if stroke.repeat => return,
            (false, &Some(key)) => {
                *place = None;
                self.state.cells.release(key_cell(key));
                if key != stroke.key {
                    cold_path();
                    return out.put(Notice::Key(KeyStroke { key, ..*stroke }));
                }
            }
            (false, None) => return self.tally.note_stray_release(),
        }
        out.put(Notice::Key(*stroke));
    }

    /// Says whether that is a position.
    #[inline(always)]
    fn point_at(&mut self, (x, y): (f32, f32)) -> bool {
        // Only a finite number times 0 is a number, and NaN fails any comparison. `is_finite` costs more.
        let is_position = x * 0.0 <= y * 0.0;
        if is_position {
            self.state.pointer = (x, y);
        } else {
            self.tally.note_invalid();
        }
        is_position
    }

    #[inline(always)]
    pub(super) fn move_pointer(&mut self, x: f32, y: f32, out: &mut Outbox<'_>) {
        if self.point_at((x, y)) {
            out.put(Notice::MouseMove { x, y });
        }
    }

    #[inline(always)]
    pub(super) fn mouse_button(
        &mut self,
        button: MouseButton,
        pressed: bool,
        at: (f32, f32),
        out: &mut Outbox<'_>,
    ) {
        // A bad position must not cost the release.
        self.point_at(at);
        let cell = key_cell(button.key());
        match (pressed, self.state.cells.get(cell).holders > 0) {
            (true, true) => return,
            (true, false) => {
                self.state.cells.press(cell);
                self.state.last_used = LastUsed::Keyboard;
            }
            (false, true) => self.state.cells.release(cell),
            (false, false) => return self.tally.note_stray_release(),
        }
        let (x, y) = self.state.pointer;
        out.put(Notice::MouseButton { button, pressed, x, y });
    }

    #[inline(always)]
    pub(super) fn wheel(&mut self, delta: f32, out: &mut Outbox<'_>) {
        if !(self.state.wheel + delta).is_finite() {
            return self.tally.note_invalid();
        }
        self.state.wheel += delta;
        out.put(Notice::Wheel(delta));
    }

    /// Lets go of either device, with no edge.
    pub fn release_keys(&mut self, keyboard: bool, mouse: bool) {
        if keyboard {
            self.held_keys.0.fill(None);
        }
        let is_let_go = |key: &Key| if key.mouse_button().is_some() { mouse } else { keyboard };
        self.state.cells.clear((0..=u8::MAX).map(Key).filter(is_let_go).map(key_cell));
    }
}
