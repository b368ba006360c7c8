//! What is held, and which presses still wait for a step.

mod cells;

use serde::{Deserialize, Serialize};

use crate::{Key, Modifiers, PadControl, PadId};
use cells::Cells;
use cells::KEY_CELLS;
pub(crate) use cells::{MOST_WAITING, key_cell, pad_cell, pad_cells};

/// A key or a button as the current step sees it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ButtonState {
    /// It is held.
    pub down: bool,
    /// This step gets one of its presses, even if it is up again.
    pub pressed: bool,
    /// It came up since the last step.
    pub released: bool,
}

/// The device that the player touched last, whose labels prompts should show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum LastUsed {
    /// The mouse too.
    #[default]
    Keyboard,
    Pad(PadId),
}

/// The keyboard, the mouse and each pad, in separate tables that are combined only when read.
///
/// Edges advance when a step ends, not when a frame is drawn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InputState {
    pub(crate) cells: Cells,
    /// One bit for each pad that has an id.
    pub(crate) seated: u8,
    pub(crate) pointer: (f32, f32),
    pub(crate) wheel: f32,
    pub(crate) focused: bool,
    pub(crate) last_used: LastUsed,
}

impl Default for InputState {
    fn default() -> Self {
        Self {
            cells: Cells::default(),
            seated: 0,
            pointer: (0.0, 0.0),
            wheel: 0.0,
            focused: true,
            last_used: LastUsed::default(),
        }
    }
}

impl InputState {
    /// A key of the real keyboard, or a mouse button.
    pub fn key(&self, key: Key) -> ButtonState {
        self.cells.get(key_cell(key)).button()
    }

    /// A control of one pad's raw track, which gameplay reads through the player's bindings.
    pub fn pad(&self, id: PadId, control: PadControl) -> ButtonState {
        self.cells.get(pad_cell(id, control.index())).button()
    }

    /// A key as the fixed track has it: what any pad stands in for. It is never remapped, nor read by gameplay.
    pub fn fixed(&self, key: Key) -> ButtonState {
        let controls: &[PadControl] = match key {
            Key::UP => &[PadControl::UP],
            Key::DOWN => &[PadControl::DOWN],
            Key::LEFT => &[PadControl::LEFT],
            Key::RIGHT => &[PadControl::RIGHT],
            Key::ENTER | Key::SPACE => &[PadControl::A],
            Key::ESCAPE => &[PadControl::B, PadControl::START],
            Key::SHIFT => &[PadControl::RIGHT_BUMPER],
            _ => &[],
        };
        let all = || {
            PadId::ALL.into_iter().flat_map(|id| controls.iter().map(move |&control| self.pad(id, control)))
        };
        let down = all().any(|button| button.down);
        let released = !down && all().any(|button| button.released);
        ButtonState { down, pressed: all().any(|button| button.pressed), released }
    }

    /// Where the pointer is, in the window's pixels.
    pub fn pointer(&self) -> (f32, f32) {
        self.pointer
    }

    /// Notches turned since the last step. Up is positive.
    pub fn wheel(&self) -> f32 {
        self.wheel
    }

    /// The modifiers held on the real keyboard.
    pub fn modifiers(&self) -> Modifiers {
        let held = |key| self.cells.get(key_cell(key)).holders > 0;
        Modifiers { shift: held(Key::SHIFT), ctrl: held(Key::CTRL), alt: held(Key::ALT) }
    }

    /// Whether the window has the keyboard.
    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// The device that the player touched last.
    pub fn last_used(&self) -> LastUsed {
        self.last_used
    }

    pub(crate) fn advance(&mut self) {
        self.wheel = 0.0;
        self.cells.advance(KEY_CELLS);
        for id in PadId::among(self.seated) {
            self.cells.advance(pad_cells(id));
        }
    }

    /// Forgets every edge, and makes all that is held stale.
    pub(crate) fn hold_over(&mut self) {
        self.wheel = 0.0;
        self.cells.hold_all_over();
    }
}
