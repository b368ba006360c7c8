//! A level being edited, with its history. Every edit goes through [`Document::apply`].

use std::path::Path;
use std::sync::Arc;

use gambade_content::{
    CELL_LIMIT, Content, FileLayer, LevelAnalysis, LevelFile, Map, Pack, Property, TILE_CLASSES, Tilesets,
    set_property,
};
use gambade_core::battle::Rules;
use gambade_core::{Object, Rect, Tile};
use gambade_files::{Message, Problem, message};
use serde_json::{Value, json};

use crate::change::Change;

/// A column and a row. It may lie outside the map.
pub type Cell = (i64, i64);

/// The cells between two corners, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    /// From any two opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { first: (a.0.min(b.0), a.1.min(b.1)), last: (a.0.max(b.0), a.1.max(b.1)) }
    }

    /// In sub-pixels.
    pub fn rect(self) -> Rect {
        Rect::of_cell(self.first.0, self.first.1).union(Rect::of_cell(self.last.0, self.last.1))
    }

    /// Whether the cell is in it.
    pub fn contains(self, (x, y): Cell) -> bool {
        (self.first.0..=self.last.0).contains(&x) && (self.first.1..=self.last.1).contains(&y)
    }

    /// The same area, moved.
    pub fn shifted(self, (x, y): Cell) -> Self {
        Self { first: (self.first.0 + x, self.first.1 + y), last: (self.last.0 + x, self.last.1 + y) }
    }
}

/// The three tile layers that the tools paint on, from back to front.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Plane {
    Backdrop,
    Scenery,
    Terrain,
}

impl Plane {
    pub(crate) const ALL: [Self; 3] = [Self::Backdrop, Self::Scenery, Self::Terrain];

    fn name(self) -> &'static str {
        ["backdrop", "scenery", "terrain"][self as usize]
    }
}

/// The level file, what the game makes of it, and every step that led to it.
#[derive(Debug)]
pub struct Document {
    level_file: LevelFile,
    pub(crate) tilesets: Tilesets,
    rules: Arc<Rules>,
    analysis: LevelAnalysis,
    /// The index of each plane's layer, and of the layer that new objects go to.
    planes: [usize; 3],
    pub(crate) object_layer: usize,
    /// Each with a number that no other step has.
    done: Vec<(u64, Vec<Change>)>,
    undone: Vec<(u64, Vec<Change>)>,
    /// The step under way.
    open: Vec<Change>,
    /// The number of the step at which it was last saved.
    saved: Option<u64>,
    revision: u64,
}

impl Document {
    /// A small level with a floor, a start and an exit, that would be saved at `path`.
    pub fn new(path: &Path, rules: Arc<Rules>) -> Self {
        let mut document =
            Self::open(LevelFile::blank(path, 60, 23), rules).expect("a blank draft names no other file");
        document.paint(Plane::Terrain, Area::between((0, 19), (59, 22)), document.tile_id(0));
        document.place("start", (8, 18));
        document.place("exit", (28, 18));
        document.end_step();
        document.done.clear();
        document
    }

    /// Has it go by this pack's rules and themes. That is no edit.
    pub fn follow_pack(&mut self, pack: &Pack) {
        self.rules = pack.rules().clone();
        pack.lend_names(&mut self.level_file);
        self.analysis = LevelAnalysis::of(&self.level_file, &self.tilesets, Some(&self.rules));
    }

