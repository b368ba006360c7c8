//! A pack's own messages, in `locales/TAG/*.ftl` or `locales/TAG.ftl`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use gambade_content::{Fault, PackFiles, Severity, TextUse};
use gambade_files::{Problem, SETTINGS_LIMIT, message};
use gambade_hmi::Localizer;

use super::fault;
use crate::Translations;
use crate::services::NAMES_ON_SIGNS;

/// Of all the files, in bytes. They are parsed again when the player changes language.
const SIZE_LIMIT: usize = 8 << 20;
const MOST_FAULTS: usize = 100;

/// Each file's language, path and text. They are known to be valid.
#[derive(Debug, Clone, Default)]
pub struct Texts(Vec<(String, PathBuf, String)>);

impl Texts {
    pub fn read(files: &PackFiles) -> Result<Self, Problem> {
        let (mut texts, mut size) = (Vec::new(), 0);
        for file in files.under("locales").filter(|file| file.is("ftl")) {
            size += file.bytes.len();
            if size > SIZE_LIMIT {
                return Err(Problem::new(
                    &file.path,
                    message!("pack-too-many-texts", limit = SIZE_LIMIT >> 20),
                ));
            }
            let language = file.name.split(['/', '.']).nth(1).unwrap_or_default();
            texts.push((language.to_owned(), file.path.clone(), file.text(SETTINGS_LIMIT)?));
        }
        Localizer::of_files(&texts, "")?;
        Ok(Self(texts))
    }

    /// For a player who reads this language.
    pub fn localizer(&self, tag: &str) -> Localizer {
        Localizer::of_files(&self.0, tag).expect("they have been read before")
    }

    /// Each use of a message that is in no language, or not in all. With no languages, it may be plain words.
    pub fn faults(&self, uses: &[TextUse]) -> Vec<Fault> {
        if uses.is_empty() {
            return self.slips().take(MOST_FAULTS).collect();
        }
        let (game, all) = (Translations::built_in(), self.ids(|_| true));
        let severity = if self.0.is_empty() { Severity::Remark } else { Severity::Flaw };
        let missing = uses.iter().filter(|it| !all.contains(&*it.text) && !game.has(&it.text)).map(|it| {
            let cause = it.if_missing.cause.clone().suggesting(&it.text, all.iter().copied());
            fault(severity, Problem { cause, ..it.if_missing.clone() })
        });
        let firsts = self.0.chunk_by(|a, b| a.0 == b.0).map(|files| &files[0]);
        let untranslated = firsts.filter_map(|(language, path, _)| {
            let own = self.ids(|other| other == language);
            let (first, count) = (all.difference(&own).next()?, all.len() - own.len());
            Some(fault(
                Severity::Remark,
                Problem::new(path, message!("pack-untranslated", id = *first, count = count)),
            ))
        });
        missing.chain(self.slips()).chain(untranslated).take(MOST_FAULTS).collect()
    }

    /// A language that goes by its name, and a key written as on a sign, which Fluent takes for a message.
    fn slips(&self) -> impl Iterator<Item = Fault> {
        let ids = self.ids(|_| true);
        self.0.iter().flat_map(move |(language, path, text)| {
            let is_a_tag = (2..=3).contains(&language.split(['-', '_']).next().unwrap_or_default().len());
            let misnamed = (!is_a_tag).then(|| message!("pack-not-a-language", name = language));
            let tight = text.replace(' ', "");
            let is_bare = |name: &&str| tight.contains(&format!("{{{name}}}")) && !ids.contains(name);
            let bare =
                NAMES_ON_SIGNS.into_iter().find(is_bare).map(|name| message!("pack-bare-key", name = name));
            let causes = [(Severity::Remark, misnamed), (Severity::Flaw, bare)];
            causes
                .into_iter()
                .filter_map(|(severity, cause)| Some(fault(severity, Problem::new(path, cause?))))
        })
    }

    /// In Fluent, a message's id starts its line.
    fn ids(&self, is_wanted: impl Fn(&str) -> bool) -> BTreeSet<&str> {
        let lines =
            self.0.iter().filter(|(language, ..)| is_wanted(language)).flat_map(|(.., text)| text.lines());
        let starts = lines.filter(|line| line.starts_with(|first: char| first.is_ascii_alphabetic()));
        starts.filter_map(|line| Some(line.split_once('=')?.0.trim_end())).collect()
    }
}
