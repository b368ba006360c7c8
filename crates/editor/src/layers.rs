//! A document's layers: which the tools use, and adding, ordering and changing them. Each edit is one step.

use std::ops::Range;
use std::sync::Arc;

use gambade_content::{COLLIDES, Content, FileLayer, LAYER_LIMIT, LevelFile, set_property};
use gambade_files::settings::JsonObject;
use gambade_files::{Message, Problem, message};
use serde_json::{Value, json};

use crate::Document;
use crate::change::Change;

/// The three tile layers that the tools paint on unless another is chosen, from back to front.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Plane {
    Backdrop,
    Scenery,
    Terrain,
}

impl Plane {
    const ALL: [Self; 3] = [Self::Backdrop, Self::Scenery, Self::Terrain];

    fn name(self) -> &'static str {
        ["backdrop", "scenery", "terrain"][self as usize]
    }
}

/// What can be switched on or off for a layer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LayerFlag {
    Shown,
    Locked,
    Collides,
}

impl LayerFlag {
    /// Its groups aside.
    pub fn is_set(self, layer: &FileLayer) -> bool {
        match self {
            Self::Shown => layer.fields.get("visible") != Some(&false.into()),
            Self::Locked => layer.fields.get("locked") == Some(&true.into()),
            Self::Collides => layer.collides(),
        }
    }
}

fn has_objects(layer: &FileLayer) -> bool {
    matches!(layer.content, Content::Objects(_))
}

/// With the number that the next one after it gets.
fn new_layer(level_file: &LevelFile, name: &str, for_objects: bool) -> Result<(FileLayer, Value), Message> {
    if level_file.layers.len() >= LAYER_LIMIT {
        return Err(message!("editor-no-room-for-layer", name = name, limit = LAYER_LIMIT));
    }
    let ids = level_file.layers.iter().filter_map(|layer| layer.fields.get("id")?.as_u64()?.checked_add(1));
    let id = ids.chain(level_file.fields.get("nextlayerid").and_then(Value::as_u64)).fold(1, u64::max);
    let (kind, content) = match for_objects {
        true => ("objectgroup", Content::Objects(Vec::new())),
        false => (
            "tilelayer",
            Content::Tiles(Arc::new(vec![0; level_file.size.0 as usize * level_file.size.1 as usize])),
        ),
    };
    let fields = json!({"id": id, "name": name, "type": kind, "visible": true, "opacity": 1, "x": 0, "y": 0});
    let fields = fields.as_object().cloned().unwrap_or_default();
    Ok((FileLayer { fields, depth: 0, content }, id.saturating_add(1).into()))
}

/// A map whose maker has chosen which layers collide is taken to have all that it needs.
pub(crate) fn add_missing(level_file: &mut LevelFile) -> Result<(), Problem> {
    let is_arranged =
        level_file.layers.iter().any(|it| it.collides() != it.cells_if_named("terrain").is_some());
    let has = |plane: Plane| {
        is_arranged || level_file.layers.iter().any(|it| it.cells_if_named(plane.name()).is_some())
    };
    let planes = Plane::ALL.into_iter().rev().filter(|plane| !has(*plane)).map(Plane::name);
    let missing: Vec<&str> =
        planes.chain((!level_file.layers.iter().any(has_objects)).then_some("objects")).collect();
    for name in missing {
        let made = new_layer(level_file, name, name == "objects");
        let (layer, next_id) = made.map_err(|cause| Problem::new(&level_file.path, cause))?;
        let index = if ["terrain", "objects"].contains(&name) { level_file.layers.len() } else { 0 };
        level_file.layers.insert(index, layer);
        level_file.fields.insert("nextlayerid".into(), next_id);
    }
    Ok(())
}

impl Document {
    fn layers(&self) -> &[FileLayer] {
        &self.level_file().layers
    }

    /// The tile layer of the plane's name, or else the one that is most like it.
    pub(crate) fn layer_of(&self, plane: Plane) -> usize {
        let likeness = |index: &usize| {
            let layer = &self.layers()[*index];
            let is_named = layer.cells_if_named(plane.name()).is_some();
            (!layer.cells().is_empty(), layer.collides() == (plane == Plane::Terrain), is_named)
        };
        (0..self.layers().len()).rev().max_by_key(likeness).unwrap_or(0)
    }

    /// Where new objects go, unless another is chosen: the last that can take them.
    pub(crate) fn object_layer(&self) -> usize {
        let fitness = |index: &usize| (has_objects(&self.layers()[*index]), self.is_editable(*index));
        (0..self.layers().len()).max_by_key(fitness).unwrap_or(0)
    }

