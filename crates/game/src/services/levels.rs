//! Finds the levels that can be played or edited.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gambade_files::settings::{self, Document};
use gambade_files::{LEVEL_LIMIT, Problem, read_text};
use walkdir::{DirEntry, WalkDir};

use super::Services;
use crate::UserFolder;
use crate::format::one_line;
use crate::ui::Control;

const RECENT: usize = 8;
/// A link to a large folder must not stall the list.
const ENTRY_LIMIT: usize = 20_000;

/// Recent files, then those of the user folder. Each path is canonical.
pub fn own(folder: &UserFolder) -> Vec<PathBuf> {
    let mut seen = HashSet::new();
    let all = recent(folder).into_iter().filter(|path| path.is_file()).chain(found_in(&folder.levels()));
    all.filter(|path| seen.insert(path.clone())).collect()
}

/// At any depth, with 2 before 10. Each path is canonical.
pub fn found_in(folder: &Path) -> Vec<PathBuf> {
    let is_hidden =
        |entry: &DirEntry| entry.depth() > 0 && entry.file_name().to_string_lossy().starts_with('.');
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let walk = WalkDir::new(folder).follow_links(true).sort_by(move |a, b| {
        let folders_last = a.file_type().is_dir().cmp(&b.file_type().is_dir());
        folders_last.then_with(|| natord::compare_ignore_case(&name(a), &name(b)))
    });
    let entries = walk.into_iter().filter_entry(|entry| !is_hidden(entry)).take(ENTRY_LIMIT).flatten();
    let found = entries.filter(|entry| entry.file_type().is_file() && is_level(entry.path()));
    found.filter_map(|entry| entry.path().canonicalize().ok()).collect()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Tiled also saves tilesets and its own projects as `.json`.
fn is_level(path: &Path) -> bool {
    let is_map = |text: String| text.contains("\"layers\"") && text.contains("\"tilewidth\"");
    has_extension(path, "tmj")
        || has_extension(path, "tmx")
        || (has_extension(path, "json") && read_text(path, LEVEL_LIMIT).is_ok_and(is_map))
}

fn recent(folder: &UserFolder) -> Vec<PathBuf> {
    let file = Document::read(&folder.recent_levels()).and_then(|file| file.up_to_version(1)).ok();
    file.and_then(|file| serde_json::from_value(file.get("files")?.clone()).ok()).unwrap_or_default()
}

/// Puts a file first among the recent ones.
pub fn remember(folder: &UserFolder, path: &Path) -> Result<(), Problem> {
    let Ok(path) = path.canonicalize() else { return Ok(()) };
    let others = recent(folder).into_iter().filter(|other| *other != path);
    let paths = [path.clone()].into_iter().chain(others).take(RECENT);
    let files: Vec<String> = paths.map(|file| file.to_string_lossy().into()).collect();
    settings::update(&folder.recent_levels(), Some(1), |root| _ = root.insert("files".into(), files.into()))
}

/// A button for each level. A built-in one goes by its name, and a file by the file's and its folder's.
pub fn buttons<C>(
    services: &Services,
    prefix: &str,
    paths: &[PathBuf],
    command: impl Fn(PathBuf) -> C,
) -> Vec<Control<C>> {
    let root = services.levels_folder().canonicalize().unwrap_or_default();
    let button = |path: &PathBuf| {
        let id = format!("{prefix}/{}", path.to_string_lossy().trim_start_matches('/'));
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if !path.is_absolute() {
            let title = services.packs.adventure.level(path).map(|level| level.title.as_str());
            let name = services.translations().level_name(title.unwrap_or_default());
            return Control::button(id, name, command(path.clone())).with_icon("map");
        }
        let parent = path.parent().unwrap_or(path);
        let folder = parent.strip_prefix(&root).ok().filter(|it| it.is_relative());
        let folder = folder.map(Path::as_os_str).or(parent.file_name());
        Control {
            note: folder.map(|folder| one_line(&folder.to_string_lossy())).unwrap_or_default(),
            ..Control::button(id, one_line(&stem), command(path.clone())).with_icon("file")
        }
    };
    paths.iter().map(button).collect()
}
