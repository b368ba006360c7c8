//! A level being edited, with its history. Every edit goes through [`Document::apply`].

use std::path::Path;
use std::sync::Arc;

use gambade_content::{
    CELL_LIMIT, LevelAnalysis, LevelFile, Map, Pack, Placed, Property, Tilesets, set_property,
};
use gambade_core::battle::Rules;
use gambade_core::{Object, Tile};
use gambade_files::{Message, Problem, message};
use serde_json::Value;

use crate::change::Change;
use crate::history::History;
use crate::objects::home;
use crate::{Area, Cell, Plane, layers, tilesets};

/// The level file, what the game makes of it, and every step that led to it.
#[derive(Debug)]
pub struct Document {
    level_file: LevelFile,
    pub(crate) tilesets: Tilesets,
    rules: Arc<Rules>,
    analysis: LevelAnalysis,
    history: History,
    /// During a preview, nothing outside it need be painted.
    pub(crate) window: Option<Area>,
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
        document.history = History::new();
        document
    }

    /// Has it go by this pack's rules and themes. That is no edit.
    pub fn follow_pack(&mut self, pack: &Pack) {
        self.rules = pack.rules().clone();
        pack.lend_names(&mut self.level_file);
        self.analysis = LevelAnalysis::of(&self.level_file, &self.tilesets, Some(&self.rules));
    }

    /// Adds the built-in tilesets and any of the layers that the tools need.
    pub fn open(mut level_file: LevelFile, rules: Arc<Rules>) -> Result<Self, Problem> {
        let tilesets = tilesets::open_with_built_in(&mut level_file)?;
        layers::add_missing(&mut level_file)?;
        let analysis = LevelAnalysis::of(&level_file, &tilesets, Some(&rules));
        Ok(Self { level_file, tilesets, rules, analysis, history: History::new(), window: None })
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
        self.history.revision()
    }

    /// Whether it differs from what was last saved.
    pub fn is_modified(&self) -> bool {
        self.history.is_modified()
    }

    /// Records that a file holds it as it is now, or that none does.
    pub fn set_saved(&mut self, saved: bool) {
        self.end_step();
        self.history.set_saved(saved);
    }

    /// How many steps can be undone, and how many redone.
    pub fn history(&self) -> (usize, usize) {
        self.history.counts()
    }

    /// The bytes that the last step takes in the history, besides the objects that it holds.
    pub fn last_step_size(&self) -> usize {
        size_of_val(self.history.last_step())
    }

    pub(crate) fn apply(&mut self, change: Change) {
        self.history.apply(change, &mut self.level_file);
    }

    /// Makes one step of all the changes since the last call.
    pub fn end_step(&mut self) {
        let rereads = self.history.end_step().map(Change::any_bears_on_tilesets);
        self.catch_up(rereads);
    }

    /// Takes the last step back, if there is one.
    pub fn undo(&mut self) {
        self.turn(true);
    }

    /// Takes the last undone step again, if there is one.
    pub fn redo(&mut self) {
        self.turn(false);
    }

    fn turn(&mut self, back: bool) {
        self.end_step();
        let rereads = self.history.turn(back, &mut self.level_file).map(Change::any_bears_on_tilesets);
        self.catch_up(rereads);
    }

    /// After a step, if there was one. A tileset whose file has gone meanwhile stays as it was read.
    fn catch_up(&mut self, rereads_tilesets: Option<bool>) {
        if rereads_tilesets == Some(true)
            && let Ok(tilesets) = Tilesets::open(&self.level_file)
        {
            self.tilesets = tilesets;
        }
        if rereads_tilesets.is_some() {
            self.reanalyse();
        }
    }

    pub(crate) fn reanalyse(&mut self) {
        self.analysis = LevelAnalysis::of(&self.level_file, &self.tilesets, Some(&self.rules));
    }

    /// The whole map.
    pub fn bounds(&self) -> Area {
        Area {
            first: (0, 0),
            last: (i64::from(self.level_file.size.0) - 1, i64::from(self.level_file.size.1) - 1),
        }
    }

    /// The part of an area that is on the map.
    pub fn clip(&self, area: Area) -> Option<Area> {
        area.shared_with(self.bounds())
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
            self.set_cells(layer, Area { first: (width.into(), 0), ..whole }, 0);
            self.set_cells(layer, Area { last: (whole.last.0, -rise - 1), ..whole }, 0);
        }
        (0..self.analysis.placed.len()).for_each(|object| self.shift(object, (0, rise)));
        let is_cut_off = |object: &usize| {
            let cell = home(&self.analysis.placed[*object]);
            whole.contains(cell) && !kept.contains(cell)
        };
        self.remove(&(0..self.analysis.placed.len()).filter(is_cut_off).collect::<Vec<_>>());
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
        self.excerpt_after(area, |document| {
            if let Some((plane, painted, id)) = preview {
                document.paint(plane, painted, id);
            }
        })
    }

    /// A part of the map as it would be after `paint`, which leaves no trace. Objects of hidden layers are left out.
    pub(crate) fn excerpt_after(&mut self, area: Area, paint: impl FnOnce(&mut Self)) -> Option<(Map, Cell)> {
        let (area @ Area { first, last }, mark) = (self.clip(area)?, self.history.mark());
        self.window = Some(area);
        paint(self);
        self.window = None;
        let shown: Vec<bool> = self.level_file.placed_layers().map(|(_, shows, _)| shows).collect();
        let is_seen = |placed: &&Placed| shown[placed.layer] && placed.area.overlaps(area.rect());
        let ids = self.analysis.placed.iter().filter(is_seen).filter_map(|placed| placed.thing);
        let things: Vec<Object> = ids.map(|id| self.analysis.things[id.0 as usize].clone()).collect();
        let part = [first.0, first.1, last.0 - first.0 + 1, last.1 - first.1 + 1].map(|cells| cells as u32);
        let map = Map::cut(&self.level_file, &mut self.tilesets, &self.analysis, part, things);
        self.history.return_to(mark, &mut self.level_file);
        Some((map, first))
    }

    /// How a cell collides.
    pub fn terrain_at(&self, cell: Cell) -> Tile {
        self.tilesets.tile_at(&self.level_file, cell)
    }

    /// Whether nothing collides at that cell.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.terrain_at(cell) == Tile::Empty
    }
}
