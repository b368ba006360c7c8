//! The grid of tiles that collides.

use crate::geometry::line;
use crate::{PIXEL, Rect, TILE};

/// How one cell treats the hero.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tile {
    /// Air.
    #[default]
    Empty,
    /// Stops the hero from every side.
    Solid,
    /// Stops only a fall.
    OneWay,
    /// Kills.
    Spikes,
}

/// Where the tips of spikes point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Pointing {
    Up,
    Down,
    Left,
    Right,
}

impl Pointing {
    /// Away from the floor, or else the ceiling, or else a wall. `solid` takes an offset in cells.
    pub fn away_from(solid: impl Fn(i64, i64) -> bool) -> Self {
        let bases = [(0, 1, Self::Up), (0, -1, Self::Down), (-1, 0, Self::Right), (1, 0, Self::Left)];
        bases.into_iter().find(|&(x, y, _)| solid(x, y)).map_or(Self::Up, |(.., pointing)| pointing)
    }
}

/// A level's colliding tiles. Beyond its sides is wall, and above and below it is air.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Terrain {
    width: i64,
    height: i64,
    tiles: Vec<Tile>,
}

impl Terrain {
    /// Takes the tiles row by row. An incomplete last row is ignored.
    pub fn new(width: u32, tiles: Vec<Tile>) -> Self {
        let height = tiles.len().checked_div(width as usize).unwrap_or(0);
        Self { width: width.into(), height: height as i64, tiles }
    }

    /// In tiles.
    pub fn width(&self) -> i64 {
        self.width
    }

    /// In tiles.
    pub fn height(&self) -> i64 {
        self.height
    }

    /// The tile of any cell, inside the level or not.
    pub fn tile(&self, column: i64, row: i64) -> Tile {
        if !(0..self.width).contains(&column) {
            Tile::Solid
        } else if (0..self.height).contains(&row) {
            self.tiles[(row * self.width + column) as usize]
        } else {
            Tile::Empty
        }
    }

    /// Whether any part of `body` is inside a solid tile.
    pub fn blocks(&self, body: Rect) -> bool {
        body.cells().any(|(column, row)| self.tile(column, row) == Tile::Solid)
    }

    /// Whether `body` touches spikes.
    pub(crate) fn hurts(&self, body: Rect) -> bool {
        body.cells().any(|(column, row)| {
            self.tile(column, row) == Tile::Spikes && self.sharp_part(column, row).overlaps(body)
        })
    }

    /// How far something can drop before a tile of any kind stops it, up to `most` tiles.
    pub(crate) fn drop_under(&self, area: Rect, most: i64) -> i64 {
        let (first, column) = (line(area.bottom + TILE - 1), line(area.feet().x));
        let row = (first..first + most).find(|&row| self.tile(column, row) != Tile::Empty);
        row.unwrap_or(first + most) * TILE - area.bottom
    }

    /// Only the base of spikes hurts, so that a near miss is a miss.
    fn sharp_part(&self, column: i64, row: i64) -> Rect {
        const HARMLESS: i64 = TILE - 6 * PIXEL;
        let mut sharp = Rect::of_cell(column, row).grown(-PIXEL);
        match Pointing::away_from(|x, y| self.tile(column + x, row + y) == Tile::Solid) {
            Pointing::Up => sharp.top += HARMLESS,
            Pointing::Down => sharp.bottom -= HARMLESS,
            Pointing::Left => sharp.left += HARMLESS,
            Pointing::Right => sharp.right -= HARMLESS,
        }
        sharp
    }
}
