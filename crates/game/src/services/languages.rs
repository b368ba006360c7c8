//! Which language is in use, and which others there are.

use gambade_files::{Message, message};
use gambade_hmi::Language;

use super::Translations;
use crate::Launch;

pub struct Languages {
    pub translations: Translations,
    pub available: Vec<Language>,
    system_locales: Vec<String>,
    /// The command line's or the options' language, whichever came last.
    wanted: Option<String>,
    /// What `options.json` said when it was last read, if it has been.
    stored: Option<Option<String>>,
    /// Why the wanted language could not be loaded, as the player was last told.
    fault: Option<Message>,
}

impl Languages {
    pub fn new(launch: &Launch) -> Self {
        Self {
            translations: Translations::new(&launch.folder),
            available: Vec::new(),
            system_locales: [std::slice::from_ref(&launch.system_locale), &launch.other_system_locales]
                .concat(),
            wanted: launch.language.clone(),
            stored: None,
            fault: None,
        }
    }

    /// Reads the languages again. `stored` is the one that the options name. Gives a fault that is new.
    pub fn reload(&mut self, stored: Option<&str>) -> Option<Message> {
        let stored = stored.map(str::to_owned);
        match self.stored.replace(stored.clone()) {
            None if self.wanted.is_some() => {}
            Some(before) if before == stored => {}
            _ => self.wanted = stored,
        }
        let fault = self.load();
        (std::mem::replace(&mut self.fault, fault.clone()) != fault).then_some(fault)?
    }

    /// The player picks one.
    pub fn choose(&mut self, tag: &str) -> Result<(), gambade_files::Problem> {
        self.translations.switch(tag)?;
        self.wanted = Some(tag.to_owned());
        Ok(())
    }

    fn load(&mut self) -> Option<Message> {
        self.available = self.translations.languages();
        let found = self.wanted.as_ref().and_then(|tag| self.translations.find(tag));
        let unknown = self.wanted.as_ref().filter(|_| found.is_none());
        let unknown = unknown.map(|tag| message!("language-unknown", tag = tag));
        let tag = found.unwrap_or_else(|| self.translations.first_available(&self.system_locales));
        self.translations.switch(&tag).err().map(|problem| problem.message()).or(unknown)
    }
}
