//! What is held, and which presses still wait for a step.

use serde::{Deserialize, Serialize};

use crate::table::Table;
use crate::{Key, Modifiers, PadControl, PadId};

/// How many presses of one control or action can wait.
pub(crate) const MOST_WAITING: u8 = 4;
const KEYS: usize = 256;
const CELLS: usize = KEYS + PadId::ALL.len() * PadControl::COUNT;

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

/// One control of one source.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cell {
    /// From 0 to 1. A stick gives some before it counts as held.
    pub strength: f32,
    /// When it last left rest, on a count that all cells share.
    pub since: u32,
    /// How many physical controls hold it: there are two Shifts.
    pub holders: u16,
    pub waiting: u8,
    pub released: bool,
    /// It was held across a change of screen, and does nothing until pressed again.
    pub stale: bool,
}

impl Cell {
    pub fn is_down(&self) -> bool {
        self.holders > 0 && !self.stale
    }

    fn has_edges(&self) -> bool {
        self.waiting > 0 || self.released
    }

    fn button(&self) -> ButtonState {
        ButtonState { down: self.is_down(), pressed: self.waiting > 0, released: self.released }
    }
}

/// The keyboard, the mouse and each pad, in separate tables that are combined only when read.
///
/// Edges advance when a step ends, not when a frame is drawn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InputState {
    cells: Table<Cell, CELLS>,
    /// One bit for each cell that may have edges, so that ending a step does not visit them all.
    edgy: [u64; CELLS / 64],
    clock: u32,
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
            cells: Table::default(),
            edgy: Default::default(),
            clock: 0,
            seated: 0,
            pointer: (0.0, 0.0),
            wheel: 0.0,
            focused: true,
            last_used: LastUsed::default(),
        }
    }
}

#[inline]
pub(crate) fn key_cell(key: Key) -> usize {
    key.0.into()
}

#[inline]
pub(crate) fn pad_cell(id: PadId, control: usize) -> usize {
    KEYS + id.index() * PadControl::COUNT + control % PadControl::COUNT
}

impl InputState {
    /// A key of the real keyboard, or a mouse button.
    pub fn key(&self, key: Key) -> ButtonState {
        self.cells[key_cell(key)].button()
    }

    /// A control of one pad's raw track, which gameplay reads through the player's bindings.
    pub fn pad(&self, id: PadId, control: PadControl) -> ButtonState {
        self.cells[pad_cell(id, control.index())].button()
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
        let held = |key| self.cells[key_cell(key)].holders > 0;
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

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> &Cell {
        &self.cells[index]
    }

    #[inline]
    pub(crate) fn press(&mut self, index: usize) {
        self.clock = self.clock.wrapping_add(1);
        self.edgy[index / 64] |= 1 << (index % 64);
        let cell = &mut self.cells[index];
        cell.holders = cell.holders.wrapping_add(1);
        cell.waiting += u8::from(cell.waiting < MOST_WAITING);
        (cell.strength, cell.since, cell.stale) = (1.0, self.clock, false);
    }

    #[inline]
    pub(crate) fn release(&mut self, index: usize) {
        self.edgy[index / 64] |= 1 << (index % 64);
        let cell = &mut self.cells[index];
        cell.holders = cell.holders.saturating_sub(1);
        if cell.holders == 0 {
            (cell.released, cell.strength, cell.stale) = (cell.released || !cell.stale, 0.0, false);
        }
    }

    /// Sets a pad's control, and says whether that pressed it.
    #[inline]
    pub(crate) fn set(&mut self, index: usize, down: bool, strength: f32) -> bool {
        let was = self.cells[index];
        let pressed = down && was.holders == 0;
        if pressed {
            self.press(index);
        } else if !down && was.holders > 0 {
            self.release(index);
        } else if was.strength == 0.0 && strength > 0.0 {
            self.clock = self.clock.wrapping_add(1);
            self.cells[index].since = self.clock;
        }
        let cell = &mut self.cells[index];
        (cell.strength, cell.stale) = (strength, was.stale && !pressed && strength > 0.0);
        pressed
    }

    /// For a control that stays off its rest, and neither engages nor lets go.
    #[inline(always)]
    pub(crate) fn set_strength(&mut self, index: usize, strength: f32) {
        self.cells[index].strength = strength;
    }

    pub(crate) fn has_edges(&self) -> bool {
        self.edgy != [0; CELLS / 64]
    }

    /// Moves the presses that wait on `from` to `to`, so that they reach one step each.
    pub(crate) fn queue_behind(&mut self, to: usize, from: usize) {
        let moved = std::mem::take(&mut self.cells[from].waiting);
        self.cells[to].waiting = self.cells[to].waiting.saturating_add(moved).min(MOST_WAITING);
    }

    pub(crate) fn advance(&mut self) {
        self.wheel = 0.0;
        for (word, edgy) in self.edgy.iter_mut().enumerate() {
            let mut bits = *edgy;
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let cell = &mut self.cells[word * 64 + bit];
                (cell.waiting, cell.released) = (cell.waiting.saturating_sub(1), false);
                *edgy &= !(u64::from(!cell.has_edges()) << bit);
            }
        }
    }

    /// Forgets every edge, and makes all that is held stale.
    pub(crate) fn hold_over(&mut self) {
        self.wheel = 0.0;
        self.cells.iter_mut().for_each(Self::make_stale);
    }

    pub(crate) fn hold_over_pad(&mut self, id: PadId) {
        self.pad_cells(id).iter_mut().for_each(Self::make_stale);
    }

    fn make_stale(cell: &mut Cell) {
        (cell.waiting, cell.released, cell.stale) = (0, false, cell.holders > 0 || cell.strength > 0.0);
    }

    /// Lets go of the keys or mouse buttons that `which` picks, with no edge.
    pub(crate) fn clear_keys(&mut self, which: impl Fn(Key) -> bool) {
        (0..=u8::MAX)
            .map(Key)
            .filter(|key| which(*key))
            .for_each(|key| self.cells[key_cell(key)] = Cell::default());
    }

    pub(crate) fn clear_pad(&mut self, id: PadId) {
        self.pad_cells(id).fill(Cell::default());
    }

    fn pad_cells(&mut self, id: PadId) -> &mut [Cell] {
        &mut self.cells[pad_cell(id, 0)..][..PadControl::COUNT]
    }
}
