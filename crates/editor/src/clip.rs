//! Tiles and objects together: copied, pasted, moved and flipped.

use std::collections::HashMap;
use std::path::PathBuf;

use gambade_content::{property, set_property};
use gambade_core::{Rect, TILE};
use gambade_files::settings::JsonObject;
use serde_json::Value;

use crate::objects::tidy;
use crate::{Area, Cell, Document, Plane};

/// The properties that name another object.
const LINKS: [&str; 2] = ["door", "path"];

/// A copy of part of a level, which can go into any level.
#[derive(Debug, Clone)]
pub struct Clip {
    /// It starts at cell 0, 0.
    pub area: Area,
    /// Each plane's cells, row by row.
    planes: [Vec<u32>; 3],
    /// What its ids mean. In a level with other tilesets, the built-in tile that is most like each stands in.
    tilesets: (PathBuf, Option<Value>),
    stand_ins: HashMap<(u32, bool), usize>,
    /// Each with its place in the clip, in sub-pixels.
    objects: Vec<(JsonObject, Rect)>,
}

impl Clip {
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
        let cells = |plane| {
            area.rect().cells().filter(|_| tiles).map(|cell| self.tile_at(plane, cell)).collect::<Vec<_>>()
        };
        let (planes, mut stand_ins) = (Plane::ALL.map(cells), HashMap::new());
        for (plane, cells) in Plane::ALL.into_iter().zip(&planes) {
            for same in cells.chunk_by(|a, b| a == b) {
                stand_ins
                    .entry((same[0], plane == Plane::Terrain))
                    .or_insert_with(|| self.nearest_built_in(same[0], plane));
            }
        }
        let corner = gambade_core::Point::new(-area.first.0 * TILE, -area.first.1 * TILE);
        let object = |&index: &usize| {
            let (mut object, placed) = (self.object(index), &self.analysis().placed[index]);
            object.retain(|key, _| key != "class");
            object.insert("type".into(), placed.class.as_str().into());
            (object, placed.area.shifted(corner))
        };
        let (area, objects) =
            (area.shifted((-area.first.0, -area.first.1)), objects.iter().map(object).collect());
        Clip { area, planes, tilesets: self.meaning_of_ids(), stand_ins, objects }
    }

    /// Empty cells of the clip leave the level as it is.
    pub(crate) fn stamp_tiles(&mut self, clip: &Clip, at: Cell) {
        let same_ids = clip.tilesets == self.meaning_of_ids();
        for (plane, cells) in Plane::ALL.into_iter().zip(&clip.planes) {
            for (row, y) in cells.chunks(clip.area.last.0 as usize + 1).zip(at.1..) {
                let mut x = at.0;
                for same in row.chunk_by(|a, b| a == b) {
                    if same[0] != 0 {
                        let id = if same_ids {
                            same[0]
                        } else {
                            self.tile_id(clip.stand_ins[&(same[0], plane == Plane::Terrain)])
                        };
                        self.paint(plane, Area::between((x, y), (x + same.len() as i64 - 1, y)), id);
                    }
                    x += same.len() as i64;
                }
            }
        }
    }

    /// Objects get new ids, and one that was copied with its door or its path is linked to the new one.
    pub(crate) fn paste(&mut self, clip: &Clip, at: Cell) {
        self.stamp_tiles(clip, at);
        if clip.objects.is_empty() {
            return;
        }
        let (first_id, same_ids, cell) = (
            self.reserve_ids(clip.objects.len() as u32),
            clip.tilesets == self.meaning_of_ids(),
            self.level_file().cell,
        );
        for ((object, area), index) in clip.objects.iter().zip(0..) {
            let (mut object, area) =
                (object.clone(), area.shifted(gambade_core::Point::new(at.0 * TILE, at.1 * TILE)));
            object.retain(|key, _| key != "gid" || same_ids);
            let y = if object.contains_key("gid") { area.bottom } else { area.top };
            let place = [
                ("x", area.left, cell.0),
                ("y", y, cell.1),
                ("width", area.right - area.left, cell.0),
                ("height", area.bottom - area.top, cell.1),
            ];
            object.extend(place.map(|(name, length, pixels)| {
                (name.to_owned(), tidy(length as f64 * f64::from(pixels) / TILE as f64))
            }));
            for link in LINKS {
                let is_linked = |id| clip.objects.iter().position(|(other, _)| other.get("id") == Some(id));
                if let Some(index) = property(&object, link).and_then(is_linked) {
                    set_property(&mut object, link, "object", first_id.saturating_add(index as u32).into());
                }
            }
            if area.overlaps(self.bounds().rect()) {
                self.add(object, first_id.saturating_add(index));
            }
        }
    }

    pub(crate) fn clear_tiles(&mut self, area: Area) {
        Plane::ALL.into_iter().for_each(|plane| self.paint(plane, area, 0));
    }

    pub(crate) fn flip_tiles(&mut self, area: Area, across: bool) {
        let (mut clip, width) = (self.copy(area, true, &[]), (area.last.0 - area.first.0 + 1) as usize);
        for cells in &mut clip.planes {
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
