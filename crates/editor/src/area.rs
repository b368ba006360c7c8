//! Cells, and rectangles of them.

use gambade_core::Rect;

/// A column and a row. It may lie outside the map.
pub type Cell = (i64, i64);

/// The cells between two corners, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    /// From any two opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { first: (a.0.min(b.0), a.1.min(b.1)), last: (a.0.max(b.0), a.1.max(b.1)) }
    }

    /// In sub-pixels.
    pub fn rect(self) -> Rect {
        Rect::of_cell(self.first.0, self.first.1).union(Rect::of_cell(self.last.0, self.last.1))
    }

    /// Whether the cell is in it.
    pub fn contains(self, (x, y): Cell) -> bool {
        (self.first.0..=self.last.0).contains(&x) && (self.first.1..=self.last.1).contains(&y)
    }

    /// The cells that are in both.
    pub(crate) fn shared_with(self, other: Self) -> Option<Self> {
        let first = (self.first.0.max(other.first.0), self.first.1.max(other.first.1));
        let shared = Self { first, last: (self.last.0.min(other.last.0), self.last.1.min(other.last.1)) };
        shared.contains(first).then_some(shared)
    }

    /// The same area, moved.
    pub fn shifted(self, (x, y): Cell) -> Self {
        Self { first: (self.first.0 + x, self.first.1 + y), last: (self.last.0 + x, self.last.1 + y) }
    }
}
