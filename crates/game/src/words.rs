//! The game's own languages, and text with key caps in it.

use std::ops::{Deref, DerefMut};

use gambade_hmi::Localizer;
use include_dir::{Dir, include_dir};
use serde::Serialize;

use crate::UserFolder;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
/// Stands on both sides of a key's label inside a text. It is a private-use character.
const CAP: char = '\u{e000}';

/// A [`Localizer`] with Gambade's messages.
pub struct Words(Localizer);

impl Words {
    /// In English, until switched. Languages in the user folder add to the built-in ones.
    pub fn new(folder: &UserFolder) -> Self {
        let files = LOCALES.dirs().flat_map(|language| language.files().map(move |file| (language, file)));
        let built_in =
            files.filter_map(|(language, file)| Some((language.path().to_str()?, file.contents_utf8()?)));
        Self(Localizer::new(built_in.collect(), Some(folder.locales())))
    }
}

impl Deref for Words {
    type Target = Localizer;

    fn deref(&self) -> &Localizer {
        &self.0
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut Localizer {
        &mut self.0
    }
}

/// Marks a label so that [`Caption::of`] draws it as a key cap.
pub(crate) fn cap(label: &str) -> String {
    format!("{CAP}{}{CAP}", label.replace(' ', "\u{a0}"))
}

/// A text as words that can wrap, each made of plain pieces and key caps.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Caption(Vec<Vec<Piece>>);

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Piece {
    text: String,
    cap: bool,
}

impl Caption {
    /// Enough for any sign, and few enough to lay out within a frame.
    const MOST_CHARACTERS: usize = 500;

    pub fn of(text: &str) -> Self {
        let text: String = text.chars().take(Self::MOST_CHARACTERS).collect();
        let pieces = |word: &str| {
            let pieces = word.split(CAP).enumerate().filter(|(_, text)| !text.is_empty());
            pieces.map(|(rank, text)| Piece { text: text.to_owned(), cap: rank % 2 == 1 }).collect()
        };
        Self(text.split_ascii_whitespace().map(pieces).collect())
    }
}