    /// Adds the built-in tileset and any of the layers that the tools need.
    pub fn open(mut level_file: LevelFile, rules: Arc<Rules>) -> Result<Self, Problem> {
        let mut tilesets = Tilesets::open(&level_file)?;
        if tilesets.built_in().is_none() {
            level_file.add_built_in_tileset(tilesets.first_free_id());
            tilesets = Tilesets::open(&level_file)?;
        }
        let rank_of = |level_file: &LevelFile, plane: Plane| {
            level_file.layers.iter().position(|layer| layer.cells_if_named(plane.name()).is_some())
        };
        for plane in Plane::ALL.into_iter().rev() {
            if rank_of(&level_file, plane).is_none() {
                let cells = Content::Tiles(Arc::new(vec![
                    0;
                    level_file.size.0 as usize
                        * level_file.size.1 as usize
                ]));
                let index = if plane == Plane::Terrain { level_file.layers.len() } else { 0 };
                add_layer(&mut level_file, index, plane.name(), "tilelayer", cells)?;
            }
        }
        let is_plain = |layer: &FileLayer| {
            layer.depth == 0 && !["offsetx", "offsety"].iter().any(|key| layer.fields.contains_key(*key))
        };
        let found = level_file
            .layers
            .iter()
            .rposition(|layer| matches!(layer.content, Content::Objects(_)) && is_plain(layer));
        let object_layer = found.unwrap_or(level_file.layers.len());
        if found.is_none() {
            add_layer(&mut level_file, object_layer, "objects", "objectgroup", Content::Objects(Vec::new()))?;
        }
        let (planes, analysis) = (
            Plane::ALL.map(|plane| rank_of(&level_file, plane).unwrap_or(0)),
            LevelAnalysis::of(&level_file, &tilesets, Some(&rules)),
        );
        let (done, undone, open) = Default::default();
        Ok(Self {
            level_file,
            tilesets,
            rules,
            analysis,
            planes,
            object_layer,
            done,
            undone,
            open,
            saved: Some(0),
            revision: 0,
        })
    }

    /// As it would be saved.
    pub fn level_file(&self) -> &LevelFile {
        &self.level_file
    }

    /// Its objects and its faults, as of the last step that ended.
    pub fn analysis(&self) -> &LevelAnalysis {
        &self.analysis
    }

    /// Grows with every change, undone or not.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether it differs from what was last saved.
    pub fn is_modified(&self) -> bool {
        !self.open.is_empty() || self.saved != Some(self.done.last().map_or(0, |(number, _)| *number))
    }

    /// Records that a file holds it as it is now, or that none does.
    pub fn set_saved(&mut self, saved: bool) {
        self.end_step();
        self.saved = saved.then(|| self.done.last().map_or(0, |(number, _)| *number));
    }

    /// How many steps can be undone, and how many redone.
    pub fn history(&self) -> (usize, usize) {
        (self.done.len(), self.undone.len())
    }

    /// The bytes that the last step takes in the history, besides the objects that it holds.
    pub fn last_step_size(&self) -> usize {
        self.done.last().map_or(0, |(_, changes)| size_of_val(&changes[..]))
    }

    pub(crate) fn apply(&mut self, mut change: Change) {
        change.swap(&mut self.level_file);
        self.open.push(change);
        self.revision += 1;
    }

    /// Makes one step of all the changes since the last call.
    pub fn end_step(&mut self) {
        if !self.open.is_empty() {
            self.open.shrink_to_fit();
            self.done.push((self.revision, std::mem::take(&mut self.open)));
            self.undone.clear();
            self.reanalyse();
        }
    }

    pub(crate) fn reanalyse(&mut self) {
        self.analysis = LevelAnalysis::of(&self.level_file, &self.tilesets, Some(&self.rules));
    }

    /// Takes the last step back, if there is one.
    pub fn undo(&mut self) {
        self.end_step();
        let step = self.done.pop().map(|step| self.turn_round(step));
        self.undone.extend(step);
    }

    /// Takes the last undone step again, if there is one.
    pub fn redo(&mut self) {
        self.end_step();
        let step = self.undone.pop().map(|step| self.turn_round(step));
        self.done.extend(step);
    }

    fn turn_round(&mut self, (number, mut changes): (u64, Vec<Change>)) -> (u64, Vec<Change>) {
        changes.reverse();
        changes.iter_mut().for_each(|change| change.swap(&mut self.level_file));
        self.revision += 1;
        self.reanalyse();
        (number, changes)
    }

    /// The whole map.
    pub fn bounds(&self) -> Area {
        Area {
            first: (0, 0),
            last: (i64::from(self.level_file.size.0) - 1, i64::from(self.level_file.size.1) - 1),
        }
    }

