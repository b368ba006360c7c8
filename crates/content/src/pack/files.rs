//! A pack's files, in memory. A name finds its file in any letter case or Unicode form, and with either slash.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use gambade_files::{LEVEL_LIMIT, Message, Problem, decode_text, message};
use unicode_normalization::UnicodeNormalization;

use super::{archive, folder};
use crate::built_in;

pub const MANIFEST: &str = "pack.json";
/// Where building puts what it takes from outside the pack.
pub const GATHERED: &str = "gathered";

/// Where a pack is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackPlace {
    /// In the binary, and under the others.
    Adventure,
    /// In the binary, under this name.
    Shipped(&'static str),
    /// A zip file, a folder, or the manifest in a folder.
    Disk(PathBuf),
}

impl PackPlace {
    /// The packs in the binary, the adventure first.
    pub fn built_in() -> impl Iterator<Item = Self> {
        [Self::Adventure].into_iter().chain(built_in::pack_names().map(Self::Shipped))
    }

    /// Whether a path is meant as a pack, rather than as a level or a replay.
    pub fn is_meant_by(path: &Path) -> bool {
        path.is_dir()
            || is_manifest(path)
            || path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
    }
}

fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

/// One file of a pack.
#[derive(Clone)]
#[non_exhaustive]
pub struct PackFile {
    /// From the top of the pack, as it is spelt there.
    pub name: String,
    /// For messages: the name, under that of the pack's own file.
    pub path: PathBuf,
    /// All of it.
    pub bytes: Bytes,
}

impl PackFile {
    /// Its text, if it has at most `limit` bytes.
    pub fn text(&self, limit: u64) -> Result<String, Problem> {
        decode_text(&self.path, self.within(limit)?)
    }

    fn within(&self, limit: u64) -> Result<&Bytes, Problem> {
        let too_large = || Problem::new(&self.path, message!("file-too-large", limit = limit >> 20));
        Some(&self.bytes).filter(|bytes| bytes.len() as u64 <= limit).ok_or_else(too_large)
    }

    /// Whether its name ends with this extension, in any case.
    pub fn is(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    }
}

impl PartialEq for PackFile {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.bytes == other.bytes
    }
}

impl fmt::Debug for PackFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(out)
    }
}

/// All the files of a pack.
#[derive(Debug, Clone, PartialEq)]
pub struct PackFiles {
    /// The name of the pack's own file or folder.
    pub(super) label: PathBuf,
    /// The one that holds its manifest, if it is read from a folder.
    pub(super) folder: Option<PathBuf>,
    /// By [`key`].
    files: BTreeMap<String, PackFile>,
}

impl PackFiles {
    /// Reads them within the limits. `go_on` is told the percentage that is done, and may give up.
    pub fn open(place: &PackPlace, go_on: &mut dyn FnMut(usize) -> bool) -> Result<Self, Problem> {
        Self::open_some(place, &|_| true, go_on)
    }

