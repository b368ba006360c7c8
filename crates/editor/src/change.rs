//! The smallest edits. Each holds only what it touches, and swaps that with the level file: applied twice, it is undone.

use std::sync::Arc;

use gambade_content::{Content, FileLayer, LevelFile};
use gambade_files::settings::JsonObject;
use serde_json::Value;

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    /// A run of cells that were all alike and become all alike.
    Cells {
        layer: usize,
        first: u32,
        count: u32,
        id: u32,
    },
    /// With an object, puts it in at `index`. Without, takes that one out.
    Presence {
        layer: usize,
        index: usize,
        object: Option<Box<JsonObject>>,
    },
    Object {
        layer: usize,
        index: usize,
        object: Box<JsonObject>,
    },
    /// One of the map's own fields. `None` is its absence.
    Field {
        name: &'static str,
        value: Option<Box<Value>>,
    },
    /// With a layer, puts it in at `index`. Without, takes that one out.
    Layer {
        index: usize,
        layer: Option<Box<FileLayer>>,
    },
    LayerFields {
        layer: usize,
        fields: Box<JsonObject>,
    },
    /// The first `by` of these layers go to their end.
    Order {
        first: usize,
        count: usize,
        by: usize,
    },
    /// The bottom left corner stays put. The cells that it cuts off must be empty.
    Size(u32, u32),
}

impl Change {
    /// Whether the tilesets must be read again, or their tiles learnt for a layer that now collides.
    pub fn any_bears_on_tilesets(changes: &[Self]) -> bool {
        let bears = |it: &Self| {
            matches!(it, Self::Field { name: "tilesets", .. } | Self::Layer { .. } | Self::LayerFields { .. })
        };
        changes.iter().any(bears)
    }

    pub fn swap(&mut self, level_file: &mut LevelFile) {
        match self {
            Self::Cells { layer, first, count, id } => {
                let Content::Tiles(cells) = &mut level_file.layers[*layer].content else { return };
                let run = &mut Arc::make_mut(cells)[*first as usize..][..*count as usize];
                let old = run[0];
                run.fill(std::mem::replace(id, old));
            }
            Self::Presence { layer, index, object } => {
                let Content::Objects(objects) = &mut level_file.layers[*layer].content else { return };
                match object.take() {
                    Some(object) => objects.insert(*index, *object),
                    None => *object = Some(Box::new(objects.remove(*index))),
                }
            }
            Self::Object { layer, index, object } => {
                let Content::Objects(objects) = &mut level_file.layers[*layer].content else { return };
                std::mem::swap(&mut objects[*index], object);
            }
            Self::Field { name, value } => {
                *value = match value.take() {
                    Some(new) => level_file.fields.insert((*name).to_owned(), *new).map(Box::new),
                    None => level_file.fields.shift_remove(*name).map(Box::new),
                }
            }
            Self::Layer { index, layer } => match layer.take() {
                Some(layer) => level_file.layers.insert(*index, *layer),
                None => *layer = Some(Box::new(level_file.layers.remove(*index))),
            },
            Self::LayerFields { layer, fields } => {
                std::mem::swap(&mut level_file.layers[*layer].fields, fields)
            }
            Self::Order { first, count, by } => {
                level_file.layers[*first..][..*count].rotate_left(*by);
                *by = *count - *by;
            }
            Self::Size(width, height) => {
                let (old, new) = (level_file.size, (*width, *height));
                for layer in &mut level_file.layers {
                    let Content::Tiles(cells) = &mut layer.content else { continue };
                    let (mut resized, shared) =
                        (vec![0; new.0 as usize * new.1 as usize], old.0.min(new.0) as usize);
                    for (to, from) in resized.rchunks_mut(new.0 as usize).zip(cells.rchunks(old.0 as usize)) {
                        to[..shared].copy_from_slice(&from[..shared]);
                    }
                    *cells = Arc::new(resized);
                }
                (level_file.size, (*width, *height)) = (new, old);
            }
        }
    }
}
