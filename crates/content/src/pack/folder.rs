//! Reads a pack from a folder.

use std::path::Path;

use gambade_files::{Problem, message, read_bytes};
use walkdir::WalkDir;

use super::files::PackFiles;
use super::listing::{Listing, SIZE_LIMIT, check_limits, is_leftover};

pub fn read(
    path: &Path,
    is_wanted: &dyn Fn(&str) -> bool,
    go_on: &mut dyn FnMut(usize) -> bool,
) -> Result<PackFiles, Problem> {
    let root = path.canonicalize().map_err(|error| Problem::unreadable(path, &error))?;
    let label = Path::new(root.file_name().unwrap_or_default());
    let mut listing = Listing::new(label);
    let is_left_out =
        |path: &Path| path != root && is_leftover(&path.file_name().unwrap_or_default().to_string_lossy());
    let walk =
        WalkDir::new(&root).follow_links(true).into_iter().filter_entry(|entry| !is_left_out(entry.path()));
    for (count, entry) in walk.enumerate() {
        // Folders are counted too, at half the weight, so that a tree of nothing else has an end.
        check_limits(label, count / 2, 0)?;
        let found = entry
            .as_ref()
            .map_or_else(|error| error.path().unwrap_or(&root), |entry| entry.path())
            .to_owned();
        let name = found.strip_prefix(&root).unwrap_or(&found).to_string_lossy().into_owned();
        if is_left_out(&found) {
            continue;
        }
        if found.is_symlink() && !found.canonicalize().is_ok_and(|target| target.starts_with(&root)) {
            return Err(Problem::new(label, message!("pack-link", name = name)));
        }
        let unreadable = |error: walkdir::Error| Problem::unreadable(&label.join(&name), &error.into());
        let metadata = entry.and_then(|entry| entry.metadata()).map_err(unreadable)?;
        if metadata.is_file() {
            listing.add(&name, metadata.len(), found)?;
        }
    }
    let folder = root.join(listing.top()?);
    let mut files = listing.read(is_wanted, go_on, |shown, _, file| {
        read_bytes(&file, SIZE_LIMIT).map_err(|problem| Problem { file: shown.to_owned(), ..problem })
    })?;
    files.folder = Some(folder);
    Ok(files)
}
