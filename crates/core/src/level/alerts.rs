//! What a hero must look out for in each cell, so that most steps look at nothing but the tiles in their way.

use crate::{Point, Rect, TILE};

/// A set of the things to look out for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Alert(u8);

impl Alert {
    /// A thing that can stop or carry the hero within a step.
    pub const OBSTACLE: Self = Self(1);
    /// A thing that answers a touch.
    pub const CONTACT: Self = Self(2);
    /// Spikes or a pit.
    pub const HAZARD: Self = Self(4);
    const ALL: Self = Self(7);

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// An alert for each cell that a hero's feet may be in. Outside the terrain, anything may be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Alerts {
    cells: Vec<Alert>,
    width: usize,
    /// The furthest point that is inside a cell.
    corner: Point,
    /// Those that every cell has already.
    everywhere: Alert,
}

impl Alerts {
    /// In cells.
    pub fn new(width: i64, height: i64) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self {
            cells: vec![Alert::default(); (width * height) as usize],
            width: width as usize,
            corner: Point::new(width * TILE - 1, height * TILE - 1),
            everywhere: Alert::default(),
        }
    }

    fn cell(&self, x: i64, y: i64) -> (usize, usize) {
        let line = |at: i64, last: i64| at.clamp(0, last) as usize / TILE as usize;
        (line(x, self.corner.x), line(y, self.corner.y))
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
        let (x, y, tile) = (feet.x as u64, feet.y as u64, TILE as u64);
        if x > self.corner.x as u64 || y > self.corner.y as u64 {
            return Alert::ALL;
        }
        self.cells[(y / tile) as usize * self.width + (x / tile) as usize]
    }
}
