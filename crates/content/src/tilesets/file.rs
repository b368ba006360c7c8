//! A tileset as its file has it.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::LazyLock;

use gambade_files::settings::JsonObject;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::{Class, property};

/// How many characters of a tile's property its objects inherit, which is as many as a sign shows.
const TEXT_LIMIT: usize = 500;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct TilesetFile {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: String,
    pub image: Option<String>,
    pub imagewidth: Value,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub tilecount: Option<u32>,
    pub columns: u32,
    pub margin: u32,
    pub spacing: u32,
    pub transparentcolor: Option<String>,
    pub objectalignment: Value,
    pub tileoffset: Value,
    pub tilerendersize: Value,
    pub fillmode: Value,
    pub tiles: Vec<TileFile>,
}

#[derive(Debug, Clone, Default, Deserialize)]
pub struct TileFile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    pub image: Option<String>,
    #[serde(default)]
    pub properties: Value,
    pub objectgroup: Option<IgnoredAny>,
    #[serde(default)]
    pub animation: Value,
    /// The size of its image, and the part of that which it is.
    #[serde(flatten)]
    pub rest: JsonObject,
}

impl TileFile {
    pub fn whole(&self, field: &str) -> Option<usize> {
        self.rest.get(field)?.as_u64().map(|number| number as usize)
    }

    /// Each object of the tile gets a copy, so only what some class reads is kept, and once.
    pub fn keep_known_properties(&mut self) {
        static NAMES: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
            Class::all().flat_map(|class| class.properties).map(|(name, _)| *name).collect()
        });
        let Value::Array(all) = self.properties.take() else { return };
        let owner = JsonObject::from_iter([("properties".to_owned(), all.into())]);
        let entry = |name: &&str| {
            let value = match property(&owner, name)? {
                Value::String(text) => format!("{text:.TEXT_LIMIT$}").into(),
                Value::Array(_) | Value::Object(_) => Value::Null,
                plain => plain.clone(),
            };
            Some(json!({"name": name, "value": value}))
        };
        let kept: Vec<Value> = NAMES.iter().filter_map(entry).collect();
        self.properties = if kept.is_empty() { Value::Null } else { kept.into() };
    }
}

#[derive(Debug)]
pub struct Tileset {
    pub file: TilesetFile,
    pub tiles: HashMap<u32, TileFile>,
    /// The file that holds it, beside which its images are.
    pub path: PathBuf,
}

impl Tileset {
    /// In pixels, as the file states it.
    pub fn size_of(&self, local: u32) -> (f64, f64) {
        let tile = self.tiles.get(&local).filter(|tile| tile.image.is_some());
        let side =
            |name, whole| tile.and_then(|tile| tile.whole(name).or(tile.whole(whole))).map(|it| it as f64);
        (
            side("width", "imagewidth").unwrap_or(self.file.tilewidth.into()),
            side("height", "imageheight").unwrap_or(self.file.tileheight.into()),
        )
    }

    /// How far its tiles are drawn from their place, in pixels.
    pub fn offset(&self) -> (f64, f64) {
        ["x", "y"].map(|axis| self.file.tileoffset[axis].as_f64().unwrap_or(0.0)).into()
    }

    /// Where an object's origin is in its box, from 0 to 1 across and down.
    pub fn alignment(&self) -> (f64, f64) {
        match self.file.objectalignment.as_str().unwrap_or_default() {
            "topleft" => (0.0, 0.0),
            "top" => (0.5, 0.0),
            "topright" => (1.0, 0.0),
            "left" => (0.0, 0.5),
            "center" => (0.5, 0.5),
            "right" => (1.0, 0.5),
            "bottom" => (0.5, 1.0),
            "bottomright" => (1.0, 1.0),
            _ => (0.0, 1.0),
        }
    }

    /// The tile whose picture it shows: the first frame of its animation, or else itself.
    pub fn shown(&self, local: u32) -> u32 {
        let first = self.tiles.get(&local).and_then(|tile| tile.animation[0]["tileid"].as_u64());
        first.map_or(local, |id| id as u32)
    }

    /// Left, top, width and height of a tile in its image, which has this size.
    pub fn part_of(&self, local: u32, (image_width, image_height): (usize, usize)) -> [usize; 4] {
        if let Some(tile) = self.tiles.get(&local).filter(|tile| tile.image.is_some()) {
            let side = |name, whole| tile.whole(name).filter(|side| *side > 0).unwrap_or(whole);
            let [left, top] = ["x", "y"].map(|name| tile.whole(name).unwrap_or(0));
            return [left, top, side("width", image_width), side("height", image_height)];
        }
        let TilesetFile { tilewidth, tileheight, margin, spacing, columns, .. } = self.file;
        let [width, height, margin, spacing, columns, local] =
            [tilewidth, tileheight, margin, spacing, columns, local].map(|number| number as usize);
        let fitting =
            (image_width.saturating_sub(margin) + spacing).checked_div(width + spacing).unwrap_or(1);
        let columns = if columns == 0 { fitting.max(1) } else { columns };
        let start = |index: usize, size: usize| index.saturating_mul(size + spacing).saturating_add(margin);
        [start(local % columns, width), start(local / columns, height), width, height]
    }
}
