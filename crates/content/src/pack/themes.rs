//! A pack's themes and tunes.

use std::sync::Arc;

use gambade_files::message;

use super::figures::{cut_frames, picture, screen};
use super::reader::Reader;
use super::{PackFile, PackTheme, Tunes};
use crate::rulebook::{Entry, Read};
use crate::{Art, Picture, Sprite};

const MOST_THEMES: usize = 64;
/// The sprites that a theme may give as they are. `docs/makers/art.md` has their sizes.
const SPRITES: &str =
    "inner spikes backwall bush rock flowers fence vine mushroom tree sky clouds far mid near arena";
/// Those that are rows of frames, each a tile wide.
const ROWS: &str = "fill ledge tuft";
/// What a backdrop takes the place of.
const LAYERS: [&str; 4] = ["clouds", "far", "mid", "near"];
const TILE: usize = 16;
/// The floor of a battle, in pixels.
const ARENA: (usize, usize) = (8 * TILE, 210);

/// The adventure's, then the pack's own.
pub fn read(root: &Entry<'_>, reader: &mut Reader<'_>) -> Vec<PackTheme> {
    let mut themes = reader.base.map(|base| base.themes.clone()).unwrap_or_default();
    for (written, entry) in reader.fields(root, "themes", MOST_THEMES) {
        let id = written.trim().to_lowercase();
        reader.expect_only(&entry, &format!("name like tune backdrop ground {ROWS} {SPRITES}"));
        let namesake = themes.iter().position(|theme| theme.id == id);
        let choices: Vec<(&str, usize)> = themes.iter().map(|theme| theme.id.as_str()).zip(0..).collect();
        let like = reader.maybe(&entry, "like", |like, _| like.choice(&choices)).or(namesake).unwrap_or(0);
        let like = themes.get(like).filter(|_| reader.base.is_some()).cloned();
        if let Some(like) = &like {
            borrow_sprites(&mut reader.art, &like.id, &id);
        }
        add_sprites(&entry, &id, reader);
        let name = reader.text(&entry, "name").unwrap_or_else(|| written.to_owned());
        let Some(tune) = reader.maybe(&entry, "tune", tune).or(like.map(|like| like.tune)) else { continue };
        let theme = PackTheme { id, name, tune };
        match namesake {
            Some(index) => themes[index] = theme,
            None => themes.push(theme),
        }
    }
    themes
}

/// Those that the theme has from a sheet stay.
fn borrow_sprites(art: &mut Art, from: &str, theme: &str) {
    let lacking = art.sprites_of(from).filter(|(name, _)| art.get(theme, name).is_none());
    let lacking: Vec<(String, Arc<Sprite>)> =
        lacking.map(|(name, sprite)| (name.to_owned(), sprite.clone())).collect();
    for (name, sprite) in lacking {
        art.insert(theme, &name, sprite);
    }
}

fn add_sprites(entry: &Entry<'_>, theme: &str, reader: &mut Reader<'_>) {
    let mut sprites: Vec<(&str, Vec<Picture>)> = Vec::new();
    if let Some(backdrop) = reader.maybe(entry, "backdrop", screen) {
        let (width, height) = Picture::SCREEN;
        let middle = backdrop.frame(0).pixel(width / 2, height / 2);
        sprites.push(("plan", vec![Picture::from_fn(1, 1, |_, _| middle)]));
        sprites.extend(LAYERS.map(|layer| (layer, vec![nothing()])));
        reader.art.insert(theme, "backdrop", backdrop);
    }
    sprites.extend(reader.maybe(entry, "ground", ground).unwrap_or_default());
    for name in SPRITES.split(' ').chain(ROWS.split(' ')) {
        let Some(whole) = reader.maybe(entry, name, picture) else { continue };
        let count = if ROWS.split(' ').any(|row| row == name) { (whole.width / TILE).max(1) } else { 1 };
        sprites.push((
            name,
            cut_frames(&whole, count).into_iter().map(|frame| frame.fitted(Picture::SCREEN)).collect(),
        ));
    }
    for (name, frames) in sprites {
        reader.art.insert(theme, name, Sprite::new(frames));
    }
    let top = reader.art.frame(theme, "ground", 0).part([TILE, 0, TILE, TILE]);
    reader.art.insert(theme, "solid", Sprite::new(vec![top]));
}

fn nothing() -> Picture {
    Picture::from_fn(1, 1, |_, _| 0)
}

/// The island, and the sprites that are cut from it.
fn ground(entry: &Entry<'_>, reader: &mut Reader<'_>) -> Read<Vec<(&'static str, Vec<Picture>)>> {
    let given = picture(entry, reader)?;
    let (width, height) = (given.width, given.height());
    if width != height || ![TILE, 3 * TILE].contains(&width) {
        return Err(entry.fault(message!("pack-ground-size", width = width, height = height)));
    }
    let island = Picture::from_fn(3 * TILE, 3 * TILE, |x, y| given.pixel(x % width, y % width));
    let middle = island.part([TILE; 4]);
    let ledge = |index| {
        Picture::from_fn(TILE, TILE, |x, y| if y < 6 { island.pixel(index * TILE + x, y) } else { 0 })
    };
    let arena =
        Picture::from_fn(ARENA.0, ARENA.1, |x, y| island.pixel(TILE + x % TILE, y.min(TILE + y % TILE)));
    Ok(vec![
        ("inner", vec![middle.clone()]),
        ("fill", vec![middle]),
        ("ledge", (0..3).map(ledge).collect()),
        ("tuft", vec![nothing()]),
        ("arena", vec![arena]),
        ("ground", vec![island]),
    ])
}

pub fn read_tunes(root: &Entry<'_>, reader: &mut Reader<'_>) -> Option<Tunes> {
    let base = reader.base.map(|base| &base.tunes);
    let Some(entry) = root.child("tunes") else { return base.cloned() };
    reader.expect_only(&entry, "title battle boss ending encounters");
    let mut encounters = base.map(|base| base.encounters.clone()).unwrap_or_default();
    // A pack's own tune for bosses counts for the adventure's too.
    encounters.retain(|_, _| entry.child("boss").is_none());
    for (id, name) in reader.fields(&entry, "encounters", MOST_THEMES) {
        let file = tune(&name, reader);
        encounters.extend(reader.keep(file).map(|file| (id.to_owned(), file)));
    }
    let mut read =
        |name, default: Option<&PackFile>| reader.maybe(&entry, name, tune).or_else(|| default.cloned());
    Some(Tunes {
        encounters,
        title: read("title", base.map(|base| &base.title))?,
        battle: read("battle", base.map(|base| &base.battle))?,
        boss: read("boss", base.map(|base| &base.boss))?,
        ending: read("ending", base.map(|base| &base.ending))?,
    })
}

/// A file of the pack, or one of the adventure's tunes by its name.
pub fn tune(entry: &Entry<'_>, reader: &mut Reader<'_>) -> Read<PackFile> {
    let name = entry.text()?;
    if let Some(base) = reader.base.filter(|_| !name.contains(['.', '/', '\\'])) {
        let stem = |file: &PackFile| file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let tunes: Vec<(String, &PackFile)> =
            base.files.under("sound").map(|file| (stem(file), file)).collect();
        return entry
            .choice(&tunes.iter().map(|(name, file)| (name.as_str(), *file)).collect::<Vec<_>>())
            .cloned();
    }
    match reader.files.named(name).map_err(|cause| entry.fault(cause))? {
        file if file.is("score") || file.is("ogg") => Ok(file.clone()),
        file => Err(entry.fault(message!("pack-not-a-tune", name = &file.name))),
    }
}
