//! From a cell's tile id to how it collides and how it looks.

mod cutout;
mod file;
mod images;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_core::Tile;
use gambade_files::settings::JsonObject;
use gambade_files::{Budget, Message, Problem, from_value, message};
use serde_json::{Value, json};

use crate::classes::OBJECT_TILESET;
use crate::layers::hex_colour;
use crate::level_file::inherit_properties;
use crate::shape::{Shape, tile_of};
use crate::tiled::list_tiles;
use crate::{Class, Content, Decor, Fault, FileLayer, LevelFile, Look, Picture, Severity};
pub(crate) use cutout::Cutout;
use cutout::{FLIPPED_ACROSS, FLIPPED_DOWN};
use file::{TileFile, Tileset, TilesetFile};
use images::Images;

/// A tileset of this name is drawn with the level's theme. Its image is only for Tiled to show.
const BUILT_IN: &str = "gambade";
pub(crate) const ID_BITS: u32 = (1 << 28) - 1;
/// How many different tiles get a picture of their own, which takes 1 KiB each.
pub(crate) const PICTURE_LIMIT: usize = 65_536;
/// How many different tiles a map may use, each flip counted.
const TILE_LIMIT: usize = 1_000_000;
/// A damaged layer has thousands of faults, of which the first say enough.
const MOST_REMARKS: usize = 100;

/// Tiled 1.9 writes `class` where other versions write `type`.
fn class(kind: Option<&str>, class: Option<&str>) -> String {
    // No class is near this long, and each object keeps a copy.
    format!("{:.80}", kind.filter(|kind| !kind.is_empty()).or(class).unwrap_or_default().trim())
        .to_lowercase()
}

/// A tile's own picture, and where a cell draws it.
#[derive(Debug)]
pub(crate) struct Drawing {
    pub cutout: Cutout,
    /// With the cell's top left corner as its origin.
    pub shape: Shape,
    /// Whether that is just the cell.
    pub fits: bool,
}

/// What an editor shows of a tileset that has pictures of its own.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TilesetSummary {
    /// Its name.
    pub name: String,
    /// The id of its first tile.
    pub first_id: u32,
    /// How many tiles make a row.
    pub columns: u32,
    /// The ids of its tiles, in order.
    pub ids: Vec<u32>,
}

/// A map's tilesets, and what has been learnt of the tiles in use.
#[derive(Debug)]
pub struct Tilesets {
    /// By rising first id.
    sets: Vec<Tileset>,
    images: Images,
    /// By id with its flips, and by whether its layer collides.
    known: HashMap<(u32, bool), (u32, Tile)>,
    /// By id with its flips.
    drawings: HashMap<u32, Drawing>,
    /// The looks that are no one tile, by their pixels.
    collaged: HashMap<Vec<u32>, u32>,
    pub(crate) looks: Arc<Vec<Look>>,
    /// How many cells the largest of the drawings reaches from its own.
    pub(crate) overhang: i64,
    pub(crate) faults: Vec<Fault>,
    map: PathBuf,
    cell: (f64, f64),
}

