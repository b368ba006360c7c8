//! Several tiles that are painted at once.

use crate::{Area, Cell, Document};

/// A block of tiles, which repeats over whatever it is painted on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stamp {
    width: i64,
    ids: Vec<u32>,
}

impl Stamp {
    /// From rows of `width` ids, in which 0 leaves a cell as it is. `None` unless they make a block with a tile in it.
    pub fn new(width: usize, ids: Vec<u32>) -> Option<Self> {
        (ids.iter().any(|id| *id != 0) && ids.len().is_multiple_of(width))
            .then_some(Self { width: width as i64, ids })
    }

    pub(crate) fn single(id: u32) -> Self {
        Self { width: 1, ids: vec![id] }
    }

    pub(crate) fn first(&self) -> u32 {
        self.ids.iter().copied().find(|id| *id != 0).unwrap_or(0)
    }

    fn height(&self) -> i64 {
        self.ids.len() as i64 / self.width
    }

    /// The repeat that holds `cell`, when one begins at `origin`.
    pub(crate) fn block_at(&self, origin: Cell, cell: Cell) -> Area {
        let first = (
            cell.0 - (cell.0 - origin.0).rem_euclid(self.width),
            cell.1 - (cell.1 - origin.1).rem_euclid(self.height()),
        );
        Area { first, last: (first.0 + self.width - 1, first.1 + self.height() - 1) }
    }

    pub(crate) fn paint(&self, document: &mut Document, layer: usize, area: Area, origin: Cell) {
        if let [id] = self.ids[..] {
            return document.paint_on(layer, area, id);
        }
        let Some(area) = area.shared_with(document.window.unwrap_or(document.bounds())) else { return };
        for (x, y) in area.rect().cells() {
            let index =
                (y - origin.1).rem_euclid(self.height()) * self.width + (x - origin.0).rem_euclid(self.width);
            match self.ids[index as usize] {
                0 => {}
                id => document.paint_on(layer, Area::between((x, y), (x, y)), id),
            }
        }
    }

    pub(crate) fn flood(&self, document: &mut Document, layer: usize, from: Cell) {
        // The block may hold the tile that it replaces, so the region is first marked with another.
        let is_marked = self.ids.len() > 1 && document.tile_in(layer, from) == self.first();
        let filled = document.flood_on(layer, from, if is_marked { 0 } else { self.first() });
        for stretch in filled.into_iter().filter(|_| self.ids.len() > 1) {
            self.paint(document, layer, stretch, from);
        }
    }
}
