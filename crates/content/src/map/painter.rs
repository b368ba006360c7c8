//! Turns each layer of a file into cells that the game draws, as Tiled shows it.

use gambade_core::Tile;
use gambade_files::settings::JsonObject;
use serde_json::Value;

use super::collage::Collage;
use crate::layers::LayerStyle;
use crate::shape::{Shape, tile_of};
use crate::{Class, Content, FileLayer, LevelFile, Tilesets};

pub struct Painter<'a> {
    file: &'a LevelFile,
    tilesets: &'a mut Tilesets,
    /// Left, top, width and height, in cells.
    part: [i64; 4],
    collage: Collage,
}

impl<'a> Painter<'a> {
    pub fn new(file: &'a LevelFile, tilesets: &'a mut Tilesets, part: [u32; 4]) -> Self {
        Self { file, tilesets, part: part.map(i64::from), collage: Collage::new(part, file.cell) }
    }

    /// Whether something was left out, as it passed a limit.
    pub fn is_cut_short(&self) -> bool {
        self.collage.is_cut_short
    }

    /// How the part collides, row by row. Where layers overlap, the one in front counts.
    pub fn terrain(&mut self) -> Vec<Tile> {
        let mut tiles = vec![Tile::Empty; (self.part[2] * self.part[3]) as usize];
        for layer in self.file.layers.iter().filter(|layer| layer.collides()) {
            for (first, ids) in runs(layer.cells(), self.file.size, self.part, (0, 0)) {
                match self.tilesets.know(ids[0], true).1 {
                    Tile::Empty => {}
                    tile => tiles[first..][..ids.len()].fill(tile),
                }
            }
        }
        tiles
    }

    /// The index of each cell's look. Empty if the layer has nothing to draw.
    pub fn paint(&mut self, layer: &FileLayer, style: LayerStyle) -> Vec<u32> {
        let mut cells = Vec::new();
        match &layer.content {
            _ if !style.shows => {}
            Content::Tiles(_) => cells = self.paint_tiles(layer, style),
            Content::Objects(objects) => self.paint_objects(objects, layer, style),
            Content::Other => self.paint_image(layer, style),
            Content::Group => {}
        }
        self.collage.paste_on(&mut cells, self.tilesets);
        cells
    }

    fn paint_tiles(&mut self, layer: &FileLayer, style: LayerStyle) -> Vec<u32> {
        let (cell, collides) = ((f64::from(self.file.cell.0), f64::from(self.file.cell.1)), layer.collides());
        let offset = if collides { (0.0, 0.0) } else { style.offset };
        let whole = |pixels: f64, cell: f64| i64::from((pixels / cell).round() as i32);
        let shift = (whole(offset.0, cell.0), whole(offset.1, cell.1));
        let is_plain = style.tint == LayerStyle::PLAIN.tint
            && offset == (shift.0 as f64 * cell.0, shift.1 as f64 * cell.1);
        let mut cells = vec![0; (self.part[2] * self.part[3]) as usize];
        for (first, ids) in runs(layer.cells(), self.file.size, self.part, shift) {
            let (look, _) = self.tilesets.know(ids[0], collides);
            if self.tilesets.drawing(ids[0]).is_none_or(|drawing| is_plain && drawing.fits) {
                cells[first..][..ids.len()].fill(look);
            }
        }
        if !is_plain || self.tilesets.overhang > 0 {
            self.paint_off_the_grid(layer, LayerStyle { offset, ..style }, shift, is_plain);
        }
        cells
    }

