//! Asks for a PNG file, and keeps a copy of it with the maker's work.

use std::path::{Path, PathBuf};

use gambade_content::Picture;
use gambade_files::{LEVEL_LIMIT, Message, Problem, read_bytes, write_atomic};

use super::files::FileChooser;
use super::{Answer, typed_path};
use crate::screens::Transition;
use crate::services::Services;

/// The longest side that the game reads of any picture.
const SIDE_LIMIT: u32 = 8192;

/// A typed path, if a picture is there.
pub fn typed(text: &str) -> Result<PathBuf, Message> {
    let path = typed_path(text)?;
    Picture::open(&path, SIDE_LIMIT).map(|_| path).map_err(|problem| problem.message())
}

pub fn browse<C: 'static>(answer: &Answer<C>, chosen: fn(PathBuf) -> C, services: &Services) -> Transition {
    let folder = services.import_folders.first().cloned().or_else(std::env::home_dir).unwrap_or_default();
    let (title, filter) = ("editor-picture-title", "editor-picture-filter");
    Transition::push(FileChooser { folder, name: None, title, filter, chosen, answer: answer.clone() })
}

/// Gives the copy's path. It replaces no other file, and takes none of the names of the files for Tiled.
pub fn copy_into(folder: &Path, picture: &Path) -> Result<PathBuf, Problem> {
    Picture::open(picture, SIDE_LIMIT)?;
    let bytes = read_bytes(picture, LEVEL_LIMIT)?;
    let stem = picture.file_stem().unwrap_or_default().to_string_lossy().replace("gambade", "tiles");
    let is_free =
        |path: &PathBuf| !path.exists() || read_bytes(path, LEVEL_LIMIT).is_ok_and(|other| other == bytes);
    let mut paths =
        crate::format::numbered(stem.trim_start_matches('.')).map(|name| folder.join(format!("{name}.png")));
    let path = paths.find(is_free).expect("numbers outlast files");
    write_atomic(&path, &bytes).map(|()| path)
}
