//! Points and boxes in sub-pixels. `y` grows downward.

use std::ops::{Add, Mul, Sub};

/// Sub-pixels in a pixel. With 240, one tile a second is exactly 64 sub-pixels a step.
pub const PIXEL: i64 = 240;
/// Sub-pixels in a tile of 16 pixels.
pub const TILE: i64 = 16 * PIXEL;

/// The column or row of tiles that holds a coordinate.
pub(crate) fn line(at: i64) -> i64 {
    at.div_euclid(TILE)
}

/// A position, or a velocity in sub-pixels a step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Rightward.
    pub x: i64,
    /// Downward.
    pub y: i64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The column and row of the tile that holds this point.
    pub fn cell(self) -> (i64, i64) {
        (line(self.x), line(self.y))
    }

    /// The cell in which feet at this point stand: on a tile's edge, the one above it.
    pub fn standing_cell(self) -> (i64, i64) {
        (self - Self::new(0, 1)).cell()
    }

    /// The point `part` of `whole` of the way to `end`.
    pub fn toward(self, end: Self, part: i64, whole: i64) -> Self {
        Self::new(self.x + (end.x - self.x) * part / whole, self.y + (end.y - self.y) * part / whole)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A box that includes its left and top edges, and not the other two: neighbours do not overlap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    /// The box of one tile.
    pub fn of_cell(column: i64, row: i64) -> Self {
        Self { left: column * TILE, top: row * TILE, right: (column + 1) * TILE, bottom: (row + 1) * TILE }
    }

    /// A box whose bottom centre is at `feet`.
    pub fn standing(feet: Point, width: i64, height: i64) -> Self {
        Self { left: feet.x - width / 2, top: feet.y - height, right: feet.x + width / 2, bottom: feet.y }
    }

    /// The bottom centre.
    pub fn feet(self) -> Point {
        Point::new((self.left + self.right) / 2, self.bottom)
    }

    /// The centre.
    pub fn middle(self) -> Point {
        Point::new((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Whether the point is inside.
    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// The same box, moved.
    pub fn shifted(self, by: Point) -> Self {
        Self {
            left: self.left + by.x,
            top: self.top + by.y,
            right: self.right + by.x,
            bottom: self.bottom + by.y,
        }
    }

    /// The same box with a margin all round.
    pub fn grown(self, by: i64) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Whether the boxes share any area.
    pub fn overlaps(self, other: Self) -> bool {
        self.shares_columns(other) && self.shares_rows(other)
    }

    pub(crate) fn shares_columns(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    pub(crate) fn shares_rows(self, other: Self) -> bool {
        self.top < other.bottom && other.top < self.bottom
    }

    /// The column and row of each tile that the box touches.
    pub fn cells(self) -> impl Iterator<Item = (i64, i64)> {
        let (left, top) = Point::new(self.left, self.top).cell();
        let (right, bottom) = Point::new(self.right - 1, self.bottom - 1).cell();
        (top..bottom + 1).flat_map(move |row| (left..right + 1).map(move |column| (column, row)))
    }
}

/// Left or right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// The side that a non-zero `x` points to.
    pub fn of(x: i64) -> Option<Self> {
        (x != 0).then_some(if x < 0 { Self::Left } else { Self::Right })
    }

    /// -1 or 1.
    pub fn sign(self) -> i64 {
        if self == Self::Left { -1 } else { 1 }
    }

    /// The other side.
    pub fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}
