//! A document's tilesets: the built-in ones, and those that its maker brings.

use std::path::{Path, PathBuf};

use gambade_content::{LevelFile, Picture, TILE_CLASSES, TilesetSummary, Tilesets};
use gambade_files::{Message, Problem, message};
use serde_json::{Value, json};

use crate::change::Change;
use crate::{Document, Plane};

/// The longest side of an image that the game reads.
const SIDE_LIMIT: u32 = 8192;
/// As many as get a picture of their own.
const MOST_TILES: usize = 65_536;

pub fn open_with_built_in(level_file: &mut LevelFile) -> Result<Tilesets, Problem> {
    let tilesets = Tilesets::open(level_file)?;
    let (mut first_id, count) = (tilesets.first_free_id(), level_file.tilesets().len());
    if tilesets.built_in().is_none() {
        level_file.add_built_in_tileset(first_id);
        first_id += TILE_CLASSES.len() as u32;
    }
    if tilesets.picture_of("start").is_none() {
        let all = [level_file.tilesets(), &[LevelFile::object_tileset(first_id)]].concat();
        level_file.fields.insert("tilesets".into(), all.into());
    }
    if level_file.tilesets().len() == count { Ok(tilesets) } else { Tilesets::open(level_file) }
}

impl Document {
    /// The id of a built-in tile, by its index in [`TILE_CLASSES`].
    pub fn tile_id(&self, index: usize) -> u32 {
        self.tilesets.built_in().unwrap_or(1) + index as u32
    }

    /// The built-in tile that is most like this one, by its index.
    pub fn nearest_built_in(&self, id: u32, plane: Plane) -> usize {
        let (class, plain) = (self.tilesets.class_of(id), if plane == Plane::Terrain { 0 } else { 3 });
        TILE_CLASSES.iter().position(|known| *known == class).unwrap_or(plain)
    }

    /// Those of the maker's own.
    pub fn own_tilesets(&self) -> Vec<TilesetSummary> {
        self.tilesets.summaries()
    }

    /// A tile's own picture, at 16 by 16 pixels.
    pub fn tile_picture(&mut self, id: u32) -> Option<Picture> {
        self.tilesets.picture(id)
    }

    /// Adds a PNG file as a tileset of square tiles, as one step. Gives the id of its first tile.
    pub fn import_tileset(&mut self, image: &Path, side: u32) -> Result<u32, Problem> {
        let picture = Picture::open(image, SIDE_LIMIT)?;
        let [columns, rows] =
            [picture.width, picture.height()].map(|length| length.checked_div(side as usize).unwrap_or(0));
        if !(1..=MOST_TILES).contains(&(columns * rows)) {
            let cause = message!(
                "editor-tiles-misfit",
                width = picture.width,
                height = picture.height(),
                side = side,
                most = MOST_TILES
            );
            return Err(Problem::new(image, cause));
        }
        // A tileset named as the built-in one would be drawn with the theme.
        let name = image.file_stem().unwrap_or_default().to_string_lossy().replace("gambade", "Gambade");
        let first_id = self.tilesets.first_free_id();
        let mut tileset = json!({
            "firstgid": first_id, "name": name, "image": self.level_file().reference_to(image), "imagewidth": picture.width,
            "imageheight": picture.height(), "tilewidth": side, "tileheight": side, "columns": columns,
            "tilecount": columns * rows, "margin": 0, "spacing": 0,
        });
        if (side, side) != self.level_file().cell {
            tileset["tilerendersize"] = "grid".into();
        }
        self.set_tilesets([self.level_file().tilesets(), &[tileset]].concat());
        Ok(first_id)
    }

    /// Gives a class to tiles of the tileset that starts at `first_id`, as one step.
    pub fn set_tile_class(&mut self, first_id: u32, ids: &[u32], class: &str) -> Result<(), Message> {
        let mut all = self.level_file().tilesets().to_vec();
        let own = all.iter_mut().find(|set| set["firstgid"] == first_id && set.get("source").is_none());
        let tileset = own.ok_or_else(|| message!("editor-tileset-apart"))?;
        let mut tiles = tileset["tiles"].as_array().cloned().unwrap_or_default();
        for local in ids.iter().filter_map(|id| id.checked_sub(first_id)) {
            match tiles.iter_mut().find(|tile| tile["id"] == local) {
                Some(tile) => tile["type"] = class.into(),
                None => tiles.push(json!({"id": local, "type": class})),
            }
        }
        tileset["tiles"] = tiles.into();
        self.set_tilesets(all);
        Ok(())
    }

    /// Has each embedded tileset of the maker's use the copy of its image that `copy` makes, as one step.
    pub fn copy_pictures(&mut self, copy: impl Fn(&Path) -> Result<PathBuf, Problem>) -> Result<(), Problem> {
        let (mut all, own) = (self.level_file().tilesets().to_vec(), self.own_tilesets());
        for tileset in all.iter_mut().filter(|set| own.iter().any(|it| set["firstgid"] == it.first_id)) {
            if let Some(image) = tileset["image"].as_str() {
                tileset["image"] = self
                    .level_file()
                    .reference_to(&copy(&self.level_file().path.with_file_name(image))?)
                    .into();
            }
        }
        self.set_tilesets(all);
        Ok(())
    }

    fn set_tilesets(&mut self, all: Vec<Value>) {
        self.apply(Change::Field { name: "tilesets", value: Some(Box::new(all.into())) });
        self.end_step();
    }
}
