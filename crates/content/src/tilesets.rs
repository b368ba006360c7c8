//! From a cell's tile id to how it collides and how it looks.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use gambade_core::Tile;
use gambade_files::settings::JsonObject;
use gambade_files::{Budget, Message, Problem, from_value, message};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::tiled::{Imports, list_tiles};
use crate::{Class, Content, Decor, Fault, LevelFile, Look, Picture, Severity, property};

/// A tileset of this name is drawn with the level's theme. Its image is only for Tiled to show.
const BUILT_IN: &str = "gambade";
const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
pub(crate) const ID_BITS: u32 = (1 << 28) - 1;
/// How many different tiles get a picture of their own, which takes 1 KiB each.
const PICTURE_LIMIT: usize = 65_536;
/// How many different tiles a map may use, each flip counted.
const TILE_LIMIT: usize = 1_000_000;
/// A damaged layer has thousands of faults, of which the first say enough.
const MOST_REMARKS: usize = 100;
/// How many characters of a tile's property its objects inherit, which is as many as a sign shows.
const TEXT_LIMIT: usize = 500;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
struct TilesetFile {
    firstgid: u32,
    source: Option<String>,
    name: String,
    image: Option<String>,
    tilewidth: u32,
    tileheight: u32,
    tilecount: Option<u32>,
    columns: u32,
    margin: u32,
    spacing: u32,
    transparentcolor: Option<String>,
    tiles: Vec<TileFile>,
}

#[derive(Debug, Clone, Deserialize)]
struct TileFile {
    id: u32,
    #[serde(rename = "type")]
    kind: Option<String>,
    class: Option<String>,
    image: Option<String>,
    #[serde(default)]
    properties: Value,
}

impl TileFile {
    /// Each object of the tile gets a copy, so only what some class reads is kept, and once.
    fn keep_known_properties(&mut self) {
        let Value::Array(all) = self.properties.take() else { return };
        let owner = JsonObject::from_iter([("properties".to_owned(), all.into())]);
        let names =
            BTreeSet::from_iter(Class::all().flat_map(|class| class.properties).map(|(name, _)| *name));
        let entry = |name| {
            let value = match property(&owner, name)? {
                Value::String(text) => format!("{text:.TEXT_LIMIT$}").into(),
                Value::Array(_) | Value::Object(_) => Value::Null,
                plain => plain.clone(),
            };
            Some(json!({"name": name, "value": value}))
        };
        let kept: Vec<Value> = names.into_iter().filter_map(entry).collect();
        self.properties = if kept.is_empty() { Value::Null } else { kept.into() };
    }
}

/// Tiled 1.9 writes `class` where other versions write `type`.
pub(crate) fn class(kind: Option<&str>, class: Option<&str>) -> String {
    // No class is near this long, and each object keeps a copy.
    format!("{:.80}", kind.filter(|kind| !kind.is_empty()).or(class).unwrap_or_default().trim())
        .to_lowercase()
}

#[derive(Debug)]
struct Tileset {
    file: TilesetFile,
    tiles: HashMap<u32, TileFile>,
    /// The file that holds it, beside which its images are.
    path: PathBuf,
}

/// A map's tilesets, and what has been learnt of the tiles in use.
#[derive(Debug)]
pub struct Tilesets {
    /// By rising first id.
    sets: Vec<Tileset>,
    images: HashMap<PathBuf, Option<Picture>>,
    imports: Imports,
    /// By id with its flips, and by whether its layer collides.
    known: HashMap<(u32, bool), (u32, Tile)>,
    pub(crate) looks: Arc<Vec<Look>>,
    pub(crate) faults: Vec<Fault>,
    map: PathBuf,
    /// For the tilesets' files and images.
    budget: Budget,
}

impl Tilesets {
    /// Reads the tilesets that are in other files, and learns every tile that the level file uses.
    pub fn open(level_file: &LevelFile) -> Result<Self, Problem> {
        let mut tilesets = Self::read(level_file)?;
        for layer in &level_file.layers {
            let Content::Tiles(cells) = &layer.content else { continue };
            let collides = layer.cells_if_named("terrain").is_some();
            cells.chunk_by(|a, b| a == b).for_each(|same| _ = tilesets.know(same[0], collides));
        }
        Ok(tilesets)
    }

