//! Follows keys and the mouse.

use serde::{Deserialize, Serialize};

use super::Tracker;
use crate::change::{Change, Control, Nature};
use crate::state::key_cell;
use crate::table::Table;
use crate::{Button, Devices, InputDevice, Key, KeyStroke, LastUsed, Modifiers, MouseButton, Notice};

const SCANCODES: usize = 512;
/// More taps than this from one event could not wait for their steps.
const MOST_NOTCHES: u32 = 4;

/// The key that each held position went down as. Strokes without a scan code are filed after those, by key.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldKeys(Table<Option<Key>, { SCANCODES + 256 }>);

impl Tracker {
    pub(super) fn key(&mut self, mut stroke: KeyStroke, tell: &mut impl FnMut(Change)) {
        let (index, place) = match usize::from(stroke.scancode) {
            SCANCODES.. => return self.tally.note_invalid(),
            0 if stroke.key == Key::UNKNOWN => return self.tally.note_invalid(),
            0 => (SCANCODES + usize::from(stroke.key.0), Button::key(stroke.key)),
            scancode => (scancode, Button::position(stroke.scancode)),
        };
        let control = |key| Control {
            device: InputDevice::Keyboard,
            place,
            meaning: Button::key(key),
            nature: Nature::Button,
        };
        let held = &mut self.held_keys.0[index];
        match (stroke.pressed, *held) {
            (true, Some(key)) => stroke = KeyStroke { key, repeat: true, ..stroke },
            // The key went down before the window had focus.
            (true, None) if stroke.repeat => {}
            (true, None) => {
                *held = Some(stroke.key);
                self.state.cells.press(key_cell(stroke.key));
                self.state.last_used = LastUsed::Keyboard;
                tell(Change::Press(control(stroke.key), stroke.modifiers));
            }
            // Some systems repeat a key by releasing it first.
            (false, _) if stroke.repeat => return,
            (false, Some(key)) => {
                *held = None;
                stroke.key = key;
                self.state.cells.release(key_cell(key));
                tell(Change::Release(control(key)));
            }
            (false, None) => return self.tally.note_stray_release(),
        }
        self.bus.publish(Notice::Key(stroke));
    }

    /// Says whether that is a position.
    fn point_at(&mut self, (x, y): (f32, f32)) -> bool {
        let is_position = x.is_finite() && y.is_finite();
        if is_position {
            self.state.pointer = (x, y);
        } else {
            self.tally.note_invalid();
        }
        is_position
    }

    pub(super) fn move_pointer(&mut self, x: f32, y: f32, tell: &mut impl FnMut(Change)) {
        let (from_x, from_y) = self.state.pointer;
        if self.point_at((x, y)) {
            self.bus.publish(Notice::MouseMove { x, y });
            if std::mem::replace(&mut self.knows_pointer, true) {
                let motion = Control::new(InputDevice::Mouse, Button::MOTION, Nature::Motion);
                tell(Change::Move(motion, [x - from_x, y - from_y]));
            }
        }
    }

    pub(super) fn mouse_button(
        &mut self,
        button: MouseButton,
        pressed: bool,
        at: (f32, f32),
        tell: &mut impl FnMut(Change),
    ) {
        // A bad position must not cost the release.
        self.point_at(at);
        let cell = key_cell(button.key());
        let control = Control::new(InputDevice::Mouse, button.into(), Nature::Button);
        match (pressed, self.state.cells.get(cell).holders > 0) {
            (true, true) => return,
            (true, false) => {
                self.state.cells.press(cell);
                self.state.last_used = LastUsed::Keyboard;
                tell(Change::Press(control, Modifiers::default()));
            }
            (false, true) => {
                self.state.cells.release(cell);
                tell(Change::Release(control));
            }
            (false, false) => return self.tally.note_stray_release(),
        }
        let (x, y) = self.state.pointer;
        self.bus.publish(Notice::MouseButton { button, pressed, x, y });
    }

    pub(super) fn wheel(&mut self, delta: f32, tell: &mut impl FnMut(Change)) {
        if !(self.state.wheel + delta).is_finite() {
            return self.tally.note_invalid();
        }
        self.state.wheel += delta;
        self.bus.publish(Notice::Wheel(delta));
        let way = if delta > 0.0 { Button::WHEEL_UP } else { Button::WHEEL_DOWN };
        tell(Change::Move(Control::new(InputDevice::Mouse, way, Nature::Motion), [delta, 0.0]));
        // A touchpad's small moves add up to notches, as long as they go the same way.
        let turned = if self.wheel_rest * delta > 0.0 { self.wheel_rest + delta } else { delta };
        self.wheel_rest = turned.fract();
        let notch = Control::new(InputDevice::Mouse, way, Nature::Button);
        for _ in 0..MOST_NOTCHES.min(turned.abs() as u32) {
            tell(Change::Press(notch, Modifiers::default()));
            tell(Change::Release(notch));
        }
    }

    /// Lets go of either device, with no edge in the state.
    pub(super) fn release_keys(&mut self, devices: Devices, tell: &mut impl FnMut(Change)) {
        if devices.contains(InputDevice::Keyboard) {
            self.held_keys.0.fill(None);
        }
        let device = |key: &Key| key.mouse_button().map_or(InputDevice::Keyboard, |_| InputDevice::Mouse);
        self.state
            .cells
            .clear((0..=u8::MAX).map(Key).filter(|key| devices.contains(device(key))).map(key_cell));
        tell(Change::Lost(devices));
    }
}
