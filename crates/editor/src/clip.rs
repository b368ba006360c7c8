//! Tiles and objects together: copied, pasted, moved and flipped.

use std::collections::HashMap;
use std::path::PathBuf;

use gambade_content::{property, set_property};
use gambade_core::{Point, Rect, TILE};
use gambade_files::settings::JsonObject;
use serde_json::Value;

use crate::objects::{add_to, tidy};
use crate::{Area, Cell, Document, Plane};

/// The properties that name another object.
const LINKS: [&str; 2] = ["door", "path"];

/// A copy of part of a level, which can go into any level.
#[derive(Debug, Clone)]
pub struct Clip {
    /// It starts at cell 0, 0.
    pub area: Area,
    layers: Vec<ClipLayer>,
    /// What its ids mean. In a level with other tilesets, the built-in tile that is most like each stands in.
    tilesets: (PathBuf, Option<Value>),
    /// The size of a cell, in its objects' pixels.
    cell: (u32, u32),
    stand_ins: HashMap<(u32, bool), usize>,
    /// Each with its place in the clip, in sub-pixels. Its own `x` and `y` count from the clip's corner.
    objects: Vec<(JsonObject, Rect)>,
}

#[derive(Debug, Clone)]
struct ClipLayer {
    index: usize,
    name: String,
    /// Where it goes in a level that has no layer of that name.
    plane: Plane,
    /// Row by row.
    cells: Vec<u32>,
}

impl Clip {
    /// The class of each object, and its place once the clip is put at a cell.
    pub fn objects_at(&self, at: Cell) -> impl Iterator<Item = (&str, Rect)> {
        self.objects.iter().map(move |(object, area)| {
            let class = object.get("type").and_then(Value::as_str).unwrap_or_default();
            (class, area.shifted(Point::new(at.0 * TILE, at.1 * TILE)))
        })
    }

    /// For another level, where the id of a door or a path that was left behind would be some other object's.
    pub fn unlinked(mut self) -> Self {
        let ids: Vec<Value> =
            self.objects.iter().filter_map(|(object, _)| object.get("id").cloned()).collect();
        for (object, _) in &mut self.objects {
            for link in LINKS {
                if property(object, link).is_some_and(|id| !ids.contains(id)) {
                    set_property(object, link, "object", 0.into());
                }
            }
        }
        self
    }
}

impl Document {
    fn meaning_of_ids(&self) -> (PathBuf, Option<Value>) {
        (
            self.level_file().path.parent().map(Into::into).unwrap_or_default(),
            self.level_file().fields.get("tilesets").cloned(),
        )
    }

    /// With no `tiles`, only the objects are taken.
    pub(crate) fn copy(&self, area: Area, tiles: bool, objects: &[usize]) -> Clip {
        let (mut layers, mut stand_ins) = (Vec::new(), HashMap::new());
        for index in self.editable_tile_layers().into_iter().filter(|_| tiles) {
            let layer = &self.level_file().layers[index];
            let plane = if layer.collides() { Plane::Terrain } else { Plane::Scenery };
            let cells: Vec<u32> = area.rect().cells().map(|cell| self.tile_in(index, cell)).collect();
            for same in cells.chunk_by(|a, b| a == b) {
                stand_ins
                    .entry((same[0], layer.collides()))
                    .or_insert_with(|| self.nearest_built_in(same[0], plane));
            }
            layers.push(ClipLayer { index, name: layer.name().to_owned(), plane, cells });
        }
        let corner = Point::new(-area.first.0 * TILE, -area.first.1 * TILE);
        let object = |&index: &usize| {
            let (mut object, placed) = (self.object(index), &self.analysis().placed[index]);
            object.retain(|key, _| key != "class");
            object.insert("type".into(), placed.class.as_str().into());
            let (offset, cell) = (self.offset_of(placed.layer), self.level_file().cell);
            add_to(&mut object, "x", offset.0 - area.first.0 as f64 * f64::from(cell.0));
            add_to(&mut object, "y", offset.1 - area.first.1 as f64 * f64::from(cell.1));
            (object, placed.area.shifted(corner))
        };
        let (area, objects) =
            (area.shifted((-area.first.0, -area.first.1)), objects.iter().map(object).collect());
        Clip {
            area,
            layers,
            cell: self.level_file().cell,
            tilesets: self.meaning_of_ids(),
            stand_ins,
            objects,
        }
    }

