//! The game's own languages.

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use gambade_files::Problem;
use gambade_hmi::Localizer;
use include_dir::{Dir, include_dir};

use crate::UserFolder;
use crate::format::one_line;
use crate::packs::{LoadedPack, Texts};

static LOCALES: Dir<'_> = include_dir!("$LOCALES");

/// A [`Localizer`] with Gambade's messages.
pub struct Translations {
    game: Localizer,
    /// Those of the pack in play. They serve only its content, so it cannot change what the menus say.
    pack: Localizer,
    pack_texts: Texts,
    /// What the pack and the battle files call things, by the ids of the messages that they stand for.
    names: HashMap<String, String>,
}

impl Translations {
    /// In English, until switched. Languages in the user folder add to the built-in ones.
    pub fn new(folder: &UserFolder) -> Self {
        Self::with_folder(Some(folder.locales()))
    }

    pub(crate) fn built_in() -> Self {
        Self::with_folder(None)
    }

    fn with_folder(folder: Option<PathBuf>) -> Self {
        let files = LOCALES.dirs().flat_map(|language| language.files().map(move |file| (language, file)));
        let built_in =
            files.filter_map(|(language, file)| Some((language.path().to_str()?, file.contents_utf8()?)));
        let game = Localizer::new(gambade_hmi::MESSAGES.into_iter().chain(built_in).collect(), folder);
        Self {
            game,
            pack: Texts::default().localizer(""),
            pack_texts: Texts::default(),
            names: HashMap::new(),
        }
    }

    /// Loads a language afresh and makes it the active one. If it fails to load, nothing changes.
    pub fn switch(&mut self, tag: &str) -> Result<(), Problem> {
        self.game.switch(tag)?;
        self.pack = self.pack_texts.localizer(tag);
        Ok(())
    }

    /// Takes in a pack's messages and names, in place of the last one's.
    #[doc(hidden)]
    pub fn use_pack(&mut self, pack: &LoadedPack) {
        self.pack_texts = pack.texts.clone();
        self.pack = self.pack_texts.localizer(self.game.tag());
        self.names = pack.names().collect();
    }

    /// A text of the pack in play: the words themselves, or the id of one of its messages or the game's.
    #[doc(hidden)]
    pub fn content(&self, text: &str) -> String {
        if self.pack.has(text) { self.pack.get(text) } else { self.shared_content(text) }
    }

    /// A text of any pack, which is none of its own messages. A single word is never taken for one of the game's.
    pub(crate) fn shared_content(&self, text: &str) -> String {
        if text.contains('-') { self.game.get(text) } else { text.to_owned() }
    }

    /// The messages that have a sign's text as an id, if any do.
    pub(crate) fn with_sign(&self, text: &str) -> Option<&Localizer> {
        let game = Some(&self.game).filter(|_| text.starts_with("sign-"));
        [&self.pack].into_iter().chain(game).find(|messages| messages.has(text))
    }

    /// Its `name`, or the message `KIND-ID`, or else the id itself.
    pub(crate) fn name_of(&self, kind: &str, id: &str) -> String {
        let message = format!("{kind}-{id}");
        one_line(&match self.names.get(&message) {
            Some(name) => self.content(name),
            None if self.pack.has(&message) || self.game.has(&message) => self.content(&message),
            None => id.to_owned(),
        })
    }

    /// A level's name may be the id of a message of its pack, as those of the adventure are.
    pub(crate) fn level_name(&self, name: &str) -> String {
        match name {
            "untitled" => self.get("editor-untitled"),
            _ if self.pack.has(name) || name.starts_with("level-name-") => one_line(&self.content(name)),
            _ => one_line(name),
        }
    }
}

impl Deref for Translations {
    type Target = Localizer;

    fn deref(&self) -> &Localizer {
        &self.game
    }
}

impl DerefMut for Translations {
    fn deref_mut(&mut self) -> &mut Localizer {
        &mut self.game
    }
}
