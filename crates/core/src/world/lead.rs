//! Which of two places is further on in a level.

use std::collections::VecDeque;

use crate::{Level, ObjectKind, Point, Tile};

/// Whether the way to an exit is shorter from the feet at `one` than from those at `other`.
///
/// The way leads round walls, and knows no gravity and no doors.
pub(super) fn is_nearer_an_exit(level: &Level, one: Point, other: Point) -> bool {
    let terrain = level.terrain();
    let (width, height) = (terrain.width(), terrain.height());
    let cell_of = |feet: Point| {
        let (column, row) = (feet - Point::new(0, 1)).cell();
        (column.clamp(0, width - 1), row.clamp(0, height - 1))
    };
    let exits = level.objects().iter().filter(|object| object.kind == ObjectKind::Exit);
    let mut front: VecDeque<_> = exits.map(|exit| cell_of(exit.area.feet())).collect();
    let mut is_seen = vec![false; (width * height) as usize];
    while let Some((column, row)) = front.pop_front() {
        if [one, other].map(cell_of).contains(&(column, row)) {
            return cell_of(one) == (column, row);
        }
        for (x, y) in [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)] {
            let is_open =
                (0..width).contains(&x) && (0..height).contains(&y) && terrain.tile(x, y) != Tile::Solid;
            if is_open && !std::mem::replace(&mut is_seen[(y * width + x) as usize], true) {
                front.push_back((x, y));
            }
        }
    }
    false
}
