//! The state of every control, kept as one column for each field, so that a step ends in one quick sweep.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::table::Table;
use crate::{ButtonState, Key, PadControl, PadId};

/// How many presses of one control or action can wait.
pub(crate) const MOST_WAITING: u8 = 4;
const KEYS: usize = 256;
pub(super) const KEY_CELLS: Range<usize> = 0..KEYS;
const CELLS: usize = KEYS + PadId::ALL.len() * PadControl::COUNT;

pub(crate) fn key_cell(key: Key) -> usize {
    key.0.into()
}

pub(crate) fn pad_cell(id: PadId, control: usize) -> usize {
    KEYS + id.index() * PadControl::COUNT + control % PadControl::COUNT
}

pub(crate) fn pad_cells(id: PadId) -> Range<usize> {
    pad_cell(id, 0)..pad_cell(id, 0) + PadControl::COUNT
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

    /// A tap that ended before this step counts in full.
    pub fn strength_in_step(&self) -> f32 {
        if self.waiting > 0 && self.holders == 0 {
            1.0
        } else if self.stale {
            0.0
        } else {
            self.strength
        }
    }

    pub fn button(&self) -> ButtonState {
        ButtonState { down: self.is_down(), pressed: self.waiting > 0, released: self.released }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Rows", into = "Rows")]
pub(crate) struct Cells {
    strength: [f32; CELLS],
    since: [u32; CELLS],
    holders: [u16; CELLS],
    waiting: [u8; CELLS],
    released: [bool; CELLS],
    stale: [bool; CELLS],
    /// The greatest `since`.
    clock: u32,
}

/// How a snapshot holds the cells.
type Rows = Table<Cell, CELLS>;

impl From<Rows> for Cells {
    fn from(rows: Rows) -> Self {
        Self {
            strength: rows.map(|cell| cell.strength),
            since: rows.map(|cell| cell.since),
            holders: rows.map(|cell| cell.holders),
            waiting: rows.map(|cell| cell.waiting.min(MOST_WAITING)),
            released: rows.map(|cell| cell.released),
            stale: rows.map(|cell| cell.stale),
            clock: rows.iter().fold(0, |latest, cell| latest.max(cell.since)),
        }
    }
}

impl From<Cells> for Rows {
    fn from(cells: Cells) -> Self {
        Table(std::array::from_fn(|index| cells.get(index)))
    }
}

impl Default for Cells {
    fn default() -> Self {
        Rows::default().into()
    }
}

impl Cells {
    pub fn get(&self, index: usize) -> Cell {
        Cell {
            strength: self.strength[index],
            since: self.since[index],
            holders: self.holders[index],
            waiting: self.waiting[index],
            released: self.released[index],
            stale: self.stale[index],
        }
    }

    fn leave_rest(&mut self, index: usize) {
        self.clock = self.clock.wrapping_add(1);
        self.since[index] = self.clock;
    }

    pub fn press(&mut self, index: usize) {
        self.leave_rest(index);
        self.holders[index] = self.holders[index].wrapping_add(1);
        self.waiting[index] += u8::from(self.waiting[index] < MOST_WAITING);
        (self.strength[index], self.stale[index]) = (1.0, false);
    }

    pub fn release(&mut self, index: usize) {
        if self.holders[index] > 1 {
            return self.holders[index] -= 1;
        }
        if self.stale[index] {
            self.stale[index] = false;
        } else {
            self.released[index] = true;
        }
        (self.holders[index], self.strength[index]) = (0, 0.0);
    }

    /// Sets a pad's control, and says whether that pressed it.
    pub fn set(&mut self, index: usize, down: bool, strength: f32) -> bool {
        let was_down = self.holders[index] > 0;
        match (was_down, down) {
            (false, true) => self.press(index),
            (true, false) => {
                self.released[index] |= !self.stale[index];
                self.holders[index] = 0;
            }
            (false, false) if self.strength[index] <= 0.0 && strength > 0.0 => self.leave_rest(index),
            _ => {}
        }
        self.strength[index] = strength;
        if strength <= 0.0 {
            self.stale[index] = false;
        }
        down && !was_down
    }

    /// Moves the presses that wait on `from` to `to`, so that they reach one step each.
    pub fn queue_behind(&mut self, to: usize, from: usize) {
        let moved = std::mem::take(&mut self.waiting[from]);
        self.waiting[to] = self.waiting[to].wrapping_add(moved).min(MOST_WAITING);
    }

    /// Spends one press of each cell, and its release.
    pub fn advance(&mut self, which: Range<usize>) {
        self.waiting[which.clone()].iter_mut().for_each(|waiting| *waiting = waiting.saturating_sub(1));
        self.released[which].fill(false);
    }

    /// Forgets the cells' edges, and makes those that are held stale.
    pub fn hold_over(&mut self, which: impl Iterator<Item = usize>) {
        for index in which {
            (self.waiting[index], self.released[index]) = (0, false);
            self.stale[index] = self.holders[index] > 0 || self.strength[index] > 0.0;
        }
    }

    pub fn hold_all_over(&mut self) {
        self.hold_over(0..CELLS);
    }

    /// Lets go of the cells, with no edge.
    pub fn clear(&mut self, which: impl Iterator<Item = usize>) {
        for index in which {
            (self.strength[index], self.holders[index]) = (0.0, 0);
            (self.waiting[index], self.released[index], self.stale[index]) = (0, false, false);
        }
    }
}