    /// Whether it and its groups are shown and not locked.
    pub fn is_editable(&self, layer: usize) -> bool {
        let mut depth = self.layers()[layer].depth + 1;
        let mut with_groups = self.layers()[..=layer].iter().rev().filter(|it| {
            let is_outer = it.depth < depth;
            depth = depth.min(it.depth);
            is_outer
        });
        with_groups.all(|it| LayerFlag::Shown.is_set(it) && !LayerFlag::Locked.is_set(it))
    }

    /// The tile layers that the tools may change, from back to front.
    pub(crate) fn editable_tile_layers(&self) -> Vec<usize> {
        (0..self.layers().len())
            .filter(|&it| !self.layers()[it].cells().is_empty() && self.is_editable(it))
            .collect()
    }

    /// The layer with all that it holds.
    fn span(&self, layer: usize) -> Range<usize> {
        let inside = self.layers()[layer + 1..].iter().take_while(|it| it.depth > self.layers()[layer].depth);
        layer..layer + 1 + inside.count()
    }

    /// Adds one in front of the layer `behind`, and gives its index.
    pub fn add_layer(&mut self, behind: usize, name: &str, for_objects: bool) -> Result<usize, Message> {
        let (layer, next_id) = new_layer(self.level_file(), name, for_objects)?;
        let (index, depth) = (self.span(behind).end, self.layers()[behind].depth);
        self.apply(Change::Layer { index, layer: Some(Box::new(FileLayer { depth, ..layer })) });
        self.apply(Change::Field { name: "nextlayerid", value: Some(Box::new(next_id)) });
        self.end_step();
        Ok(index)
    }

    /// A group goes with all that it holds. One tile layer and one object layer must stay.
    pub fn remove_layer(&mut self, layer: usize) -> Result<(), Message> {
        let span = self.span(layer);
        let others = || self.layers()[..span.start].iter().chain(&self.layers()[span.end..]);
        if !others().any(has_objects) || others().all(|it| it.cells().is_empty()) {
            return Err(message!("editor-last-layer"));
        }
        span.rev().for_each(|index| self.apply(Change::Layer { index, layer: None }));
        self.end_step();
        Ok(())
    }

    /// Swaps it with the next of its group, in front or else behind. Gives its index.
    pub fn move_layer(&mut self, layer: usize, forward: bool) -> usize {
        let (own, depth) = (self.span(layer), self.layers()[layer].depth);
        let neighbour = match forward {
            true => Some(own.end).filter(|&next| next < self.layers().len()),
            false => self.layers()[..layer].iter().rposition(|it| it.depth <= depth),
        };
        let Some(other) = neighbour.filter(|&it| self.layers()[it].depth == depth).map(|it| self.span(it))
        else {
            return layer;
        };
        let (back, front) = if forward { (&own, &other) } else { (&other, &own) };
        self.apply(Change::Order { first: back.start, count: back.len() + front.len(), by: back.len() });
        self.end_step();
        if forward { layer + other.len() } else { other.start }
    }

    /// It collides as it did, whatever the name.
    pub fn rename_layer(&mut self, layer: usize, name: &str) {
        let (was_colliding, has_tiles) =
            (self.layers()[layer].collides(), !self.layers()[layer].cells().is_empty());
        self.edit_layer(layer, |fields| {
            fields.insert("name".into(), name.into());
            if has_tiles && was_colliding != name.trim().eq_ignore_ascii_case("terrain") {
                set_property(fields, COLLIDES, "bool", was_colliding.into());
            }
        });
    }

    /// Switches one of its flags on or off.
    pub fn set_layer_flag(&mut self, layer: usize, flag: LayerFlag, is_on: bool) {
        self.edit_layer(layer, |fields| match flag {
            LayerFlag::Shown => _ = fields.insert("visible".into(), is_on.into()),
            LayerFlag::Locked => _ = fields.insert("locked".into(), is_on.into()),
            LayerFlag::Collides => set_property(fields, COLLIDES, "bool", is_on.into()),
        });
    }

    fn edit_layer(&mut self, layer: usize, edit: impl FnOnce(&mut JsonObject)) {
        let mut fields = Box::new(self.layers()[layer].fields.clone());
        edit(&mut fields);
        self.apply(Change::LayerFields { layer, fields });
        self.end_step();
    }
}
