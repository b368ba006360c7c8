//! Which part of the level is on screen, and how large.

use gambade_core::{PIXEL, Point, TILE};

use crate::{Area, Cell};

/// Half the canvas, in its pixels.
const HALF: Point = Point::new(320, 180);
/// Sub-pixels to a pixel of the canvas, from twice life size to a quarter of it.
const SCALES: (i64, i64) = (PIXEL / 2, PIXEL * 4);

/// A view of the level through the canvas.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    centre: Point,
    scale: i64,
}

impl Viewport {
    /// At life size.
    pub fn on(centre: Point) -> Self {
        Self { centre, scale: PIXEL }
    }

    /// Sub-pixels to a pixel of the canvas.
    pub fn scale(self) -> i64 {
        self.scale
    }

    /// The point of the level at a pixel of the canvas.
    pub fn to_level(self, pixel: Point) -> Point {
        // Whole pixels of the art, so that it does not shimmer.
        let snap = |along: i64| along - along.rem_euclid(self.scale.max(PIXEL));
        Point::new(
            snap(self.centre.x) + (pixel.x - HALF.x) * self.scale,
            snap(self.centre.y) + (pixel.y - HALF.y) * self.scale,
        )
    }

    /// The cells on screen, and this many more all round.
    pub fn cells(self, margin: i64) -> Area {
        let (first, last): (Cell, Cell) =
            (self.to_level(Point::default()).cell(), self.to_level(HALF + HALF).cell());
        Area { first: (first.0 - margin, first.1 - margin), last: (last.0 + margin, last.1 + margin) }
    }

    /// Moves the view by pixels of the canvas. Its centre stays over the map.
    pub fn pan(&mut self, by: Point, map: Area) {
        let moved = self.centre + Point::new(by.x * self.scale, by.y * self.scale);
        self.centre =
            Point::new(moved.x.clamp(0, (map.last.0 + 1) * TILE), moved.y.clamp(0, (map.last.1 + 1) * TILE));
    }

    /// Has a point in the middle, at the same size.
    pub fn look_at(&mut self, centre: Point) {
        self.centre = centre;
    }

    /// Keeps the same tiles in view after they have moved down by this many rows.
    pub fn follow_rows(&mut self, rows: i64, map: Area) {
        self.centre.y += rows * TILE;
        self.pan(Point::default(), map);
    }

    /// Doubles or halves the size. The point under `pixel`, or else the centre, stays where it is.
    pub fn zoom(&mut self, closer: bool, pixel: Option<Point>, map: Area) {
        let offset = pixel.map_or(Point::default(), |pixel| pixel - HALF);
        let before = std::mem::replace(&mut self.scale, 0);
        self.scale = if closer { before / 2 } else { before * 2 }.clamp(SCALES.0, SCALES.1);
        self.centre =
            self.centre + Point::new(offset.x * (before - self.scale), offset.y * (before - self.scale));
        self.pan(Point::default(), map);
    }
}
