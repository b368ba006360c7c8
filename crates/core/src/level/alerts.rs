//! What a hero must look out for in each cell, so that most steps look at nothing but the tiles in their way.

use std::hint::cold_path;

use crate::{Hero, Point, Rect, TILE};

/// The side of a cell: about a tile, and a power of two so that finding one takes no division.
const CELL: u64 = (TILE as u64).next_power_of_two();
// A hero who is in a pit must be past the last row of cells.
const _: () = assert!(CELL as i64 <= Hero::HEIGHT);

/// A set of the objects to look out for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Alert(u8);

impl Alert {
    /// An object that can stop or carry the hero within a step.
    pub const OBSTACLE: Self = Self(1);
    /// An object that answers a touch.
    pub const CONTACT: Self = Self(2);
    /// Spikes or a pit.
    pub const HAZARD: Self = Self(4);
    const ALL: Self = Self(7);

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// An alert for each cell that a hero's feet may be in. Outside them, anything may be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Alerts {
    cells: Vec<Alert>,
    width: usize,
    height: usize,
    /// Those that every cell has already.
    everywhere: Alert,
}

impl Alerts {
    /// For a terrain of this many tiles.
    pub fn new(width: i64, height: i64) -> Self {
        let [width, height] =
            [width, height].map(|tiles| ((tiles * TILE) as u64).div_ceil(CELL).max(1) as usize);
        Self { cells: vec![Alert::default(); width * height], width, height, everywhere: Alert::default() }
    }

    fn cell(&self, x: i64, y: i64) -> (usize, usize) {
        let line = |at: i64, count: usize| ((at.max(0) as u64 / CELL) as usize).min(count - 1);
        (line(x, self.width), line(y, self.height))
    }

    /// Warns the heroes whose feet are in `area`, its right and bottom edges included.
    pub fn raise(&mut self, alert: Alert, area: Rect) {
        let ((left, top), (right, bottom)) =
            (self.cell(area.left, area.top), self.cell(area.right, area.bottom));
        for row in top..=bottom {
            self.cells[row * self.width..][left..=right].iter_mut().for_each(|cell| cell.0 |= alert.0);
        }
    }

    pub fn raise_everywhere(&mut self, alert: Alert) {
        if !self.everywhere.has(alert) {
            self.everywhere.0 |= alert.0;
            self.cells.iter_mut().for_each(|cell| cell.0 |= alert.0);
        }
    }

    #[inline(always)]
    pub fn at(&self, feet: Point) -> Alert {
        // As unsigned numbers, those below zero are past the end too.
        let (column, row) = (feet.x as u64 / CELL, feet.y as u64 / CELL);
        if column < self.width as u64 && row < self.height as u64 {
            return self.cells[row as usize * self.width + column as usize];
        }
        cold_path();
        Alert::ALL
    }
}
