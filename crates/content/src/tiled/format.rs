//! The parts of Tiled's JSON format that the game reads. Field names are Tiled's.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{CELL_LIMIT, LAYER_LIMIT, OBJECT_LIMIT};

#[derive(Deserialize)]
pub struct MapFile {
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub orientation: Option<String>,
    #[serde(default)]
    pub infinite: bool,
    pub layers: Bounded<LayerFile, LAYER_LIMIT>,
    #[serde(default)]
    pub tilesets: Vec<TilesetFile>,
    #[serde(default)]
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LayerFile {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub visible: Option<bool>,
    pub data: Cells,
    pub objects: Bounded<ObjectFile, OBJECT_LIMIT>,
    pub layers: Vec<LayerFile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ObjectFile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub gid: Option<u32>,
    pub properties: Properties,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct TilesetFile {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: String,
    pub image: Option<String>,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub tilecount: Option<u32>,
    pub columns: u32,
    pub margin: u32,
    pub spacing: u32,
    pub tiles: Vec<TileFile>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct TileFile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub image: Option<String>,
}

/// Tiled 1.9 writes `class` where other versions write `type`.
pub fn class(kind: &str, class: &str) -> String {
    if kind.is_empty() { class } else { kind }.trim().to_lowercase()
}

#[derive(Default, Deserialize)]
pub struct Properties(Vec<Property>);

#[derive(Deserialize)]
struct Property {
    name: String,
    value: Value,
}

impl Properties {
    pub fn get(&self, name: &str) -> Option<&Value> {
        let found = self.0.iter().find(|property| property.name.trim().eq_ignore_ascii_case(name));
        found.map(|property| &property.value)
    }

    /// `None` if it is missing or blank.
    pub fn text(&self, name: &str) -> Option<String> {
        let text = self
            .get(name)
            .map(|value| value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into()));
        text.filter(|text| !text.is_empty())
    }
}

/// A list that keeps at most `LIMIT` items, and only counts the rest.
pub struct Bounded<T, const LIMIT: usize> {
    pub items: Vec<T>,
    pub count: usize,
}

impl<T, const LIMIT: usize> Default for Bounded<T, LIMIT> {
    fn default() -> Self {
        Self { items: Vec::new(), count: 0 }
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Bounded<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        struct List<T, const LIMIT: usize>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for List<T, LIMIT> {
            type Value = Bounded<T, LIMIT>;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("a list")
            }

            fn visit_seq<S: SeqAccess<'de>>(self, mut list: S) -> Result<Self::Value, S::Error> {
                let mut items = Vec::new();
                while items.len() < LIMIT {
                    match list.next_element()? {
                        Some(item) => items.push(item),
                        None => return Ok(Bounded { count: items.len(), items }),
                    }
                }
                let mut count = LIMIT;
                while list.next_element::<IgnoredAny>()?.is_some() {
                    count += 1;
                }
                Ok(Bounded { items, count })
            }
        }
        json.deserialize_seq(List(PhantomData))
    }
}

/// A tile layer's data.
pub enum Cells {
    Listed(Bounded<u32, CELL_LIMIT>),
    /// Base64.
    Encoded,
}

impl Default for Cells {
    fn default() -> Self {
        Self::Listed(Bounded::default())
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Self::Encoded)
    }
}

impl<'de> Visitor<'de> for Cells {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list of tile ids")
    }

    fn visit_str<E: de::Error>(self, _: &str) -> Result<Self, E> {
        Ok(Self::Encoded)
    }

    fn visit_seq<S: SeqAccess<'de>>(self, list: S) -> Result<Self, S::Error> {
        Bounded::deserialize(SeqAccessDeserializer::new(list)).map(Self::Listed)
    }
}
