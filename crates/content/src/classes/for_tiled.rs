//! The files that teach the game's tiles and classes to Tiled.

use std::path::Path;

use gambade_files::{Problem, write_atomic};
use serde_json::{Value, json};

use super::{Class, TILE_CLASSES};
use crate::{Pack, Picture};

/// The tileset whose tiles stand for the classes of objects.
pub const OBJECT_TILESET: &str = "gambade-objects";
/// Of each of its tiles. Each side of a new object divides it, so that Tiled stretches the picture evenly.
const SIDE: usize = 96;
const COLUMNS: usize = 8;

/// By its name. The image of such a tileset is written beside each level.
pub fn is_built_in_tileset(name: &Value) -> bool {
    name == "gambade" || name == OBJECT_TILESET
}

pub fn built_in_tileset() -> Value {
    let count = TILE_CLASSES.len();
    json!({
        "name": "gambade", "image": "gambade.png", "imagewidth": 16 * count, "imageheight": 16, "columns": count,
        "tilecount": count, "tilewidth": 16, "tileheight": 16, "margin": 0, "spacing": 0, "tiles": tiles(TILE_CLASSES),
    })
}

pub fn object_tileset() -> Value {
    let (count, tiles) = (Class::all().count(), tiles(Class::all().map(|class| class.name)));
    json!({
        "name": OBJECT_TILESET, "image": "gambade-objects.png", "imagewidth": SIDE * COLUMNS,
        "imageheight": SIDE * count.div_ceil(COLUMNS), "columns": COLUMNS, "tilecount": count, "tilewidth": SIDE,
        "tileheight": SIDE, "margin": 0, "spacing": 0, "tiles": tiles,
    })
}

fn tiles(classes: impl IntoIterator<Item = &'static str>) -> Value {
    classes.into_iter().zip(0..).map(|(class, id)| json!({"id": id, "type": class})).collect()
}

fn object_sheet() -> Vec<u8> {
    let art = Pack::built_in().art;
    let icon = |class: Class| {
        art.frame("object", class.name, u32::from(class.name == "platform")).resized(SIDE, SIDE)
    };
    let icons: Vec<Picture> = Class::all().map(icon).collect();
    let pixel = |x, y| {
        icons.get(y / SIDE * COLUMNS + x / SIDE).map_or(0, |icon: &Picture| icon.pixel(x % SIDE, y % SIDE))
    };
    Picture::from_fn(SIDE * COLUMNS, SIDE * icons.len().div_ceil(COLUMNS), pixel).to_png()
}

/// Tiled shows a class's defaults but does not save them, so each must be what the game takes a missing one for.
fn types() -> Vec<u8> {
    let describe = |(class, id): (Class, u32)| {
        let mut members = class.defaults();
        let trips = members.as_array_mut().into_iter().flatten().filter(|member| member["name"] == "dx");
        trips.for_each(|member| member["value"] = 0.into());
        json!({"id": id, "name": class.name, "type": "class", "useAs": ["object", "tile"], "color": "#fffba43a", "members": members})
    };
    format!("{:#}\n", Class::all().zip(1..).map(describe).collect::<Value>()).into_bytes()
}

fn as_a_file(mut tileset: Value) -> Vec<u8> {
    tileset["type"] = "tileset".into();
    format!("{tileset:#}\n").into_bytes()
}

/// Writes the built-in tilesets, their images and the custom types into `folder`, where they are missing.
pub fn write_for_tiled(folder: &Path) -> Result<(), Problem> {
    let write = |name: &str, bytes: fn() -> Vec<u8>| match folder.join(name) {
        path if path.exists() => Ok(()),
        path => write_atomic(&path, &bytes()),
    };
    write("gambade.png", || include_bytes!(concat!(env!("ASSETS"), "/levels/gambade.png")).to_vec())?;
    write("gambade.tsj", || as_a_file(built_in_tileset()))?;
    write("gambade-objects.png", object_sheet)?;
    write("gambade-objects.tsj", || as_a_file(object_tileset()))?;
    write("gambade-types.json", types)
}
