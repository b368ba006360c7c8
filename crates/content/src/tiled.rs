//! Reads Tiled's JSON maps.

mod format;
mod objects;
mod tilesets;

use std::path::Path;

use gambade_core::{Terrain, Tile};
use gambade_files::settings::{check_version, choice};
use gambade_files::{Message, Problem, message, parse_json};

use crate::{Layer, Map, Theme};
use format::{Cells, LayerFile, MapFile, Properties};
use tilesets::Tilesets;

const VERSION: u32 = 1;
const CELL_LIMIT: usize = 4_194_304;
const LAYER_LIMIT: usize = 32;
const OBJECT_LIMIT: usize = 100_000;

pub(crate) fn load(path: &Path, text: &str) -> Result<Map, Problem> {
    let refuse = |cause: Message| Problem::new(path, cause);
    if text.trim_start().starts_with('<') {
        return Err(refuse(message!("level-is-xml")));
    }
    let file: MapFile = parse_json(path, text)?;
    check_version(path, file.properties.get("gambade_version"), VERSION)?;
    check_shape(&file).map_err(refuse)?;
    let layers = flatten(&file.layers.items, true);
    if file.layers.count.max(layers.len()) > LAYER_LIMIT {
        return Err(refuse(message!("level-too-many-layers", limit = LAYER_LIMIT)));
    }
    if layers.iter().map(|(layer, _)| layer.objects.count).sum::<usize>() > OBJECT_LIMIT {
        return Err(refuse(message!("level-too-many-objects", limit = OBJECT_LIMIT)));
    }

    let mut tilesets = Tilesets::open(path, &file.tilesets)?;
    let (mut terrain, mut drawn) = (None, Vec::new());
    for &(layer, visible) in layers.iter().filter(|(layer, _)| layer.kind == "tilelayer") {
        let in_layer = |cause| Problem::in_field(path, &layer.name, cause);
        let collides = layer.name.trim().eq_ignore_ascii_case("terrain");
        if collides && terrain.is_some() {
            return Err(refuse(message!("level-two-terrains")));
        }
        let (cells, tiles) =
            tilesets.resolve(ids(layer, &file).map_err(in_layer)?, collides).map_err(in_layer)?;
        if visible || collides {
            drawn.push(Layer { cells, in_front: terrain.is_some() });
        }
        if collides {
            terrain = Some(tiles);
        }
    }
    let tiles: Vec<Tile> = terrain.ok_or_else(|| refuse(message!("level-no-terrain")))?;

    let objects: Vec<_> = layers.iter().flat_map(|(layer, _)| &layer.objects.items).collect();
    let (level, mut warnings) =
        objects::place(path, &file, Terrain::new(file.width, tiles), &objects, &tilesets)?;
    let theme = theme(&file.properties).unwrap_or_else(|cause| {
        warnings.push(Problem::in_field(path, "theme", message!("entry-default-used", cause = cause)));
        Theme::default()
    });
    let file_name = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = file.properties.text("name").unwrap_or_else(file_name);
    warnings.append(&mut tilesets.warnings);
    Ok(Map { level, name, theme, layers: drawn, looks: tilesets.looks, warnings })
}

fn check_shape(file: &MapFile) -> Result<(), Message> {
    match file {
        MapFile { orientation: Some(other), .. } if other != "orthogonal" => {
            Err(message!("level-orientation", orientation = other))
        }
        MapFile { infinite: true, .. } => Err(message!("level-infinite")),
        _ if [file.width, file.height, file.tilewidth, file.tileheight].contains(&0) => {
            Err(message!("level-no-size"))
        }
        _ if u64::from(file.width) * u64::from(file.height) > CELL_LIMIT as u64 => {
            Err(message!("level-too-many-cells", limit = CELL_LIMIT))
        }
        _ => Ok(()),
    }
}

/// Every layer that is no group, from back to front, and whether it shows.
fn flatten(layers: &[LayerFile], visible: bool) -> Vec<(&LayerFile, bool)> {
    let open = |layer| {
        let layer: &LayerFile = layer;
        let visible = visible && layer.visible.unwrap_or(true);
        if layer.kind == "group" { flatten(&layer.layers, visible) } else { vec![(layer, visible)] }
    };
    layers.iter().flat_map(open).collect()
}

fn ids<'a>(layer: &'a LayerFile, file: &MapFile) -> Result<&'a [u32], Message> {
    let expected = file.width as usize * file.height as usize;
    match &layer.data {
        Cells::Encoded => Err(message!("level-encoded")),
        Cells::Listed(ids) if ids.count > CELL_LIMIT => {
            Err(message!("level-too-many-cells", limit = CELL_LIMIT))
        }
        Cells::Listed(ids) if ids.count != expected => {
            Err(message!("level-cell-count", found = ids.count, expected = expected))
        }
        Cells::Listed(ids) => Ok(&ids.items),
    }
}

fn theme(properties: &Properties) -> Result<Theme, Message> {
    properties.get("theme").map_or(Ok(Theme::default()), |value| choice(value, &Theme::NAMED))
}