    /// Reads the tilesets, but no image.
    pub(crate) fn read(level_file: &LevelFile) -> Result<Self, Problem> {
        let (mut sets, mut budget) = (Vec::new(), Budget::default());
        let mut missing: Vec<Problem> =
            level_file.templates.values().filter_map(|it| it.fault.clone()).collect();
        for (index, entry) in level_file.tilesets().iter().enumerate() {
            let mut file: TilesetFile = from_value(&level_file.path, &format!("tilesets[{index}]"), entry)?;
            let mut path = level_file.path.clone();
            if let Some(source) = &file.source {
                let read = level_file.imports.read(&level_file.path, source, &mut budget);
                let parse = |(path, mut part): (PathBuf, Value)| {
                    list_tiles(&mut part);
                    Ok((from_value(&path, "", &part)?, path))
                };
                match read.and_then(parse) {
                    Ok((external, its_path)) => {
                        file = TilesetFile { firstgid: file.firstgid, ..external };
                        path = its_path;
                    }
                    Err(problem) => missing.push(level_file.imports.excuse(problem)?),
                }
            }
            file.tiles.iter_mut().for_each(TileFile::keep_known_properties);
            let tiles = file.tiles.drain(..).map(|tile| (tile.id, tile)).collect();
            sets.push(Tileset { file, tiles, path });
        }
        sets.sort_by_key(|set| set.file.firstgid);
        let flaw = |problem| Fault { severity: Severity::Flaw, problem, object: None };
        Ok(Self {
            sets,
            images: HashMap::new(),
            imports: level_file.imports.clone(),
            known: HashMap::new(),
            looks: Arc::new(vec![Look::Terrain(Tile::Empty)]),
            faults: missing.into_iter().take(MOST_REMARKS).map(flaw).collect(),
            map: level_file.path.clone(),
            budget,
        })
    }

    /// The id of the built-in tileset's first tile, if the map has that tileset.
    pub fn built_in(&self) -> Option<u32> {
        let is_whole =
            |set: &&Tileset| set.file.name == BUILT_IN && set.tiles.len() >= crate::TILE_CLASSES.len();
        self.sets.iter().find(is_whole).map(|set| set.file.firstgid)
    }

    /// The first id past all the tilesets and all the tiles in use.
    pub fn first_free_id(&self) -> u32 {
        let count = |set: &Tileset| {
            set.tiles.keys().map(|id| id.saturating_add(1)).chain(set.file.tilecount).max().unwrap_or(1)
        };
        let ends = self.sets.iter().map(|set| set.file.firstgid.saturating_add(count(set)));
        ends.chain(self.known.keys().map(|(id, _)| (id & ID_BITS) + 1)).fold(1, u32::max).min(ID_BITS - 99)
    }

    /// The index of a tile's look, and how it collides.
    pub fn know(&mut self, id: u32, collides: bool) -> (u32, Tile) {
        self.known.get(&(id, collides)).copied().unwrap_or_else(|| self.learn(id, collides))
    }

    /// How a tile of the terrain collides, once it is known.
    pub fn tile(&self, id: u32) -> Tile {
        self.known.get(&(id, true)).map_or(Tile::Empty, |(_, tile)| *tile)
    }

    /// The class of a tile, which a tile object inherits. Empty if it has none.
    pub fn class_of(&self, id: u32) -> String {
        let tile = self.find(id).and_then(|(set, local)| self.sets[set].tiles.get(&local));
        tile.map(|tile| class(tile.kind.as_deref(), tile.class.as_deref())).unwrap_or_default()
    }

    /// A tile object also has its tile's properties, unless it sets them itself.
    pub(crate) fn with_tile_properties(&self, mut object: JsonObject) -> JsonObject {
        let id = object.get("gid").and_then(Value::as_u64).map(|id| id as u32);
        let tile = id.and_then(|id| self.find(id)).and_then(|(set, local)| self.sets[set].tiles.get(&local));
        if let Some(inherited) = tile.and_then(|tile| tile.properties.as_array()) {
            let own = object.get("properties").and_then(Value::as_array).into_iter().flatten();
            let all = own.chain(inherited).cloned().collect();
            object.insert("properties".into(), all);
        }
        object
    }

    /// The tile mirrored left to right, or else top to bottom. Built-in tiles face the right way by themselves.
    pub fn flipped(&self, id: u32, across: bool) -> u32 {
        let has_picture = self.find(id).is_some_and(|(set, _)| self.sets[set].file.name != BUILT_IN);
        id ^ if !has_picture {
            0
        } else if across {
            FLIPPED_ACROSS
        } else {
            FLIPPED_DOWN
        }
    }

    /// The tilesets as a map would embed them, with only their tiles' classes and properties.
    pub(crate) fn without_images(&self) -> Value {
        let bare = |set: &Tileset| {
            let mut ids: Vec<u32> = set.tiles.keys().copied().collect();
            ids.sort_unstable();
            let tiles = ids.into_iter().map(|id| {
                let mut tile = json!({"id": id, "type": self.class_of(id.saturating_add(set.file.firstgid))});
                if set.tiles[&id].properties.is_array() {
                    tile["properties"] = set.tiles[&id].properties.clone();
                }
                tile
            });
            json!({"firstgid": set.file.firstgid, "tilecount": set.file.tilecount, "tiles": tiles.collect::<Value>()})
        };
        self.sets.iter().map(bare).collect()
    }

    /// The tileset's index, and the tile's id in it.
    fn find(&self, id: u32) -> Option<(usize, u32)> {
        let index = self.sets.partition_point(|set| set.file.firstgid <= id & ID_BITS).checked_sub(1)?;
        let (set, local) = (&self.sets[index], (id & ID_BITS) - self.sets[index].file.firstgid);
        (set.file.tilecount.is_none_or(|count| local < count) || set.tiles.contains_key(&local))
            .then_some((index, local))
    }

