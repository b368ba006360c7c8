//! From a cell's tile id to how it collides and how it looks.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gambade_core::Tile;
use gambade_files::{LEVEL_LIMIT, Message, Problem, message, read_json};

use super::format::{TileFile, TilesetFile, class};
use crate::{Decor, Look, Picture};

/// A tileset of this name is drawn with the level's theme. Its image is only for Tiled to show.
const BUILT_IN: &str = "gambade";
const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
const ID_BITS: u32 = (1 << 28) - 1;
/// How many different tiles get a picture of their own, which takes 1 KiB each.
const PICTURE_LIMIT: usize = 65_536;

struct Tileset {
    file: TilesetFile,
    tiles: HashMap<u32, TileFile>,
    /// The file that holds it, beside which its images are.
    path: PathBuf,
}

pub struct Tilesets {
    /// By rising first id.
    sets: Vec<Tileset>,
    images: HashMap<PathBuf, Option<Picture>>,
    /// By id with its flips, and by whether its layer collides.
    known: HashMap<(u32, bool), (u32, Tile)>,
    pub looks: Vec<Look>,
    pub warnings: Vec<Problem>,
}

impl Tilesets {
    pub fn open(map: &Path, files: &[TilesetFile]) -> Result<Self, Problem> {
        let mut sets = Vec::new();
        for entry in files {
            let path = entry.source.as_ref().map_or(map.to_owned(), |source| beside(map, source));
            let mut file = match &entry.source {
                None => entry.clone(),
                Some(source) if source.to_lowercase().ends_with(".tsx") => {
                    return Err(Problem::new(&path, message!("level-is-xml")));
                }
                Some(_) => TilesetFile { firstgid: entry.firstgid, ..read_json(&path, LEVEL_LIMIT)? },
            };
            let tiles = file.tiles.drain(..).map(|tile| (tile.id, tile)).collect();
            sets.push(Tileset { file, tiles, path });
        }
        sets.sort_by_key(|set| set.file.firstgid);
        let (images, known, warnings) = Default::default();
        Ok(Self { sets, images, known, looks: vec![Look::Terrain(Tile::Empty)], warnings })
    }

    /// Each cell's rank among the looks and, for the layer that collides, its tile.
    pub fn resolve(&mut self, ids: &[u32], collides: bool) -> Result<(Vec<u32>, Vec<Tile>), Message> {
        let (mut cells, mut tiles) = (Vec::with_capacity(ids.len()), Vec::new());
        let mut last = (0, (0, Tile::Empty));
        for &id in ids {
            if id != last.0 {
                let known = self.known.get(&(id, collides)).copied();
                last = (id, known.map_or_else(|| self.learn(id, collides), Ok)?);
            }
            cells.push(last.1.0);
            tiles.extend(collides.then_some(last.1.1));
        }
        Ok((cells, tiles))
    }

    /// The class of a tile, which a tile object inherits.
    pub fn class_of(&self, id: u32) -> String {
        let tile = self.find(id).and_then(|(set, local)| self.sets[set].tiles.get(&local));
        tile.map(|tile| class(&tile.kind, &tile.class)).unwrap_or_default()
    }

    /// The tileset's rank, and the tile's id in it.
    fn find(&self, id: u32) -> Option<(usize, u32)> {
        let rank = self.sets.partition_point(|set| set.file.firstgid <= id & ID_BITS).checked_sub(1)?;
        let (set, local) = (&self.sets[rank], (id & ID_BITS) - self.sets[rank].file.firstgid);
        (set.file.tilecount.is_none_or(|count| local < count) || set.tiles.contains_key(&local))
            .then_some((rank, local))
    }

    fn learn(&mut self, id: u32, collides: bool) -> Result<(u32, Tile), Message> {
        if id & ID_BITS == 0 {
            return Ok((0, Tile::Empty));
        }
        let (set, local) = self.find(id).ok_or_else(|| message!("level-unknown-tile", id = id & ID_BITS))?;
        let class = self.class_of(id);
        let built_in = match (class.as_str(), Decor::ALL.into_iter().find(|decor| decor.0 == class)) {
            (_, Some(decor)) => Look::Decor(decor),
            ("solid", _) => Look::Terrain(Tile::Solid),
            ("one-way", _) => Look::Terrain(Tile::OneWay),
            ("spikes", _) => Look::Terrain(Tile::Spikes),
            _ if !collides => Look::Decor(Decor::ALL[0]),
            ("", _) => Look::Terrain(Tile::Solid),
            _ => {
                self.warnings
                    .push(Problem::new(&self.sets[set].path, message!("level-tile-class", class = &class)));
                Look::Terrain(Tile::Solid)
            }
        };
        let tile = if let Look::Terrain(tile) = built_in { tile } else { Tile::Empty };
        let look = self.cut(set, local, id).map_or(built_in, Look::Picture);
        let known = (self.looks.len() as u32, tile);
        self.looks.push(look);
        self.known.insert((id, collides), known);
        Ok(known)
    }

    /// The tile's own picture, flipped as `id` says and brought to 16 by 16 pixels.
    fn cut(&mut self, set: usize, local: u32, id: u32) -> Option<Picture> {
        let Tileset { file, tiles, path } = &self.sets[set];
        if file.name == BUILT_IN || self.looks.len() > PICTURE_LIMIT {
            return None;
        }
        let own_image = tiles.get(&local).and_then(|tile| tile.image.as_ref());
        let image =
            self.images.entry(beside(path, own_image.or(file.image.as_ref())?)).or_insert_with_key(|path| {
                let warn = |problem: Problem| Problem {
                    cause: message!("level-image-replaced", cause = problem.cause),
                    ..problem
                };
                Picture::read_png(path).map_err(|problem| self.warnings.push(warn(problem))).ok()
            });
        let image = image.as_ref()?;
        let [width, height, margin, spacing, columns] =
            [file.tilewidth, file.tileheight, file.margin, file.spacing, file.columns.max(1)]
                .map(|size| size as usize);
        let start = |rank: usize, size: usize| rank.saturating_mul(size + spacing).saturating_add(margin);
        let (left, top, width, height) = match own_image {
            Some(_) => (0, 0, image.width, image.height()),
            None => (
                start(local as usize % columns, width),
                start(local as usize / columns, height),
                width,
                height,
            ),
        };
        let pixel = |rank: usize| {
            let flip = |along: usize, flag| if id & flag == 0 { along } else { 15 - along };
            let (x, y) = (flip(rank % 16, FLIPPED_ACROSS), flip(rank / 16, FLIPPED_DOWN));
            let (x, y) = if id & FLIPPED_DIAGONALLY == 0 { (x, y) } else { (y, x) };
            image.pixel(left.saturating_add(x * width / 16), top.saturating_add(y * height / 16))
        };
        Some(Picture { width: 16, pixels: (0..256).map(pixel).collect() })
    }
}

fn beside(file: &Path, reference: &str) -> PathBuf {
    file.parent().unwrap_or(file).join(reference)
}
