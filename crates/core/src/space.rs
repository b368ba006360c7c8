//! Swept collision: how far a box can go along one axis.

use crate::geometry::{line, lines};
use crate::{Point, Rect, TILE, Terrain, Tile};

/// A thing that stops the hero at this step.
#[derive(Clone, Copy)]
pub(crate) struct Obstacle {
    pub area: Rect,
    pub one_way: bool,
}

/// Everything that can stop the hero.
pub(crate) struct Space<'a, O> {
    pub terrain: &'a Terrain,
    pub obstacles: O,
}

/// A list of obstacles that can be walked many times.
pub(crate) trait Obstacles: Iterator<Item = Obstacle> + Clone {}
impl<O: Iterator<Item = Obstacle> + Clone> Obstacles for O {}

impl<O: Obstacles> Space<'_, O> {
    /// How much of the horizontal move `by` is free.
    #[inline(always)]
    pub fn sweep_x(&self, body: Rect, by: i64) -> i64 {
        let walled =
            |column| lines(body.top, body.bottom).any(|row| self.terrain.tile(column, row) == Tile::Solid);
        let free = sweep_grid(body.left, body.right, by, walled);
        let in_the_way = self.obstacles.clone().filter(|it| !it.one_way && it.area.shares_rows(body));
        in_the_way.fold(free, |free, it| stop_at(free, it.area.right - body.left, it.area.left - body.right))
    }

    /// How much of the vertical move `by` is free.
    #[inline(always)]
    pub fn sweep_y(&self, body: Rect, by: i64) -> i64 {
        let stops = |tile| tile == Tile::Solid || (tile == Tile::OneWay && by > 0);
        let floored = |row| lines(body.left, body.right).any(|column| stops(self.terrain.tile(column, row)));
        let free = sweep_grid(body.top, body.bottom, by, floored);
        let in_the_way =
            self.obstacles.clone().filter(|it| (by > 0 || !it.one_way) && it.area.shares_columns(body));
        in_the_way.fold(free, |free, it| stop_at(free, it.area.bottom - body.top, it.area.top - body.bottom))
    }

    /// How much of `by` is free, going sideways first.
    #[inline(always)]
    pub fn sweep(&self, body: Rect, by: Point) -> Point {
        let x = if by.x == 0 { 0 } else { self.sweep_x(body, by.x) };
        let y = if by.y == 0 { 0 } else { self.sweep_y(body.shifted(Point::new(x, 0)), by.y) };
        Point::new(x, y)
    }
}

/// Moves the span `low..high` by `by`, through each line of cells that it newly enters, up to a blocked one.
#[inline(always)]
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
