//! Swept collision: how far a hero's body can go along one axis.

use crate::geometry::line;
use crate::{Hero, Point, Rect, TILE, Terrain, Tile};

// A body is in one or two columns, and two or three rows.
const _: () = assert!(Hero::WIDTH <= TILE && TILE < Hero::HEIGHT && Hero::HEIGHT <= 2 * TILE);

/// An object that stops the hero at this step.
#[derive(Clone, Copy)]
pub(crate) struct Obstacle {
    pub area: Rect,
    pub one_way: bool,
}

/// Everything that can stop the hero.
#[derive(Clone)]
pub(crate) struct Space<'a, O> {
    pub terrain: &'a Terrain,
    pub obstacles: O,
}

/// A list of obstacles that can be walked many times.
pub(crate) trait Obstacles: Iterator<Item = Obstacle> + Clone {}
impl<O: Iterator<Item = Obstacle> + Clone> Obstacles for O {}

impl<O: Obstacles> Space<'_, O> {
    /// How much of the horizontal move `by` is free.
    pub fn sweep_x(&self, body: Rect, by: i64) -> i64 {
        let free = sweep_grid(body.left, body.right, by, |column| self.is_walled(column, body));
        let in_the_way = self.obstacles.clone().filter(|it| !it.one_way && it.area.shares_rows(body));
        in_the_way.fold(free, |free, it| stop_at(free, it.area.right - body.left, it.area.left - body.right))
    }

    /// How much of the vertical move `by` is free.
    pub fn sweep_y(&self, body: Rect, by: i64) -> i64 {
        let free = sweep_grid(body.top, body.bottom, by, |row| self.is_floored(row, body, by > 0));
        let in_the_way =
            self.obstacles.clone().filter(|it| (by > 0 || !it.one_way) && it.area.shares_columns(body));
        in_the_way.fold(free, |free, it| stop_at(free, it.area.bottom - body.top, it.area.top - body.bottom))
    }

    /// How much of `by` is free, going sideways first.
    pub fn sweep(&self, body: Rect, by: Point) -> Point {
        let x = if by.x == 0 { 0 } else { self.sweep_x(body, by.x) };
        let y = if by.y == 0 { 0 } else { self.sweep_y(body.shifted(Point::new(x, 0)), by.y) };
        Point::new(x, y)
    }

    /// Whether the column has a solid tile beside the body.
    fn is_walled(&self, column: i64, body: Rect) -> bool {
        let (top, is_solid) = (line(body.top), |row| self.terrain.tile(column, row) == Tile::Solid);
        is_solid(top) || is_solid(top + 1) || ((top + 2) * TILE < body.bottom && is_solid(top + 2))
    }

    /// Whether the row has a tile that stops the body.
    fn is_floored(&self, row: i64, body: Rect, falling: bool) -> bool {
        let stops = |column| match self.terrain.tile(column, row) {
            Tile::Solid => true,
            Tile::OneWay => falling,
            Tile::Empty | Tile::Spikes => false,
        };
        let left = line(body.left);
        stops(left) || ((left + 1) * TILE < body.right && stops(left + 1))
    }
}

/// Moves the span `low..high` by `by`, through each line of cells that it newly enters, up to a blocked one.
fn sweep_grid(low: i64, high: i64, by: i64, blocked: impl Fn(i64) -> bool) -> i64 {
    if by > 0 {
        let mut next = line(high - 1) + 1;
        while next * TILE < high + by {
            if blocked(next) {
                return next * TILE - high;
            }
            next += 1;
        }
    } else {
        let mut next = line(low);
        while next * TILE > low + by {
            if blocked(next - 1) {
                return next * TILE - low;
            }
            next -= 1;
        }
    }
    by
}

/// Shortens `by` to the gap before an obstacle: `behind` for a negative move, `ahead` for a positive one.
fn stop_at(by: i64, behind: i64, ahead: i64) -> i64 {
    if by > 0 && ahead >= 0 {
        by.min(ahead)
    } else if by < 0 && behind <= 0 {
        by.max(behind)
    } else {
        by
    }
}
