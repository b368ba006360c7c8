//! How far each cell of a level is from an exit, round the walls, with no gravity and no doors.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::{Level, ObjectKind, Point, Terrain, Tile};

/// They are worked out at their first use, which only several players make.
#[derive(Clone, Default)]
pub(crate) struct ExitDistances(OnceLock<Arc<[u32]>>);

impl ExitDistances {
    /// In cells. `level` must be the same at each call.
    pub fn at(&self, level: &Level, feet: Point) -> u32 {
        self.0.get_or_init(|| flood(level).into())[index_at(level.terrain(), feet)]
    }
}

/// They follow from the rest of their level.
impl PartialEq for ExitDistances {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ExitDistances {}

impl fmt::Debug for ExitDistances {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("ExitDistances")
    }
}

fn index_at(terrain: &Terrain, feet: Point) -> usize {
    let (column, row) = feet.standing_cell();
    (row.clamp(0, terrain.height() - 1) * terrain.width() + column.clamp(0, terrain.width() - 1)) as usize
}

fn flood(level: &Level) -> Vec<u32> {
    let terrain = level.terrain();
    let (width, height) = (terrain.width(), terrain.height());
    let exits = level.objects().iter().filter(|object| object.kind == ObjectKind::Exit);
    let mut front: VecDeque<usize> = exits.map(|exit| index_at(terrain, exit.area.feet())).collect();
    let mut distances = vec![u32::MAX; (width * height) as usize];
    front.iter().for_each(|&exit| distances[exit] = 0);
    while let Some(index) = front.pop_front() {
        let (column, row) = (index as i64 % width, index as i64 / width);
        for (x, y) in [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)] {
            let is_open =
                (0..width).contains(&x) && (0..height).contains(&y) && terrain.tile(x, y) != Tile::Solid;
            let next = (y * width + x) as usize;
            if is_open && distances[next] == u32::MAX {
                distances[next] = distances[index] + 1;
                front.push_back(next);
            }
        }
    }
    distances
}
