//! The parts of Tiled's JSON format that are bounded or decoded as they are read. The rest is kept as it comes.

use std::fmt;
use std::marker::PhantomData;

use gambade_files::settings::JsonObject;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{CELL_LIMIT, LAYER_LIMIT, OBJECT_LIMIT};

#[derive(Deserialize)]
pub struct MapFile {
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub layers: Bounded<LayerFile, LAYER_LIMIT>,
    #[serde(flatten)]
    pub rest: JsonObject,
}

#[derive(Deserialize)]
pub struct LayerFile {
    pub data: Option<Cells>,
    pub chunks: Option<Vec<Chunk>>,
    pub objects: Option<Bounded<JsonObject, OBJECT_LIMIT>>,
    pub layers: Option<Bounded<LayerFile, LAYER_LIMIT>>,
    #[serde(flatten)]
    pub rest: JsonObject,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Cells,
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
    /// Base64, or from XML, numbers with commas between.
    Encoded(String),
}

impl Default for Cells {
    fn default() -> Self {
        Self::Listed(Bounded::default())
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Cells {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list of tile ids")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Ok(Self::Encoded(text.to_owned()))
    }

    fn visit_seq<S: SeqAccess<'de>>(self, list: S) -> Result<Self, S::Error> {
        Bounded::deserialize(SeqAccessDeserializer::new(list)).map(Self::Listed)
    }
}
