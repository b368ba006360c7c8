//! What a list of packs says of one, which is read without the rest.

use std::sync::Arc;

use gambade_files::{Problem, message};

use super::files::MANIFEST;
use super::reader::{Reader, parse_manifest};
use super::{PackFiles, PackPlace};
use crate::Sprite;
use crate::rulebook::{Entry, Read};

const ID_LENGTH: usize = 64;

/// Its texts are the words themselves, or the ids of messages.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct PackHeading {
    /// In lower case, and safe as the name of a file.
    pub id: String,
    pub title: String,
    pub author: String,
    pub description: String,
    /// As large as the screen.
    pub picture: Option<Arc<Sprite>>,
    /// How many it has.
    pub chapters: usize,
}

impl PackHeading {
    /// Reads only the manifest and the languages, which it gives too, and not the picture.
    pub fn open(place: &PackPlace) -> Result<(Self, PackFiles), Problem> {
        let is_wanted = |key: &str| key == MANIFEST || key.starts_with("locales/");
        let files = PackFiles::open_some(place, &is_wanted, &mut |_| true)?;
        let (path, manifest) = parse_manifest(&files)?;
        let mut reader = Reader::new(&files, None);
        let heading = read(&Entry::root(&path, &manifest), &mut reader);
        let fault = reader.faults.into_iter().next();
        fault.map_or(Ok((heading, files)), |fault| Err(fault.problem))
    }
}

/// All but the picture.
pub fn read(root: &Entry<'_>, reader: &mut Reader<'_>) -> PackHeading {
    let id = reader.keep(root.need("id").and_then(|id| read_id(&id))).unwrap_or_default();
    let chapters = root.child("chapters").map(|list| list.value().as_array().map_or(1, Vec::len));
    PackHeading {
        title: reader.text(root, "title").unwrap_or_else(|| id.clone()),
        author: reader
            .keep(root.maybe("author", |author| author.text()))
            .flatten()
            .unwrap_or_default()
            .to_owned(),
        description: reader.text(root, "description").unwrap_or_default(),
        picture: None,
        chapters: chapters.unwrap_or(0),
        id,
    }
}

fn read_id(entry: &Entry<'_>) -> Read<String> {
    let id = entry.word()?;
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    if (1..=ID_LENGTH).contains(&id.len()) && id.chars().all(is_allowed) {
        Ok(id)
    } else {
        Err(entry.fault(message!("pack-bad-id", most = ID_LENGTH)))
    }
}