    fn paint_off_the_grid(
        &mut self,
        layer: &FileLayer,
        style: LayerStyle,
        shift: (i64, i64),
        is_plain: bool,
    ) {
        let ([left, top, width, height], margin, file) = (self.part, self.tilesets.overhang + 1, self.file);
        let order = file.fields.get("renderorder").and_then(Value::as_str).unwrap_or_default();
        let lines = |first: i64, count: i64, size: u32, is_reversed: bool| {
            let lines = (first - margin).max(0)..(first + count + margin).min(size.into());
            if is_reversed { lines.rev().collect::<Vec<i64>>() } else { lines.collect() }
        };
        let columns = lines(left - shift.0, width, file.size.0, order.starts_with("left"));
        for row in lines(top - shift.1, height, file.size.1, order.ends_with("up")) {
            for &column in &columns {
                let id = layer.cells()[(row * i64::from(file.size.0) + column) as usize];
                let Some(drawing) = Some(id).filter(|id| *id != 0).and_then(|id| self.tilesets.drawing(id))
                else {
                    continue;
                };
                let index = (row + shift.1 - top) * width + column + shift.0 - left;
                // One that fits its cell must still cover what was drawn there before it.
                if !is_plain || !drawing.fits || self.collage.covers(index as usize) {
                    let origin = (
                        column as f64 * f64::from(file.cell.0) + style.offset.0,
                        row as f64 * f64::from(file.cell.1) + style.offset.1,
                    );
                    self.collage.stamp(Shape { origin, ..drawing.shape }, style.tint, &drawing.cutout);
                }
            }
        }
    }

    /// The tile objects that are only scenery. The game has its own art for those of its classes.
    fn paint_objects(&mut self, objects: &[JsonObject], layer: &FileLayer, style: LayerStyle) {
        let is_ours =
            |object: &JsonObject| object.get("type").and_then(Value::as_str).and_then(Class::named).is_some();
        let with_tiles = objects
            .iter()
            .filter(|it| !is_ours(it) && (it.contains_key("gid") || it.contains_key("template")));
        let mut scenery: Vec<JsonObject> =
            with_tiles.map(|it| self.tilesets.completed(self.file.resolved(it))).collect();
        scenery.retain(|it| {
            Class::named(&self.tilesets.class_of_object(it)).is_none()
                && it.get("visible") != Some(&false.into())
        });
        if layer.fields.get("draworder") != Some(&"index".into()) {
            let depth = |object: &JsonObject| object.get("y").and_then(Value::as_f64).unwrap_or(0.0);
            scenery.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
        }
        for object in &scenery {
            if let Some(drawing) = tile_of(object).and_then(|id| self.tilesets.drawing(id))
                && let Some(shape) = Shape::of(object, style.offset, self.tilesets)
            {
                self.collage.stamp(shape, style.tint, &drawing.cutout);
            }
        }
    }

    fn paint_image(&mut self, layer: &FileLayer, style: LayerStyle) {
        let Some(cutout) = self.tilesets.image_of(layer) else { return };
        let at = |name, offset: f64| layer.number(name).unwrap_or(0.0) + offset;
        let (own, all) = (
            Shape::upright((at("x", style.offset.0), at("y", style.offset.1)), cutout.size()),
            self.collage.area(),
        );
        let [across, down] = ["repeatx", "repeaty"].map(|name| layer.fields.get(name) == Some(&true.into()));
        let [wide, tall] = [across, down].map(|repeats| if repeats { all } else { own });
        let (shape, locate) =
            (Shape::upright((wide.origin.0, tall.origin.1), (wide.size.0, tall.size.1)), own.locator());
        self.collage.draw(shape, style.tint, |(x, y)| {
            let (x, y) = locate((shape.origin.0 + x * shape.size.0, shape.origin.1 + y * shape.size.1));
            let wrap = |along: f64, repeats: bool| if repeats { along.rem_euclid(1.0) } else { along };
            cutout.pixel((wrap(x, across), wrap(y, down)))
        });
    }
}

/// Each run of like cells that falls in `part` once the layer is shifted, with its index there.
fn runs(
    cells: &[u32],
    size: (u32, u32),
    part: [i64; 4],
    shift: (i64, i64),
) -> impl Iterator<Item = (usize, &[u32])> {
    let ([left, top, width, height], size) = (part, (i64::from(size.0), i64::from(size.1)));
    let [from, to] = [left, left + width].map(|column| (column - shift.0).clamp(0, size.0));
    ((top - shift.1).max(0)..(top + height - shift.1).min(size.1)).flat_map(move |row| {
        let first = ((row + shift.1 - top) * width + from + shift.0 - left) as usize;
        let ids = &cells[(row * size.0 + from) as usize..(row * size.0 + to) as usize];
        ids.chunk_by(|a, b| a == b)
            .scan(first, |next, run| Some((std::mem::replace(next, *next + run.len()), run)))
    })
}
