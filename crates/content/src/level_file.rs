//! A level as its file has it. What the game does not understand is kept, and survives a save.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_core::Moves;
use gambade_files::settings::{JsonObject, word};
use gambade_files::{Budget, LEVEL_LIMIT, Problem, message, read_text, write_atomic};
use serde_json::{Value, json};

use crate::tiled::Imports;
use crate::{built_in, classes, tiled};

/// A finite, orthogonal Tiled map.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LevelFile {
    /// The file that its references to tilesets, images and templates start from.
    pub path: PathBuf,
    /// In cells.
    pub size: (u32, u32),
    /// One cell's size, in the map's own pixels.
    pub cell: (u32, u32),
    /// All of the map's other fields.
    pub fields: JsonObject,
    /// From back to front. A group is followed by what it holds.
    pub layers: Vec<FileLayer>,
    /// Each template that is used, by its reference.
    pub(crate) templates: BTreeMap<String, Template>,
    pub(crate) imports: Imports,
    /// The themes that it may name. `None` for the adventure's.
    pub(crate) themes: Option<Arc<[String]>>,
    /// The charms that its chests may hold, likewise.
    pub(crate) charms: Option<Arc<[String]>>,
    /// `None` in a replay of the first release, which also knew none of the later classes.
    pub(crate) moves: Option<Moves>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Template {
    pub object: JsonObject,
    /// What a [`Budget`] charged for it.
    pub weight: usize,
    /// Why it could not be read, if this is only a stand-in.
    pub fault: Option<Problem>,
}

/// One layer of any kind.
#[derive(Debug, Clone, PartialEq)]
pub struct FileLayer {
    /// All but its content.
    pub fields: JsonObject,
    /// How many groups it is in.
    pub depth: usize,
    /// What it holds.
    pub content: Content,
}

/// What a layer holds.
#[derive(Debug, Clone, PartialEq)]
pub enum Content {
    /// Tile ids with their flips, row by row. They are shared, so that a copy for another thread is quick.
    Tiles(Arc<Vec<u32>>),
    /// As the file has them.
    Objects(Vec<JsonObject>),
    /// The deeper layers that follow it.
    Group,
    /// An image layer, or a kind that is not known.
    Other,
}

impl FileLayer {
    /// Its name.
    pub fn name(&self) -> &str {
        self.fields.get("name").and_then(Value::as_str).unwrap_or_default()
    }

    /// One for each of its objects that has a template.
    pub(crate) fn template_references(&self) -> impl Iterator<Item = &str> {
        let objects = if let Content::Objects(objects) = &self.content { &objects[..] } else { &[] };
        objects.iter().filter_map(|object| object.get("template")?.as_str())
    }

    /// Its cells, if it is a tile layer of this name, in any case.
    pub fn cells_if_named(&self, name: &str) -> Option<&[u32]> {
        let Content::Tiles(cells) = &self.content else { return None };
        self.name().trim().eq_ignore_ascii_case(name).then_some(cells)
    }
}

/// The value of a map's or an object's custom property.
pub fn property<'a>(owner: &'a JsonObject, name: &str) -> Option<&'a Value> {
    owner.get("properties")?.as_array()?.iter().find(|entry| is_named(entry, name))?.get("value")
}

/// Sets a custom property, of the Tiled type `kind`.
pub fn set_property(owner: &mut JsonObject, name: &str, kind: &str, value: Value) {
    let mut list = owner.get("properties").and_then(Value::as_array).cloned().unwrap_or_default();
    let entry = json!({"name": name, "type": kind, "value": value});
    match list.iter_mut().find(|entry| is_named(entry, name)) {
        Some(old) => *old = entry,
        None => list.push(entry),
    }
    owner.insert("properties".into(), list.into());
}

/// Its own come first, and so win.
pub(crate) fn inherit_properties(owner: &mut JsonObject, inherited: &Value) {
    let lists = [owner.get("properties"), Some(inherited)].into_iter().flatten().filter_map(Value::as_array);
    let all: Value = lists.flatten().cloned().collect();
    owner.insert("properties".into(), all);
}

fn is_named(entry: &Value, name: &str) -> bool {
    entry["name"].as_str().is_some_and(|found| found.trim().eq_ignore_ascii_case(name))
}

