//! Up to version 1.1, Tiled wrote properties and tiles as objects, where later ones write lists.

use gambade_files::settings::JsonObject;
use serde_json::{Value, json};

use super::format::{LayerFile, MapFile};

pub fn renew(map: &mut MapFile) {
    list_properties(&mut map.rest);
    map.rest.get_mut("tilesets").and_then(Value::as_array_mut).into_iter().flatten().for_each(list_tiles);
    map.layers.items.iter_mut().for_each(renew_layer);
}

fn renew_layer(layer: &mut LayerFile) {
    list_properties(&mut layer.rest);
    layer.objects.iter_mut().flat_map(|objects| &mut objects.items).for_each(list_properties);
    layer.layers.iter_mut().flat_map(|inside| &mut inside.items).for_each(renew_layer);
}

pub fn list_properties(owner: &mut JsonObject) {
    let Some(Value::Object(properties)) = owner.get("properties").cloned() else { return };
    let types = owner.shift_remove("propertytypes").unwrap_or_default();
    let entry = |(name, value): (String, Value)| json!({"name": &name, "type": types[&name].as_str().unwrap_or("string"), "value": value});
    owner.insert("properties".into(), properties.into_iter().map(entry).collect());
}

pub fn list_tiles(tileset: &mut Value) {
    let Some(tileset) = tileset.as_object_mut() else { return };
    list_properties(tileset);
    if tileset.get("tiles").is_some_and(|tiles| !tiles.is_object()) {
        return;
    }
    let mut tiles = JsonObject::new();
    for (field, name) in [
        ("tiles", None),
        ("tileproperties", Some("properties")),
        ("tilepropertytypes", Some("propertytypes")),
    ] {
        let Some(Value::Object(by_id)) = tileset.shift_remove(field) else { continue };
        for (id, value) in by_id {
            let number = id.parse::<u32>().map_or_else(|_| json!(id), Value::from);
            let Value::Object(tile) = tiles.entry(id).or_insert(json!({"id": number})) else { continue };
            match (name, value) {
                (Some(name), value) => _ = tile.insert(name.into(), value),
                (None, Value::Object(fields)) => tile.extend(fields),
                (None, _) => {}
            }
        }
    }
    if !tiles.is_empty() {
        tiles.values_mut().filter_map(Value::as_object_mut).for_each(list_properties);
        tileset.insert("tiles".into(), tiles.into_values().collect());
    }
}
