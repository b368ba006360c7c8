//! The game's own languages.

use std::ops::{Deref, DerefMut};

use gambade_hmi::Localizer;
use include_dir::{Dir, include_dir};

use crate::UserFolder;
use crate::format::one_line;

static LOCALES: Dir<'_> = include_dir!("$LOCALES");

/// A [`Localizer`] with Gambade's messages.
pub struct Translations(Localizer);

impl Translations {
    /// In English, until switched. Languages in the user folder add to the built-in ones.
    pub fn new(folder: &UserFolder) -> Self {
        let files = LOCALES.dirs().flat_map(|language| language.files().map(move |file| (language, file)));
        let built_in =
            files.filter_map(|(language, file)| Some((language.path().to_str()?, file.contents_utf8()?)));
        Self(Localizer::new(
            gambade_hmi::MESSAGES.into_iter().chain(built_in).collect(),
            Some(folder.locales()),
        ))
    }

    /// The message `KIND-ID`, or the id itself for content that has none.
    pub(crate) fn name_of(&self, kind: &str, id: &str) -> String {
        let message = format!("{kind}-{id}");
        one_line(&if self.has(&message) { self.get(&message) } else { id.to_owned() })
    }

    /// A built-in level's name is the id of a message.
    pub(crate) fn level_name(&self, name: &str) -> String {
        match name {
            "untitled" => self.get("editor-untitled"),
            _ if name.starts_with("level-name-") => one_line(&self.get(name)),
            _ => one_line(name),
        }
    }
}

impl Deref for Translations {
    type Target = Localizer;

    fn deref(&self) -> &Localizer {
        &self.0
    }
}

impl DerefMut for Translations {
    fn deref_mut(&mut self) -> &mut Localizer {
        &mut self.0
    }
}