impl Tilesets {
    /// Reads the tilesets that are in other files, and learns every tile and image that the level file uses.
    pub fn open(level_file: &LevelFile) -> Result<Self, Problem> {
        let mut tilesets = Self::read(level_file)?;
        for layer in &level_file.layers {
            let collides = layer.collides();
            layer.cells().chunk_by(|a, b| a == b).for_each(|same| _ = tilesets.know(same[0], collides));
            tilesets.image_of(layer);
            let Content::Objects(objects) = &layer.content else { continue };
            for object in objects.iter().filter(|it| it.contains_key("gid") || it.contains_key("template")) {
                let object = level_file.resolved(object);
                let is_scenery = Class::named(&tilesets.class_of_object(&object)).is_none();
                if let Some(id) = tile_of(&object).filter(|&id| is_scenery && tilesets.find(id).is_some()) {
                    tilesets.know(id, false);
                }
            }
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
            images: Images::new(level_file.imports.clone(), budget),
            known: HashMap::new(),
            drawings: HashMap::new(),
            collaged: HashMap::new(),
            overhang: 0,
            looks: Arc::new(vec![Look::Terrain(Tile::Empty)]),
            faults: missing.into_iter().take(MOST_REMARKS).map(flaw).collect(),
            map: level_file.path.clone(),
            cell: (level_file.cell.0.into(), level_file.cell.1.into()),
        })
    }

    /// The id of the built-in tileset's first tile, if the map has that tileset.
    pub fn built_in(&self) -> Option<u32> {
        let is_whole =
            |set: &&Tileset| set.file.name == BUILT_IN && set.tiles.len() >= crate::TILE_CLASSES.len();
        self.sets.iter().find(is_whole).map(|set| set.file.firstgid)
    }

    /// The tile that shows an object of this class in Tiled, if the map has that tileset.
    pub fn picture_of(&self, class: &str) -> Option<u32> {
        let set = self.sets.iter().find(|set| set.file.name == OBJECT_TILESET)?;
        let tile = set.tiles.values().find(|tile| tile.kind.as_deref() == Some(class))?;
        set.file.firstgid.checked_add(tile.id)
    }

    /// Those of the maker's own.
    pub fn summaries(&self) -> Vec<TilesetSummary> {
        let summary = |set: &Tileset| {
            let TilesetFile { firstgid, tilecount, columns, .. } = set.file;
            let mut locals: Vec<u32> = match set.file.image {
                Some(_) => (0..tilecount.unwrap_or(0).min(PICTURE_LIMIT as u32)).collect(),
                None => set.tiles.keys().copied().collect(),
            };
            locals.sort_unstable();
            let ids = locals.into_iter().map(|local| firstgid.saturating_add(local)).collect();
            TilesetSummary { name: set.file.name.clone(), first_id: firstgid, columns, ids }
        };
        self.sets
            .iter()
            .filter(|set| ![BUILT_IN, OBJECT_TILESET].contains(&&*set.file.name))
            .map(summary)
            .collect()
    }

    /// A tile's own picture, at 16 by 16 pixels.
    pub fn picture(&mut self, id: u32) -> Option<Picture> {
        let (set, local) = self.find(id)?;
        Some(self.cut(set, local, id)?.to_cell())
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

    /// Its own, or else its tile's.
    pub(crate) fn class_of_object(&self, object: &JsonObject) -> String {
        let own =
            class(object.get("type").and_then(Value::as_str), object.get("class").and_then(Value::as_str));
        tile_of(object).filter(|_| own.is_empty()).map_or(own, |id| self.class_of(id))
    }

    /// A tile object also has its tile's properties and size, unless it sets them itself.
    pub(crate) fn completed(&self, mut object: JsonObject) -> JsonObject {
        let Some((set, local)) = tile_of(&object).and_then(|id| self.find(id)) else { return object };
        if let Some(tile) = self.sets[set].tiles.get(&local) {
            inherit_properties(&mut object, &tile.properties);
        }
        let (width, height) = self.sets[set].size_of(local);
        for (name, side) in [("width", width), ("height", height)] {
            if object.get(name).is_none_or(|own| own.as_f64() == Some(0.0)) {
                object.insert(name.into(), side.into());
            }
        }
        object
    }

    /// The top left corner of a tile object of this size, from its origin.
    pub(crate) fn anchor(&self, id: u32, size: (f64, f64)) -> Option<(f64, f64)> {
        let (set, local) = self.find(id).map(|(set, local)| (&self.sets[set], local))?;
        let (alignment, offset, own) = (set.alignment(), set.offset(), set.size_of(local));
        Some((
            size.0 * (offset.0 / own.0.max(1.0) - alignment.0),
            size.1 * (offset.1 / own.1.max(1.0) - alignment.1),
        ))
    }

    /// `None` for a tile in the theme's art, and for one that is not known yet.
    pub(crate) fn drawing(&self, id: u32) -> Option<&Drawing> {
        self.drawings.get(&id)
    }

    /// The picture of an image layer.
    pub(crate) fn image_of(&mut self, layer: &FileLayer) -> Option<Cutout> {
        let text = |name| layer.fields.get(name).and_then(Value::as_str);
        let reference = text("image").filter(|it| layer.content == Content::Other && !it.is_empty())?;
        let image = self.image(&self.map.clone(), reference)?;
        let (part, clear) =
            ([0, 0, image.width, image.height()], text("transparentcolor").and_then(hex_colour));
        Some(Cutout { image, part, clear, flips: 0 })
    }

    /// The index of a look with these pixels, unless there are too many.
    pub(crate) fn look_of(&mut self, picture: Picture) -> Option<u32> {
        if !self.collaged.contains_key(&picture.pixels) && self.collaged.len() < PICTURE_LIMIT {
            self.collaged.insert(picture.pixels.clone(), self.looks.len() as u32);
            Arc::make_mut(&mut self.looks).push(Look::Picture(picture));
            return Some(self.looks.len() as u32 - 1);
        }
        self.collaged.get(&picture.pixels).copied()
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

    /// The tilesets as a map would embed them, with only what bears on play.
    pub(crate) fn without_images(&self) -> Value {
        let bare = |set: &Tileset| {
            let mut ids: Vec<u32> = set.tiles.keys().copied().collect();
            ids.sort_unstable();
            let tiles = ids.into_iter().map(|id| {
                let mut tile = json!({"id": id, "type": self.class_of(id.saturating_add(set.file.firstgid))});
                if set.tiles[&id].properties.is_array() {
                    tile["properties"] = set.tiles[&id].properties.clone();
                }
                if set.tiles[&id].image.is_some() {
                    tile["image"] = "".into();
                    tile["width"] = (set.size_of(id).0 as u64).into();
                    tile["height"] = (set.size_of(id).1 as u64).into();
                }
                tile
            });
            let TilesetFile {
                firstgid, tilecount, tilewidth, tileheight, objectalignment, tileoffset, ..
            } = &set.file;
            json!({
                "firstgid": firstgid, "tilecount": tilecount, "tilewidth": tilewidth, "tileheight": tileheight,
                "objectalignment": objectalignment, "tileoffset": tileoffset, "tiles": tiles.collect::<Value>(),
            })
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
            ("", _) => Look::Terrain(Tile::Solid),
            _ => {
                self.remark(set, message!("level-tile-class", class = &class));
                Look::Terrain(Tile::Solid)
            }
        };
        let tile = if let Look::Terrain(tile) = built_in { tile } else { Tile::Empty };
        self.note_differences(set, local, collides);
        let cutout = self.cut(set, local, id).filter(|_| self.drawings.len() < PICTURE_LIMIT);
        let look = cutout.as_ref().map_or(built_in, |cutout| Look::Picture(cutout.to_cell()));
        if let Some(cutout) = cutout {
            self.add_drawing(id, set, cutout);
        }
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

    /// Each is said once.
    fn remark(&mut self, set: usize, cause: Message) {
        let problem = Problem::new(&self.sets[set].path, cause);
        if self.faults.len() < MOST_REMARKS && self.faults.iter().all(|fault| fault.problem != problem) {
            self.faults.push(Fault { severity: Severity::Remark, problem, object: None });
        }
    }

    /// Names what Tiled shows of a tile and the game does not.
    fn note_differences(&mut self, set: usize, local: u32, collides: bool) {
        let Tileset { file, tiles, .. } = &self.sets[set];
        let (tile, name) = (tiles.get(&local), file.name.clone());
        let differences = [
            (tile.is_some_and(|tile| tile.animation.is_array()), "tiled-tiles-animated"),
            (collides && tile.is_some_and(|tile| tile.objectgroup.is_some()), "tiled-tiles-shaped"),
            (file.image.is_none() && !file.imagewidth.is_null(), "level-tiles-embedded"),
        ];
        for (_, id) in differences.into_iter().filter(|(differs, _)| *differs) {
            self.remark(set, message!(id, tileset = &name));
        }
    }

    fn image(&mut self, file: &Path, reference: &str) -> Option<Arc<Picture>> {
        self.images.get(file, reference).unwrap_or_else(|fault| {
            self.faults.extend((self.faults.len() < MOST_REMARKS).then_some(fault));
            None
        })
    }

    /// The tile's own picture, flipped as `id` says.
    fn cut(&mut self, set: usize, local: u32, id: u32) -> Option<Cutout> {
        let (Tileset { file, tiles, path }, shown) = (&self.sets[set], self.sets[set].shown(local));
        let own_image = tiles.get(&shown).and_then(|tile| tile.image.as_ref());
        let reference = own_image.or(file.image.as_ref()).filter(|_| file.name != BUILT_IN)?.clone();
        let (clear, name) = (file.transparentcolor.as_deref().and_then(hex_colour), file.name.clone());
        let image = self.image(&path.clone(), &reference)?;
        let part = self.sets[set].part_of(shown, (image.width, image.height()));
        let cutout = Cutout { image, part, clear, flips: id & !ID_BITS };
        if !cutout.is_in_its_image() {
            self.remark(set, message!("level-tiles-outside", tileset = name));
            return None;
        }
        Some(cutout)
    }

    /// A tile keeps its own size and stands on its cell's bottom left corner, unless its tileset fits it to the grid.
    fn add_drawing(&mut self, id: u32, set: usize, cutout: Cutout) {
        let (file, own, cell, offset) =
            (&self.sets[set].file, cutout.size(), self.cell, self.sets[set].offset());
        let scale = (cell.0 / own.0).min(cell.1 / own.1);
        let (size, room) = match (file.tilerendersize == "grid", file.fillmode == "preserve-aspect-fit") {
            (true, true) => ((own.0 * scale, own.1 * scale), cell),
            (true, false) => (cell, cell),
            (false, _) if own.0 * own.1 == 0.0 => (cell, cell),
            (false, _) => (own, own),
        };
        let corner = (offset.0 + (room.0 - size.0) / 2.0, offset.1 + cell.1 - (room.1 + size.1) / 2.0);
        let fits = (corner, size) == ((0.0, 0.0), cell);
        if !fits {
            let reach = ((corner.0.abs() + size.0) / cell.0).max((corner.1.abs() + size.1) / cell.1);
            self.overhang = self.overhang.max(i64::from(reach.ceil() as i32));
        }
        self.drawings.insert(
            id,
            Drawing { cutout, shape: Shape { corner, ..Shape::upright((0.0, 0.0), size) }, fits },
        );
    }
}