    fn learn(&mut self, id: u32, collides: bool) -> (u32, Tile) {
        let Some((set, local)) = self.find(id).filter(|_| id & ID_BITS != 0) else {
            return if id & ID_BITS == 0 {
                (0, Tile::Empty)
            } else {
                self.refuse(|| message!("level-unknown-tile", id = id & ID_BITS))
            };
        };
        if self.looks.len() > TILE_LIMIT {
            return self.refuse(|| message!("level-too-many-tiles", limit = TILE_LIMIT));
        }
        let class = self.class_of(id);
        let built_in = match (class.as_str(), Decor::ALL.into_iter().find(|decor| decor.0 == class)) {
            (_, Some(decor)) => Look::Decor(decor),
            ("solid", _) => Look::Terrain(Tile::Solid),
            ("one-way", _) => Look::Terrain(Tile::OneWay),
            ("spikes", _) => Look::Terrain(Tile::Spikes),
            _ if !collides => Look::Decor(Decor::ALL[0]),
            _ if class.is_empty() || self.faults.len() >= MOST_REMARKS => Look::Terrain(Tile::Solid),
            _ => {
                self.faults.push(remark(Problem::new(
                    &self.sets[set].path,
                    message!("level-tile-class", class = &class),
                )));
                Look::Terrain(Tile::Solid)
            }
        };
        let tile = if let Look::Terrain(tile) = built_in { tile } else { Tile::Empty };
        let look = self.cut(set, local, id).map_or(built_in, Look::Picture);
        let known = (self.looks.len() as u32, tile);
        Arc::make_mut(&mut self.looks).push(look);
        self.known.insert((id, collides), known);
        known
    }

    /// One fatal fault is enough to say, and it comes first.
    fn refuse(&mut self, cause: impl FnOnce() -> Message) -> (u32, Tile) {
        if self.faults.first().is_none_or(|fault| fault.severity != Severity::Fatal) {
            let problem = Problem::new(&self.map, cause());
            self.faults.insert(0, Fault { severity: Severity::Fatal, problem, object: None });
        }
        (0, Tile::Empty)
    }

    /// The tile's own picture, flipped as `id` says and brought to 16 by 16 pixels.
    fn cut(&mut self, set: usize, local: u32, id: u32) -> Option<Picture> {
        let Tileset { file, tiles, path } = &self.sets[set];
        if matches!(self.imports, Imports::Forbidden)
            || file.name == BUILT_IN
            || self.looks.len() > PICTURE_LIMIT
        {
            return None;
        }
        let own_image = tiles.get(&local).and_then(|tile| tile.image.as_ref());
        let image = self.imports.resolve(path, own_image.or(file.image.as_ref())?);
        let image = self.images.entry(image).or_insert_with_key(|path| {
            let fault = |problem: Problem| match self.imports {
                // A pack is made to be sent, so it must be whole.
                Imports::Pack(_) => Fault { severity: Severity::Flaw, problem, object: None },
                _ => remark(Problem {
                    cause: message!("level-image-replaced", cause = problem.cause),
                    ..problem
                }),
            };
            let image = self.imports.image(path, &mut self.budget);
            let is_heard = self.faults.len() < MOST_REMARKS;
            image.map_err(|problem| self.faults.extend(is_heard.then(|| fault(problem)))).ok()
        });
        let image = image.as_ref()?;
        let [width, height, margin, spacing, columns] =
            [file.tilewidth, file.tileheight, file.margin, file.spacing, file.columns]
                .map(|size| size as usize);
        let fitting =
            (image.width.saturating_sub(margin) + spacing).checked_div(width + spacing).unwrap_or(1);
        let columns = if columns == 0 { fitting.max(1) } else { columns };
        let clear = file
            .transparentcolor
            .as_ref()
            .and_then(|hex| u32::from_str_radix(hex.trim_start_matches('#'), 16).ok());
        let start = |index: usize, size: usize| index.saturating_mul(size + spacing).saturating_add(margin);
        let (left, top, width, height) = match own_image {
            Some(_) => (0, 0, image.width, image.height()),
            None => (
                start(local as usize % columns, width),
                start(local as usize / columns, height),
                width,
                height,
            ),
        };
        let pixel = |index: usize| {
            let flip = |along: usize, flag| if id & flag == 0 { along } else { 15 - along };
            let (x, y) = (flip(index % 16, FLIPPED_ACROSS), flip(index / 16, FLIPPED_DOWN));
            let (x, y) = if id & FLIPPED_DIAGONALLY == 0 { (x, y) } else { (y, x) };
            let colour =
                image.pixel(left.saturating_add(x * width / 16), top.saturating_add(y * height / 16));
            if clear.is_some_and(|clear| colour == clear | 0xff00_0000) { 0 } else { colour }
        };
        Some(Picture { width: 16, pixels: (0..256).map(pixel).collect() })
    }
}

fn remark(problem: Problem) -> Fault {
    Fault { severity: Severity::Remark, problem, object: None }
}
