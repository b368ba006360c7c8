//! Takes in the player's files: at the start, and again whenever they change.

use std::time::Duration;

use gambade_files::{Message, message};

use super::Game;
use crate::mailbox::Letter;

/// An editor often saves in several moves. The files are read once they have been still this long.
const STILLNESS: Duration = Duration::from_millis(80);

impl Game {
    pub(super) fn read_letters(&mut self) {
        for letter in self.letters.try_iter().take(256).collect::<Vec<_>>() {
            match letter {
                Letter::Warning(message) => self.warn(message),
                Letter::FilesChanged => self.reload_at = Some(self.now + STILLNESS),
            }
        }
        if self.reload_at.take_if(|at| *at <= self.now).is_some() {
            tracing::debug!("the user folder changed");
            self.load_files(Some(self.words.tag().to_owned()));
        }
    }

    /// `language` is the one to keep, unless `options.json` has come to name another since the start.
    pub(super) fn load_files(&mut self, language: Option<String>) {
        let (is_start, stored) = (self.languages.is_empty(), self.settings.options.value.language.clone());
        let problems = self.settings.refresh();
        let now_stored = self.settings.options.value.language.clone();
        let wanted = if is_start || now_stored == stored { language.or(now_stored) } else { now_stored };
        let fault = self.load_language(wanted);
        if fault != self.language_fault {
            self.language_fault.clone_from(&fault);
            fault.into_iter().for_each(|fault| self.warn(fault));
        }
        problems.iter().for_each(|problem| self.warn(problem.message()));
        self.apply_input_config();
    }

    fn load_language(&mut self, wanted: Option<String>) -> Option<Message> {
        self.languages = self.words.languages();
        let found = wanted.as_ref().and_then(|tag| self.words.find(tag));
        let unknown = wanted.filter(|_| found.is_none()).map(|tag| message!("language-unknown", tag = tag));
        let tag = found.unwrap_or_else(|| self.words.closest(&self.system_locale));
        self.words.switch(&tag).err().map(|problem| problem.message()).or(unknown)
    }

    pub(super) fn apply_input_config(&mut self) {
        if *self.input.config() != self.settings.input.value {
            self.input.reload(self.settings.input.value.clone());
            self.trace.write("app:reload", || serde_json::json!({"file": "input.json"}));
        }
        self.devices.follow(&self.input, self.ready);
    }
}