    /// At least those whose [`key`] is wanted.
    pub(super) fn open_some(
        place: &PackPlace,
        is_wanted: &dyn Fn(&str) -> bool,
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Result<Self, Problem> {
        match place {
            PackPlace::Adventure => Ok(built_in::adventure()),
            PackPlace::Shipped(name) => Ok(built_in::pack(name)),
            PackPlace::Disk(path) if path.is_dir() => folder::read(path, is_wanted, go_on),
            PackPlace::Disk(path) if is_manifest(path) && path.is_file() => {
                folder::read(&path.with_file_name("."), is_wanted, go_on)
            }
            PackPlace::Disk(path) => archive::read(path, is_wanted, go_on),
        }
    }

    pub(crate) fn empty(label: &Path) -> Self {
        Self { label: label.to_owned(), folder: None, files: BTreeMap::new() }
    }

    pub(crate) fn insert(&mut self, name: &str, bytes: Bytes) {
        let name = tidy(name);
        self.files.insert(key(&name), PackFile { path: self.label.join(&name), name, bytes });
    }

    /// The folder that they were read from, if it was one.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// As one zip file, whose bytes depend on nothing else. `go_on` is as for [`Self::open`].
    pub fn to_zip(&self, go_on: &mut dyn FnMut(usize) -> bool) -> Result<Vec<u8>, Problem> {
        archive::write(self, go_on)
    }

    /// Those in a folder of the pack, at any depth, in the order of their names. `""` gives all.
    pub fn under(&self, folder: &str) -> impl Iterator<Item = &PackFile> {
        let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        self.files
            .range(start.clone()..)
            .take_while(move |(key, _)| key.starts_with(&start))
            .map(|(_, file)| file)
    }

    /// The file that a manifest or a battle file names.
    pub fn named(&self, name: &str) -> Result<&PackFile, Message> {
        let shown = format!("{name:.200}");
        if is_outside(&tidy(name)) {
            return Err(message!("pack-outside", name = shown));
        }
        self.files.get(&key(name)).ok_or_else(|| self.suggest(message!("pack-no-file", name = shown), name))
    }

    /// A file of the same name in another folder is the likeliest.
    fn suggest(&self, cause: Message, name: &str) -> Message {
        let end = format!("/{}", key(name).rsplit('/').next().unwrap_or_default());
        match self.files.iter().find(|(key, _)| format!("/{key}").ends_with(&end)) {
            Some((_, file)) => cause.suggesting(&file.name, [file.name.as_str()]),
            None => cause.suggesting(&tidy(name), self.files.values().map(|file| file.name.as_str())),
        }
    }

    /// By its path on the disk, or else in the pack.
    pub(super) fn find(&self, path: &Path) -> Option<&PackFile> {
        let name = match path.canonicalize() {
            Ok(real) => real.strip_prefix(self.folder.as_ref()?).ok()?.to_owned(),
            Err(_) => path.to_owned(),
        };
        self.files.get(&key(&name.to_string_lossy()))
    }

    /// Where a reference in a level, a tileset or a template leads. That may be outside the pack.
    pub(crate) fn resolve(&self, file: &Path, reference: &str) -> PathBuf {
        let name = match tidy(reference) {
            whole if is_absolute(&whole) => whole,
            part => tidy(&format!("{}/../{part}", self.name_of(file))),
        };
        self.label.join(name)
    }

    /// The inverse of [`PackFile::path`].
    pub(super) fn name_of(&self, path: &Path) -> String {
        tidy(&path.strip_prefix(&self.label).unwrap_or(path).to_string_lossy())
    }

    /// What is where [`Self::resolve`] has led. Of a file outside the pack, that is the copy which building made.
    pub(crate) fn imported(&self, path: &Path) -> Result<Bytes, Problem> {
        let name = self.name_of(path);
        let file = match is_outside(&name) {
            true => self.files.get(&key(&gathered_name(&name))).ok_or_else(|| message!("pack-not-gathered")),
            false => self.files.get(&key(&name)).ok_or_else(|| self.suggest(message!("file-absent"), &name)),
        };
        file.map_err(|cause| Problem::new(path, cause))?.within(LEVEL_LIMIT).cloned()
    }
}

/// With forward slashes and composed accents, and with no `.`, nor any `..` that a name before it undoes.
pub fn tidy(name: &str) -> String {
    let name: String = name.trim().nfc().collect();
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']).filter(|part| !["", "."].contains(part)) {
        match (part, parts.last()) {
            ("..", Some(&last)) if last != ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    format!("{}{}", if name.starts_with(['/', '\\']) { "/" } else { "" }, parts.join("/"))
}

/// The same for all the ways to spell a name.
pub fn key(name: &str) -> String {
    tidy(name).to_lowercase()
}

/// On any system: `/a` or `C:/a`.
fn is_absolute(tidy: &str) -> bool {
    tidy.starts_with('/') || tidy.as_bytes().get(1) == Some(&b':')
}

pub fn is_outside(tidy: &str) -> bool {
    is_absolute(tidy) || tidy.split('/').next() == Some("..")
}

/// Where the copy of a file from outside the pack is. References to it then need no rewriting.
pub fn gathered_name(outside: &str) -> String {
    let parts = outside.split('/').map(|part| if ["", ".."].contains(&part) { "_" } else { part });
    format!("{GATHERED}/{}", parts.collect::<Vec<_>>().join("/").replace(':', "_"))
}
