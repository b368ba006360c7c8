//! Reads and sets the cells of a document's tile layers.

use crate::change::Change;
use crate::{Area, Cell, Document, Plane};

impl Document {
    fn cells(&self, layer: usize) -> &[u32] {
        self.level_file().layers[layer].cells()
    }

    /// 0 for an empty cell, and outside the map.
    pub fn tile_at(&self, plane: Plane, cell: Cell) -> u32 {
        self.tile_in(self.layer_of(plane), cell)
    }

    pub(crate) fn tile_in(&self, layer: usize, cell: Cell) -> u32 {
        let width = i64::from(self.level_file().size.0);
        let index = self.bounds().contains(cell).then(|| (cell.1 * width + cell.0) as usize);
        index.and_then(|index| self.cells(layer).get(index).copied()).unwrap_or(0)
    }

    /// Sets every cell of the area.
    pub fn paint(&mut self, plane: Plane, area: Area, id: u32) {
        self.paint_on(self.layer_of(plane), area, id);
    }

    /// A layer that is hidden or locked stays as it is.
    pub(crate) fn paint_on(&mut self, layer: usize, area: Area, id: u32) {
        if self.is_editable(layer) {
            self.tilesets.know(id, self.level_file().layers[layer].collides());
            self.set_cells(layer, area, id);
        }
    }

    pub(crate) fn set_cells(&mut self, layer: usize, area: Area, id: u32) {
        let area = area.shared_with(self.window.unwrap_or(self.bounds()));
        let Some(Area { first, last }) = area.filter(|_| !self.cells(layer).is_empty()) else { return };
        for row in first.1..=last.1 {
            let start = (row * i64::from(self.level_file().size.0)) as usize;
            let (mut index, end) = (start + first.0 as usize, start + last.0 as usize + 1);
            while let Some(run) = self.cells(layer)[index..end].chunk_by(|a, b| a == b).next() {
                let (count, differs) = (run.len(), run[0] != id);
                if differs {
                    self.apply(Change::Cells { layer, first: index as u32, count: count as u32, id });
                }
                index += count;
            }
        }
    }

    /// Replaces the tile at `from`, and all the same ones that touch it by a side.
    pub fn flood(&mut self, plane: Plane, from: Cell, id: u32) {
        self.flood_on(self.layer_of(plane), from, id);
    }

    /// Gives each stretch of a row that it has filled.
    pub(crate) fn flood_on(&mut self, layer: usize, from: Cell, id: u32) -> Vec<Area> {
        let (old, width, mut filled) =
            (self.tile_in(layer, from), self.level_file().size.0 as usize, Vec::new());
        let can_start = old != id && self.bounds().contains(from) && self.is_editable(layer);
        let mut seeds = Vec::from_iter(can_start.then_some((from.0 as usize, from.1 as usize)));
        self.tilesets.know(id, self.level_file().layers[layer].collides());
        while let Some((x, y)) = seeds.pop() {
            let row_at = |y: usize| self.cells(layer).chunks(width).nth(y);
            let Some(row) = row_at(y).filter(|row| row[x] == old) else { continue };
            let left = row[..x].iter().rposition(|cell| *cell != old).map_or(0, |wall| wall + 1);
            let right = row[x..].iter().position(|cell| *cell != old).map_or(width, |wall| x + wall);
            for (y, row) in [y.wrapping_sub(1), y + 1].into_iter().filter_map(|y| Some((y, row_at(y)?))) {
                let starts = (left..right).filter(|&x| row[x] == old && (x == left || row[x - 1] != old));
                seeds.extend(starts.map(|x| (x, y)));
            }
            let stretch = Area::between((left as i64, y as i64), (right as i64 - 1, y as i64));
            self.set_cells(layer, stretch, id);
            filled.push(stretch);
        }
        filled
    }
}
