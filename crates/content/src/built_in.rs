//! The files that ship inside the binary. [`Pack::built_in`](crate::Pack::built_in) reads the adventure from them.

use std::path::Path;
use std::sync::Arc;

use gambade_core::{Moves, Tuning};
use include_dir::{Dir, include_dir};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::PackFiles;
#[allow(deprecated)]
pub use crate::compat::built_in::*;
use crate::fields::Field;
use crate::replay::movement::{MovesFile, TuningFile};

const MANIFEST: &str = include_str!(concat!(env!("ASSETS"), "/pack.json"));
static ART: Dir<'_> = include_dir!("$ASSETS/art");
static LEVEL_FILES: Dir<'_> = include_dir!("$ASSETS/levels");
static RULES: Dir<'_> = include_dir!("$ASSETS/rules");
static TUNES: Dir<'_> = include_dir!("$ASSETS/sound/tunes");
static PACKS: Dir<'_> = include_dir!("$ASSETS/packs");
static REPLAYS: Dir<'_> = include_dir!("$ASSETS/replays");
static INTERFACE: Dir<'_> = include_dir!("$ASSETS/interface");

/// The room in which the input monitor lets the player try the moves.
pub const PRACTICE_ROOM: &str = include_str!(concat!(env!("ASSETS"), "/interface/practice.tmj"));

/// The id of the level that teaches each move.
pub const LESSONS: &str = "lessons";

/// The colours that sprites are written in.
pub const PALETTE: &str = include_str!(concat!(env!("ASSETS"), "/interface/palette.txt"));

/// The sheets of the menus' own art, which no pack changes, each with its path.
pub fn interface_sheets() -> impl Iterator<Item = (&'static Path, &'static str)> {
    let sheets = INTERFACE.files().filter(|file| file.path().extension().is_some_and(|end| end == "sprites"));
    sheets.filter_map(|file| Some((file.path(), file.contents_utf8()?)))
}

/// How movement feels.
pub fn tuning() -> Tuning {
    let path = Path::new("movement.json");
    gambade_files::parse_json::<TuningFile>(path, include_str!(concat!(env!("ASSETS"), "/movement.json")))
        .and_then(|file| file.read(&Field::root(path)))
        .expect("the shipped tuning is valid")
}

/// How momentum and the talents feel.
pub fn moves() -> Moves {
    let path = Path::new("moves.json");
    gambade_files::parse_json::<MovesFile>(path, include_str!(concat!(env!("ASSETS"), "/moves.json")))
        .and_then(|file| file.read(&Field::root(path)))
        .expect("the shipped moves are valid")
}

pub(crate) fn adventure() -> PackFiles {
    let mut files = PackFiles::empty(Path::new(""));
    files.insert("pack.json", MANIFEST.as_bytes().into());
    for (folder, dir) in [("art", &ART), ("levels", &LEVEL_FILES), ("rules", &RULES), ("sound/tunes", &TUNES)]
    {
        add_files(&mut files, folder, dir);
    }
    files
}

/// The names of the other packs' folders.
pub(crate) fn pack_names() -> impl Iterator<Item = &'static str> {
    PACKS.dirs().filter_map(|dir| dir.path().to_str())
}

pub(crate) fn pack(name: &str) -> PackFiles {
    let mut files = PackFiles::empty(Path::new(name));
    if let Some(dir) = PACKS.get_dir(name) {
        add_files(&mut files, "", dir);
    }
    files
}

fn add_files(files: &mut PackFiles, folder: &str, dir: &'static Dir<'static>) {
    let name =
        |path: &Path| Path::new(folder).join(path.file_name().unwrap_or_default()).display().to_string();
    for file in dir.files() {
        files.insert(&name(file.path()), file.contents().into());
    }
    for inner in dir.dirs() {
        add_files(files, &name(inner.path()), inner);
    }
}

/// The text of the adventure's level that has this id, or of the lessons.
pub(crate) fn level(id: &Path) -> Option<&'static str> {
    let folder = if id == Path::new(LESSONS) { &INTERFACE } else { &LEVEL_FILES };
    folder.get_file(id.with_added_extension("tmj"))?.contents_utf8()
}

/// The text of one of the adventure's replays.
pub(crate) fn replay(name: &str) -> Option<&'static str> {
    REPLAYS.get_file(name)?.contents_utf8()
}

/// The ids of the adventure's charms, for a level that is read with no pack.
pub(crate) fn charms() -> Arc<[String]> {
    #[derive(Deserialize)]
    struct File {
        charms: IndexMap<String, IgnoredAny>,
    }
    let text = include_str!(concat!(env!("ASSETS"), "/rules/charms.json"));
    serde_json::from_str::<File>(text).expect("the adventure is valid").charms.into_keys().collect()
}

/// The ids of the adventure's themes, for a level or a replay that is read with no pack. The first is the default.
pub(crate) fn themes() -> Arc<[String]> {
    #[derive(Deserialize)]
    struct Manifest {
        themes: IndexMap<String, IgnoredAny>,
    }
    serde_json::from_str::<Manifest>(MANIFEST).expect("the adventure is valid").themes.into_keys().collect()
}