impl LevelFile {
    /// Loads a `.tmj` or `.tmx` file, or the built-in level that has this id.
    pub fn open(name: &Path) -> Result<Self, Problem> {
        match built_in::level(name) {
            Some(text) => Self::parse(name, text),
            None => Self::parse(name, &read_text(name, LEVEL_LIMIT)?),
        }
    }

    /// Loads the text of the file `path`.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        tiled::read(path, text, Imports::Required)
    }

    /// Loads a file whose tilesets or templates may have gone. Each is then a fault, and has a stand-in.
    pub fn open_with_stand_ins(path: &Path) -> Result<Self, Problem> {
        tiled::read(path, &read_text(path, LEVEL_LIMIT)?, Imports::Optional)
    }

    /// A map with no layer and no tileset, that would be saved at `path`.
    pub fn blank(path: &Path, width: u32, height: u32) -> Self {
        let fields = json!({
            "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
            "tilesets": [], "properties": [{"name": "gambade_version", "type": "int", "value": tiled::VERSION}, {"name": "talents", "type": "bool", "value": true}],
        });
        let (fields, (layers, templates)) =
            (fields.as_object().cloned().unwrap_or_default(), Default::default());
        Self {
            path: path.to_owned(),
            size: (width, height),
            cell: (16, 16),
            fields,
            layers,
            templates,
            imports: Imports::Required,
            themes: None,
            charms: None,
            moves: Some(built_in::moves()),
        }
    }

    /// The property `theme`, which may name none that exists. Empty if it has none.
    pub fn theme(&self) -> String {
        property(&self.fields, "theme").and_then(word).unwrap_or_default()
    }

    /// Adds the built-in tileset, with its tiles numbered from `first_id`.
    pub fn add_built_in_tileset(&mut self, first_id: u32) {
        let (mut tileset, mut all) = (classes::built_in_tileset(), self.tilesets().to_vec());
        tileset["firstgid"] = first_id.into();
        all.push(tileset);
        self.fields.insert("tilesets".into(), all.into());
    }

    /// The tileset that has Tiled show objects with their pictures, as a map would embed it.
    pub fn object_tileset(first_id: u32) -> Value {
        let mut tileset = classes::object_tileset();
        tileset["firstgid"] = first_id.into();
        tileset
    }

    /// How its file would name this other file.
    pub fn reference_to(&self, file: &Path) -> String {
        tiled::reference_to(file, &self.path)
    }

    /// As the file has them.
    pub fn tilesets(&self) -> &[Value] {
        self.fields.get("tilesets").and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    /// Each object gets a copy of its template.
    pub(crate) fn inherited_weight(&self) -> usize {
        let references = self.layers.iter().flat_map(FileLayer::template_references);
        references.filter_map(|reference| self.templates.get(reference)).map(|template| template.weight).sum()
    }

    /// An object with all that it inherits from its template.
    pub fn resolved(&self, object: &JsonObject) -> JsonObject {
        let template = object
            .get("template")
            .and_then(Value::as_str)
            .and_then(|reference| self.templates.get(reference));
        let Some(mut merged) = template.map(|template| template.object.clone()) else {
            return object.clone();
        };
        let inherited = merged.remove("properties").unwrap_or_default();
        merged.extend(object.clone().into_iter().filter(|(key, value)| key != "template" && *value != ""));
        inherit_properties(&mut merged, &inherited);
        merged
    }

    /// The text of the `.tmj` file that it would be at `path`, with its references still leading where they did.
    pub fn text_at(&self, path: &Path) -> String {
        tiled::write(self, path)
    }

    /// Saves it as `.tmj`, and returns the text. One that could not be read back is refused.
    ///
    /// If it uses the built-in tileset, Tiled's files go beside it.
    pub fn save(&self, path: &Path) -> Result<String, Problem> {
        let text = self.text_at(path);
        if text.len() as u64 > LEVEL_LIMIT {
            return Err(Problem::new(path, message!("file-too-large", limit = LEVEL_LIMIT >> 20)));
        }
        let mut budget = Budget::default();
        tiled::weigh(path, &text, &mut budget)?;
        budget.spend(path, self.inherited_weight())?;
        if self.tilesets().iter().any(|tileset| classes::is_built_in_tileset(&tileset["name"])) {
            classes::write_for_tiled(&tiled::real_folder(path))?;
        }
        write_atomic(path, text.as_bytes()).map(|()| text)
    }
}
