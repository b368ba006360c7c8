//! Tiled's formats. XML is turned into the JSON model first, so there is one reader and one writer.

mod cells;
mod format;
mod imports;
mod old;
mod references;
mod templates;
mod weight;
mod write;
mod xml;

use std::path::Path;
use std::sync::Arc;

use gambade_files::settings::check_version;
use gambade_files::{Budget, Message, Place, Problem, from_value, message, parse_json};
use serde_json::Value;

use crate::{Content, FileLayer, LevelFile, built_in, property};
use format::{LayerFile, MapFile};
pub(crate) use imports::Imports;
pub(crate) use old::list_tiles;
pub(crate) use references::{real_folder, reference_to};
pub(crate) use write::write;

pub(crate) const VERSION: u32 = 1;
/// The most cells in a layer.
pub const CELL_LIMIT: usize = 4_194_304;
/// The most layers, groups included.
pub const LAYER_LIMIT: usize = 32;
/// The most objects in a level.
pub const OBJECT_LIMIT: usize = 100_000;

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

/// A tileset or a template, in either format.
fn parse_part(path: &Path, text: &str, budget: &mut Budget) -> Result<Value, Problem> {
    if is_xml(text) {
        weight::spend_on_xml(budget, path, text)?;
        xml::to_json(path, text)
    } else {
        budget.spend_on_json(path, text, |_| false)?;
        parse_json(path, text)
    }
}

/// Charges for a map in either format.
pub(crate) fn weigh(path: &Path, text: &str, budget: &mut Budget) -> Result<(), Problem> {
    if is_xml(text) {
        weight::spend_on_xml(budget, path, text)
    } else {
        budget.spend_on_json(path, text, weight::is_cells)
    }
}

pub(crate) fn read(path: &Path, text: &str, imports: Imports) -> Result<LevelFile, Problem> {
    let refuse = |cause: Message| Problem::new(path, cause);
    let mut budget = Budget::default();
    weigh(path, text, &mut budget)?;
    let file =
        if is_xml(text) { from_value(path, "", &xml::to_json(path, text)?) } else { parse_json(path, text) };
    let mut file: MapFile = file.map_err(|problem| match (&problem.place, &*problem.cause.id) {
        (Place::Whole, "json-unexpected") => refuse(message!("level-not-a-map")),
        _ => problem,
    })?;
    // A replay plays as it was recorded, and the first release ignored the old forms.
    if imports != Imports::Forbidden {
        old::renew(&mut file);
    }
    check_version(path, property(&file.rest, "gambade_version"), VERSION)?;
    if let Some(other) =
        file.rest.get("orientation").and_then(Value::as_str).filter(|name| *name != "orthogonal")
    {
        return Err(refuse(message!("level-orientation", orientation = other)));
    }
    let mut flat = Vec::new();
    let listed = file.layers.count;
    flatten(file.layers.items, 0, &mut flat);
    if listed.max(flat.len()) > LAYER_LIMIT {
        return Err(refuse(message!("level-too-many-layers", limit = LAYER_LIMIT)));
    }
    if flat.iter().flat_map(|(layer, _)| &layer.objects).map(|objects| objects.count).sum::<usize>()
        > OBJECT_LIMIT
    {
        return Err(refuse(message!("level-too-many-objects", limit = OBJECT_LIMIT)));
    }
    let chunks = flat.iter().flat_map(|(layer, _)| layer.chunks.iter().flatten());
    let frame = cells::Frame::around(chunks, file.width, file.height).map_err(refuse)?;
    if file.tilewidth == 0 || file.tileheight == 0 {
        return Err(refuse(message!("level-no-size")));
    }
    file.rest.entry("infinite").and_modify(|infinite| *infinite = false.into());
    let cell = (file.tilewidth, file.tileheight);
    let layers = flat
        .into_iter()
        .map(|(layer, depth)| settle(path, layer, depth, frame, cell))
        .collect::<Result<Vec<_>, _>>()?;
    let templates = templates::read(path, &file.rest, &layers, &imports, &mut budget)?;
    let level_file = LevelFile {
        path: path.to_owned(),
        size: (frame.width, frame.height),
        cell,
        fields: file.rest,
        layers,
        templates,
        imports,
        themes: None,
        charms: None,
        moves: Some(built_in::moves()),
    };
    budget.spend(path, level_file.inherited_weight())?;
    Ok(level_file)
}

fn flatten(layers: Vec<LayerFile>, depth: usize, flat: &mut Vec<(LayerFile, usize)>) {
    for mut layer in layers {
        let inside = layer.layers.as_mut().map(std::mem::take).unwrap_or_default();
        flat.push((layer, depth));
        // A group that was cut short is past the limit with itself counted.
        flatten(inside.items, depth + 1, flat);
    }
}

fn settle(
    path: &Path,
    mut layer: LayerFile,
    depth: usize,
    frame: cells::Frame,
    cell: (u32, u32),
) -> Result<FileLayer, Problem> {
    // An infinite map's first cell is not at zero.
    let shifts = [("x", frame.left as f64 * f64::from(cell.0)), ("y", frame.top as f64 * f64::from(cell.1))];
    let content = match layer.rest.get("type").and_then(Value::as_str) {
        Some("tilelayer") => {
            let name = layer.rest.get("name").and_then(Value::as_str).unwrap_or_default().to_owned();
            let cells = frame.fill(&mut layer).map_err(|cause| Problem::in_field(path, name, cause))?;
            layer.rest.retain(|key, _| {
                !["encoding", "compression", "width", "height", "startx", "starty"].contains(&key.as_str())
            });
            Content::Tiles(Arc::new(cells))
        }
        Some("objectgroup") => {
            let mut objects = layer.objects.map(|objects| objects.items).unwrap_or_default();
            for (axis, shift) in shifts {
                let places =
                    objects.iter_mut().filter(|_| shift != 0.0).filter_map(|object| object.get_mut(axis));
                places.for_each(|place| *place = (place.as_f64().unwrap_or(0.0) - shift).into());
            }
            Content::Objects(objects)
        }
        Some("group") => Content::Group,
        _ => {
            for (axis, shift) in shifts.into_iter().filter(|(_, shift)| *shift != 0.0) {
                let offset = layer.rest.entry(format!("offset{axis}")).or_insert(0.into());
                *offset = (offset.as_f64().unwrap_or(0.0) - shift).into();
            }
            Content::Other
        }
    };
    Ok(FileLayer { fields: layer.rest, depth, content })
}