    /// Empty cells of the clip leave the level as it is.
    pub(crate) fn stamp_tiles(&mut self, clip: &Clip, at: Cell) {
        let same_ids = clip.tilesets == self.meaning_of_ids();
        for ClipLayer { index, name, plane, cells } in &clip.layers {
            let layers = &self.level_file().layers;
            let namesakes = (0..layers.len()).filter(|&it| layers[it].cells_if_named(name.trim()).is_some());
            let (layer, plane) =
                (namesakes.max_by_key(|it| it == index).unwrap_or(self.layer_of(*plane)), *plane);
            for (row, y) in cells.chunks(clip.area.last.0 as usize + 1).zip(at.1..) {
                let mut x = at.0;
                for same in row.chunk_by(|a, b| a == b) {
                    if same[0] != 0 {
                        let id = if same_ids {
                            same[0]
                        } else {
                            self.tile_id(clip.stand_ins[&(same[0], plane == Plane::Terrain)])
                        };
                        self.paint_on(layer, Area::between((x, y), (x + same.len() as i64 - 1, y)), id);
                    }
                    x += same.len() as i64;
                }
            }
        }
    }

    /// Objects get new ids, and one that was copied with its door or its path is linked to the new one.
    pub(crate) fn paste(&mut self, clip: &Clip, at: Cell, object_layer: usize) {
        self.stamp_tiles(clip, at);
        if clip.objects.is_empty() || !self.is_editable(object_layer) {
            return;
        }
        let (first_id, same_ids, cell) = (
            self.reserve_ids(clip.objects.len() as u32),
            clip.tilesets == self.meaning_of_ids(),
            self.level_file().cell,
        );
        for ((object, area), index) in clip.objects.iter().zip(0..) {
            let (mut object, area) = (object.clone(), area.shifted(Point::new(at.0 * TILE, at.1 * TILE)));
            if clip.cell == cell && (same_ids || !object.contains_key("gid")) {
                add_to(&mut object, "x", at.0 as f64 * f64::from(cell.0));
                add_to(&mut object, "y", at.1 as f64 * f64::from(cell.1));
            } else {
                make_plain(&mut object, area, (clip.cell, cell));
            }
            for link in LINKS {
                let is_linked = |id| clip.objects.iter().position(|(other, _)| other.get("id") == Some(id));
                if let Some(index) = property(&object, link).and_then(is_linked) {
                    set_property(&mut object, link, "object", first_id.saturating_add(index as u32).into());
                }
            }
            if area.overlaps(self.bounds().rect()) {
                self.add(object_layer, object, first_id.saturating_add(index));
            }
        }
    }

    pub(crate) fn clear_tiles(&mut self, area: Area) {
        self.editable_tile_layers().into_iter().for_each(|layer| self.paint_on(layer, area, 0));
    }

    pub(crate) fn flip_tiles(&mut self, area: Area, across: bool) {
        let (mut clip, width) = (self.copy(area, true, &[]), (area.last.0 - area.first.0 + 1) as usize);
        for ClipLayer { cells, .. } in &mut clip.layers {
            // Reversing all of it turns it half round. Reversing each row mirrors that back across.
            if !across {
                cells.reverse();
            }
            cells.chunks_mut(width).for_each(<[u32]>::reverse);
            cells.iter_mut().filter(|id| **id != 0).for_each(|id| *id = self.tilesets.flipped(*id, across));
        }
        self.clear_tiles(area);
        self.stamp_tiles(&clip, area.first);
    }
}

/// Has an object fill `area` with no tile of its own, in a level whose cells may have another size.
fn make_plain(object: &mut JsonObject, area: Rect, (old, new): ((u32, u32), (u32, u32))) {
    let is_path = object["type"] == "path";
    object.retain(|key, _| {
        key != "gid" && (is_path || !["polygon", "polyline", "rotation"].contains(&key.as_str()))
    });
    let area = if is_path { Rect::standing(area.feet(), 0, 0) } else { area };
    let place = [
        ("x", area.left, new.0),
        ("y", area.top, new.1),
        ("width", area.right - area.left, new.0),
        ("height", area.bottom - area.top, new.1),
    ];
    object.extend(place.map(|(name, length, pixels)| {
        (name.to_owned(), tidy(length as f64 * f64::from(pixels) / TILE as f64))
    }));
    let lines = object
        .iter_mut()
        .filter(|(key, _)| key.starts_with("poly"))
        .filter_map(|(_, line)| line.as_array_mut());
    for corner in lines.flatten().filter(|corner| corner.is_object()) {
        for (axis, old, new) in [("x", old.0, new.0), ("y", old.1, new.1)] {
            corner[axis] = tidy(corner[axis].as_f64().unwrap_or(0.0) * f64::from(new) / f64::from(old));
        }
    }
}
