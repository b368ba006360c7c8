//! What a zip and a folder share: the limits, what to leave out, and where the pack's top is.

use std::collections::HashMap;
use std::path::Path;

use gambade_files::{Problem, message};

use super::files::{MANIFEST, PackFiles, is_outside, key, tidy};

pub const FILE_LIMIT: usize = 10_000;
/// In bytes, unpacked.
pub const SIZE_LIMIT: u64 = 256 << 20;

/// The files that have been found, each with what it takes to read it.
pub struct Listing<'a, T> {
    /// The name of the pack's own file or folder.
    label: &'a Path,
    files: Vec<(String, u64, T)>,
    size: u64,
}

/// What systems, archivers and editors leave behind, and earlier builds of the pack.
pub fn is_leftover(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || ["__macosx", "thumbs.db", "desktop.ini"].contains(&name.as_str())
        || ["~", ".bak", ".tiled-session", ".zip"].iter().any(|end| name.ends_with(end))
}

pub fn cancelled(label: &Path) -> Problem {
    Problem::new(label, message!("pack-cancelled"))
}

/// Refuses a pack of this many files and bytes, if that is past a limit.
pub fn check_limits(label: &Path, count: usize, size: u64) -> Result<(), Problem> {
    if count > FILE_LIMIT {
        Err(Problem::new(label, message!("pack-too-many-files", limit = FILE_LIMIT)))
    } else if size > SIZE_LIMIT {
        Err(Problem::new(label, message!("pack-too-large", limit = SIZE_LIMIT >> 20)))
    } else {
        Ok(())
    }
}

impl<'a, T> Listing<'a, T> {
    pub fn new(label: &'a Path) -> Self {
        Self { label, files: Vec::new(), size: 0 }
    }

    pub fn add(&mut self, name: &str, size: u64, source: T) -> Result<(), Problem> {
        let name = tidy(name);
        if is_outside(&name) {
            return Err(Problem::new(self.label, message!("pack-outside", name = format!("{name:.200}"))));
        }
        if !name.split('/').any(is_leftover) {
            self.size = self.size.saturating_add(size);
            self.files.push((name, size, source));
        }
        check_limits(self.label, self.files.len(), self.size)
    }

    /// The folder of the manifest that is nearest to the top: `""` or such as `my-pack/`.
    pub fn top(&self) -> Result<String, Problem> {
        let names = || self.files.iter().map(|(name, ..)| name.as_str());
        let file_name = |name| Path::new(name).file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let depth = |name: &str| name.matches('/').count();
        let mut manifests: Vec<&str> =
            names().filter(|name| file_name(*name).eq_ignore_ascii_case(MANIFEST)).collect();
        manifests.sort_by_key(|name| depth(name));
        let cause = match manifests[..] {
            [] => message!("pack-no-manifest").suggesting(MANIFEST, names().map(file_name)),
            [first, second, ..] if key(first) != key(second) && depth(first) == depth(second) => {
                message!("pack-two-manifests", first = first, second = second)
            }
            [first, ..] => return Ok(first[..first.len() - MANIFEST.len()].to_owned()),
        };
        Err(Problem::new(self.label, cause))
    }

    /// Reads those under the top that are wanted. `read` is given a file's path for messages, and its listed size.
    pub fn read(
        self,
        is_wanted: &dyn Fn(&str) -> bool,
        go_on: &mut dyn FnMut(usize) -> bool,
        mut read: impl FnMut(&Path, u64, T) -> Result<Vec<u8>, Problem>,
    ) -> Result<PackFiles, Problem> {
        let top = self.top()?;
        let (mut files, mut spellings, mut done) = (PackFiles::empty(self.label), HashMap::new(), 0);
        for (name, size, source) in self.files {
            let Some(name) = name.strip_prefix(&top).filter(|name| is_wanted(&key(name))) else { continue };
            if let Some(other) = spellings.insert(key(name), name.to_owned()) {
                return Err(Problem::new(
                    self.label,
                    message!("pack-same-name", first = other, second = name),
                ));
            }
            if !go_on((done * 100 / self.size.max(1)) as usize) {
                return Err(cancelled(self.label));
            }
            files.insert(name, read(&self.label.join(name), size, source)?.into());
            done += size;
        }
        Ok(files)
    }
}
