//! The paths by which a map names its tilesets, templates and images.

use std::path::{self, Component, Path, PathBuf};

/// Where a reference in `file` leads.
///
/// Links make this ambiguous, so the first of these that exists is taken: beside the file, beside the file that it
/// is a link to, and with each `..` undoing the name before it, which is how Tiled reads a path.
pub fn resolve(file: &Path, reference: &str) -> PathBuf {
    let direct = folder_of(file).join(reference);
    if direct.exists() {
        return direct;
    }
    let others = [real_folder(file).join(reference), without_dots(&direct)];
    others.into_iter().find(|path| path.exists()).unwrap_or(direct)
}

/// The reference that leads from the file `to` where `reference` leads from the file `from`.
pub fn redirect(reference: &str, from: &Path, to: &Path) -> String {
    let (target, folder) = (through_links(&resolve(from, reference)), real_folder(to));
    if through_links(&folder.join(reference)) == target {
        return reference.to_owned();
    }
    reference_to(&target, to)
}

/// The reference that leads from the file `from` to `target`.
pub fn reference_to(target: &Path, from: &Path) -> String {
    let target = through_links(target);
    let path = pathdiff::diff_paths(&target, real_folder(from)).unwrap_or(target);
    path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/")
}

/// The folder that holds the file, or would, once every link is followed.
pub fn real_folder(file: &Path) -> PathBuf {
    folder_of(&file.canonicalize().unwrap_or_else(|_| through_links(file))).to_owned()
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Absolute, with the links among its folders followed, whether or not it exists.
fn through_links(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_default();
    let real = path
        .ancestors()
        .skip(1)
        .find_map(|folder| Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?)));
    without_dots(&real.unwrap_or(path))
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