    /// The part of an area that is on the map.
    pub fn clip(&self, Area { first, last }: Area) -> Option<Area> {
        let end = self.bounds().last;
        let clipped =
            Area { first: (first.0.max(0), first.1.max(0)), last: (last.0.min(end.0), last.1.min(end.1)) };
        clipped.contains(clipped.first).then_some(clipped)
    }

    /// The id of a built-in tile, by its index in [`TILE_CLASSES`].
    pub fn tile_id(&self, index: usize) -> u32 {
        self.tilesets.built_in().unwrap_or(1) + index as u32
    }

    /// The built-in tile that is most like this one, by its index.
    pub fn nearest_built_in(&self, id: u32, plane: Plane) -> usize {
        let class = self.tilesets.class_of(id);
        TILE_CLASSES.iter().position(|known| *known == class).unwrap_or(if plane == Plane::Terrain {
            0
        } else {
            3
        })
    }

    fn cells(&self, layer: usize) -> &[u32] {
        if let Content::Tiles(cells) = &self.level_file.layers[layer].content { cells } else { &[] }
    }

    /// 0 for an empty cell, and outside the map.
    pub fn tile_at(&self, plane: Plane, cell: Cell) -> u32 {
        self.tile_in(self.planes[plane as usize], cell)
    }

    fn tile_in(&self, layer: usize, cell: Cell) -> u32 {
        let index = self
            .bounds()
            .contains(cell)
            .then(|| (cell.1 * i64::from(self.level_file.size.0) + cell.0) as usize);
        index.and_then(|index| self.cells(layer).get(index).copied()).unwrap_or(0)
    }

    /// All that show but the terrain, a map's own included, from front to back.
    fn scenery_layers(&self) -> Vec<usize> {
        let shown = self
            .level_file
            .placed_layers()
            .enumerate()
            .filter(|(_, (_, shows, _))| *shows)
            .map(|(index, _)| index);
        let mut layers: Vec<usize> =
            shown.filter(|&layer| layer != self.planes[Plane::Terrain as usize]).collect();
        layers.reverse();
        layers
    }

    /// The frontmost tile that does not collide.
    pub(crate) fn scenery_at(&self, cell: Cell) -> Option<u32> {
        self.scenery_layers().into_iter().map(|layer| self.tile_in(layer, cell)).find(|id| *id != 0)
    }

    pub(crate) fn clear_scenery(&mut self, area: Area) {
        self.scenery_layers().into_iter().for_each(|layer| self.paint_layer(layer, area, 0));
    }

    /// Sets every cell of the area.
    pub fn paint(&mut self, plane: Plane, area: Area, id: u32) {
        self.tilesets.know(id, plane == Plane::Terrain);
        self.paint_layer(self.planes[plane as usize], area, id);
    }

    fn paint_layer(&mut self, layer: usize, area: Area, id: u32) {
        let Some(Area { first, last }) = self.clip(area).filter(|_| !self.cells(layer).is_empty()) else {
            return;
        };
        for row in first.1..=last.1 {
            let start = (row * i64::from(self.level_file.size.0)) as usize;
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
        let (old, layer, width) =
            (self.tile_at(plane, from), self.planes[plane as usize], self.level_file.size.0 as usize);
        let mut seeds: Vec<(usize, usize)> = (old != id && self.bounds().contains(from))
            .then_some((from.0 as usize, from.1 as usize))
            .into_iter()
            .collect();
        while let Some((x, y)) = seeds.pop() {
            let row_at = |y: usize| self.cells(layer).chunks(width).nth(y);
            let Some(row) = row_at(y).filter(|row| row[x] == old) else { continue };
            let left = row[..x].iter().rposition(|cell| *cell != old).map_or(0, |wall| wall + 1);
            let right = row[x..].iter().position(|cell| *cell != old).map_or(width, |wall| x + wall);
            for (y, row) in [y.wrapping_sub(1), y + 1].into_iter().filter_map(|y| Some((y, row_at(y)?))) {
                seeds.extend(
                    (left..right)
                        .filter(|&x| row[x] == old && (x == left || row[x - 1] != old))
                        .map(|x| (x, y)),
                );
            }
            self.paint(plane, Area::between((left as i64, y as i64), (right as i64 - 1, y as i64)), id);
        }
    }

    /// Changes the size as one step. The bottom left corner stays put, and objects that end outside go.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), Message> {
        if width == 0 || height == 0 || u64::from(width) * u64::from(height) > CELL_LIMIT as u64 {
            return Err(if width.min(height) == 0 {
                message!("level-no-size")
            } else {
                message!("level-too-many-cells", limit = CELL_LIMIT)
            });
        }
        let (whole, rise) = (self.bounds(), i64::from(height) - i64::from(self.level_file.size.1));
        let kept = Area { first: (0, -rise), last: (i64::from(width) - 1, whole.last.1) };
        if kept == whole {
            return Ok(());
        }
        for layer in 0..self.level_file.layers.len() {
            self.paint_layer(layer, Area { first: (width.into(), 0), ..whole }, 0);
            self.paint_layer(layer, Area { last: (whole.last.0, -rise - 1), ..whole }, 0);
        }
        (0..self.analysis.placed.len()).for_each(|object| self.shift(object, (0, rise)));
        let inside = self.objects_in(kept);
        self.remove(
            &self
                .objects_in(whole)
                .into_iter()
                .filter(|object| inside.binary_search(object).is_err())
                .collect::<Vec<_>>(),
        );
        self.apply(Change::Size(width, height));
        self.end_step();
        Ok(())
    }

