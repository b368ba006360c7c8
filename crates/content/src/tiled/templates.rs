//! Reads the object templates that a map names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gambade_files::settings::JsonObject;
use gambade_files::{Budget, Problem, from_value};
use serde_json::Value;

use super::imports::{FILE_WEIGHT, Imports};
use super::old;
use crate::FileLayer;
use crate::level_file::Template;
use crate::tilesets::ID_BITS;

/// Each template is compared with each of these.
const MOST_TILESETS_TRIED: usize = 256;

pub fn read(
    path: &Path,
    map: &JsonObject,
    layers: &[FileLayer],
    imports: &Imports,
    budget: &mut Budget,
) -> Result<BTreeMap<String, Template>, Problem> {
    let mut templates = BTreeMap::new();
    for reference in layers.iter().flat_map(FileLayer::template_references) {
        if !templates.contains_key(reference) {
            let before = budget.left();
            let read = imports.read(path, reference, budget);
            let parse = |(file, part): (PathBuf, Value)| {
                let mut object: JsonObject = from_value(&file, "object", &part["object"])?;
                old::list_properties(&mut object);
                if let Some(id) = tile_in_map(path, map, &file, &part, imports) {
                    object.insert("gid".into(), id.into());
                }
                Ok(object)
            };
            let (object, fault) = match read.and_then(parse) {
                Ok(object) => (object, None),
                Err(problem) => (Default::default(), Some(imports.excuse(problem)?)),
            };
            let weight = before - budget.left() - FILE_WEIGHT;
            templates.insert(reference.to_owned(), Template { object, weight, fault });
        }
    }
    Ok(templates)
}

/// A template numbers its tile by its own tileset. This gives the id, with its flips, that the tile has in the map.
fn tile_in_map(
    path: &Path,
    map: &JsonObject,
    file: &Path,
    template: &Value,
    imports: &Imports,
) -> Option<u32> {
    let whole = |value: &Value| u32::try_from(value.as_u64()?).ok();
    let (id, own) = (whole(&template["object"]["gid"])?, &template["tileset"]);
    let local = (id & ID_BITS).checked_sub(whole(&own["firstgid"])?)?;
    let source = imports.resolve(file, own["source"].as_str()?);
    let is_same = |set: &&Value| set["source"].as_str().is_some_and(|it| imports.resolve(path, it) == source);
    let in_map = map.get("tilesets")?.as_array()?.iter().take(MOST_TILESETS_TRIED).find(is_same)?;
    Some(id & !ID_BITS | whole(&in_map["firstgid"])?.checked_add(local)? & ID_BITS)
}