    /// Sets a text property of the map, such as its name, as one step.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set_own_property(name, Property::Text, text.into());
    }

    /// Sets one of the level's properties, of any type, as one step.
    pub fn set_own_property(&mut self, name: &str, kind: Property, value: Value) {
        let mut fields = self.level_file.fields.clone();
        set_property(&mut fields, name, kind.in_tiled().0, value);
        self.apply(Change::Field { name: "properties", value: fields.remove("properties").map(Box::new) });
        self.end_step();
    }

    /// A part of the map for drawing, with `preview` painted over it. `None` if the area is off the map.
    pub fn excerpt(&mut self, area: Area, preview: Option<(Plane, Area, u32)>) -> Option<(Map, Cell)> {
        let area @ Area { first, last } = self.clip(area)?;
        let (steps, revision) = (self.open.len(), self.revision);
        if let Some((plane, painted, id)) = preview {
            let shown = Area {
                first: (painted.first.0.max(first.0), painted.first.1.max(first.1)),
                last: (painted.last.0.min(last.0), painted.last.1.min(last.1)),
            };
            self.paint(plane, shown, id);
        }
        let things: Vec<Object> =
            self.analysis.things.iter().filter(|thing| thing.area.overlaps(area.rect())).cloned().collect();
        let part = [first.0, first.1, last.0 - first.0 + 1, last.1 - first.1 + 1].map(|cells| cells as u32);
        let map = Map::cut(&self.level_file, &mut self.tilesets, &self.analysis, part, things);
        self.open.drain(steps..).rev().for_each(|mut change| change.swap(&mut self.level_file));
        self.revision = revision;
        Some((map, first))
    }

    /// Whether the terrain has nothing at that cell.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tilesets.tile(self.tile_at(Plane::Terrain, cell)) == Tile::Empty
    }
}

fn add_layer(
    level_file: &mut LevelFile,
    index: usize,
    name: &str,
    kind: &str,
    content: Content,
) -> Result<(), Problem> {
    const LAYER_LIMIT: usize = 32;
    if level_file.layers.len() == LAYER_LIMIT {
        return Err(Problem::new(
            &level_file.path,
            message!("editor-no-room-for-layer", name = name, limit = LAYER_LIMIT),
        ));
    }
    let ids = level_file.layers.iter().filter_map(|layer| layer.fields.get("id")?.as_u64()?.checked_add(1));
    let id = ids.chain(level_file.fields.get("nextlayerid").and_then(Value::as_u64)).fold(1, u64::max);
    level_file.fields.insert("nextlayerid".into(), id.saturating_add(1).into());
    let fields = json!({"id": id, "name": name, "type": kind, "visible": true, "opacity": 1, "x": 0, "y": 0});
    level_file.layers.insert(
        index,
        FileLayer { fields: fields.as_object().cloned().unwrap_or_default(), depth: 0, content },
    );
    Ok(())
}
