//! Reads a whole pack. It goes on past a fault, so that a maker hears of them all at once.

use std::path::PathBuf;
use std::sync::Arc;

use gambade_core::Adventure;
use gambade_files::settings::Document;
use gambade_files::{Budget, Message, Problem, SETTINGS_LIMIT, message, parse_json};
use indexmap::IndexMap;
use serde_json::Value;

use super::files::MANIFEST;
use super::levels::Levels;
use super::{Pack, PackFiles, Speaker, TextUse, chapters, figures, heading, rules, scenes, themes};
use crate::rulebook::{ENCOUNTERS, Entry, Index, Looks, Read};
use crate::{Art, Fault, Rulebook, Severity};

const VERSION: u32 = 1;
const FIELDS: &str = "version id title author description picture chapters party wares map ending speakers themes tunes parade extras last_scene credits boss_rush";
/// The first ones say enough.
const MOST_FAULTS: usize = 200;
const MOST_BOSSES: usize = 6;
/// In characters.
const TEXT_LIMIT: usize = 1000;

/// What the parts of a reading share.
pub struct Reader<'a> {
    pub files: &'a PackFiles,
    /// `None` while the adventure itself is read.
    pub base: Option<&'a Pack>,
    pub art: Art,
    pub speakers: IndexMap<String, Speaker>,
    /// For the pictures.
    pub budget: Budget,
    pub faults: Vec<Fault>,
    message_ids: Vec<TextUse>,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a PackFiles, base: Option<&'a Pack>) -> Self {
        Self {
            files,
            base,
            art: base.map(|base| Art::clone(&base.art)).unwrap_or_default(),
            speakers: base.map(|base| base.speakers.clone()).unwrap_or_default(),
            budget: Budget::default(),
            faults: Vec::new(),
            message_ids: Vec::new(),
        }
    }

    pub fn blame(&mut self, severity: Severity, problem: Problem) {
        let as_bad = self.faults.iter().filter(|fault| fault.severity <= severity).count();
        if as_bad < MOST_FAULTS && self.faults.iter().all(|fault| fault.problem != problem) {
            self.faults.push(Fault { severity, problem, object: None });
        }
    }

    /// The value, or else `None` and a fatal fault.
    pub fn keep<T>(&mut self, outcome: Read<T>) -> Option<T> {
        outcome.map_err(|problem| self.blame(Severity::Fatal, problem)).ok()
    }

    /// Reads a field that may be left out.
    pub fn maybe<'e, T>(
        &mut self,
        owner: &Entry<'e>,
        name: &str,
        read: impl FnOnce(&Entry<'e>, &mut Self) -> Read<T>,
    ) -> Option<T> {
        let outcome = read(&owner.child(name)?, self);
        self.keep(outcome)
    }

    /// The items of a list that may be left out.
    pub fn items<'e>(&mut self, owner: &Entry<'e>, name: &str, most: usize) -> Vec<Entry<'e>> {
        self.maybe(owner, name, |list, _| list.list(0..=most, Ok)).unwrap_or_default()
    }

    /// The fields of an object that may be left out.
    pub fn fields<'e>(&mut self, owner: &Entry<'e>, name: &str, most: usize) -> Vec<(&'e str, Entry<'e>)> {
        let read = |object: &Entry<'e>, _: &mut Self| match object.fields()? {
            fields if fields.len() > most => Err(object.fault(message!("rules-too-many", limit = most))),
            fields => Ok(fields),
        };
        self.maybe(owner, name, read).unwrap_or_default()
    }

    /// A field that looks like a slip for a known one is a flaw. Any other may be the maker's own note.
    pub fn expect_only(&mut self, owner: &Entry<'_>, known: &str) {
        for problem in self.keep(owner.unknown_fields(known)).unwrap_or_default() {
            let is_slip = problem.cause.suggestion().is_some();
            self.blame(if is_slip { Severity::Flaw } else { Severity::Remark }, problem);
        }
    }

    /// A field that holds words for the player. `None` if it is left out or empty.
    pub fn text(&mut self, owner: &Entry<'_>, name: &str) -> Option<String> {
        self.maybe(owner, name, |entry, reader| reader.words(entry)).filter(|text| !text.is_empty())
    }

    pub fn words(&mut self, entry: &Entry<'_>) -> Read<String> {
        let text = entry.text()?;
        if text.chars().count() > TEXT_LIMIT {
            return Err(entry.fault(message!("pack-text-too-long", limit = TEXT_LIMIT)));
        }
        self.note_text(text, |cause| entry.fault(cause));
        Ok(text.to_owned())
    }

    /// Remembers a text that looks like the id of a message, such as `one-opening`.
    pub fn note_text(&mut self, text: &str, fault: impl FnOnce(Message) -> Problem) {
        let is_of_an_id =
            |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "-_".contains(letter);
        let looks_like_id = text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.contains(['-', '_'])
            && text.chars().all(is_of_an_id);
        if looks_like_id && self.base.is_some() {
            let if_missing = fault(message!("pack-no-message", id = text));
            self.message_ids.push(TextUse { text: text.to_owned(), if_missing });
        }
    }
}

pub fn parse_manifest(files: &PackFiles) -> Read<(PathBuf, Value)> {
    let file = files.named(MANIFEST).map_err(|cause| Problem::new(&files.label, cause))?;
    let text = file.text(SETTINGS_LIMIT)?;
    let warnings = Document::parse(&file.path, &text)?.up_to_version(VERSION)?.into_warnings();
    match warnings.into_iter().next() {
        Some(it) if it.cause.id == "entry-repeated" => {
            Err(Problem { cause: message!("rules-repeated"), ..it })
        }
        Some(it) => Err(Problem { cause: message!("rules-not-an-object"), ..it }),
        None => Ok((file.path.clone(), parse_json(&file.path, &text)?)),
    }
}

pub fn read(
    files: Arc<PackFiles>,
    base: Option<&Pack>,
    go_on: &mut dyn FnMut(usize) -> bool,
) -> Result<Pack, Vec<Fault>> {
    let mut reader = Reader::new(&files, base);
    let pack = read_parts(&files, &mut reader, go_on);
    let mut faults = reader.faults;
    faults.sort_by_key(|fault| fault.severity);
    match pack {
        Some(pack) if faults.iter().all(|fault| fault.severity != Severity::Fatal) => {
            Ok(Pack { faults, ..pack })
        }
        _ => Err(faults),
    }
}

/// `None` only after a fatal fault.
fn read_parts(
    files: &Arc<PackFiles>,
    reader: &mut Reader<'_>,
    go_on: &mut dyn FnMut(usize) -> bool,
) -> Option<Pack> {
    let (path, manifest) = reader.keep(parse_manifest(files))?;
    let root = Entry::root(&path, &manifest);
    reader.expect_only(&root, FIELDS);
    let mut heading = heading::read(&root, reader);

    figures::add_sheets(reader);
    let (themes, tunes) = (themes::read(&root, reader), themes::read_tunes(&root, reader));
    let theme_ids: Arc<[String]> = themes.iter().map(|theme| theme.id.clone()).collect();
    let rules_files = rules::collect(&root, &theme_ids, reader)?;
    let index = reader.keep(Index::of(&rules_files))?;
    figures::add_speakers(&root, reader);
    let looks = Looks::Of { art: &reader.art, themes: &theme_ids };
    let rulebook = Rulebook::read(&rules_files, &looks)
        .map_err(|faults| faults.into_iter().for_each(|fault| reader.blame(Severity::Fatal, fault)))
        .ok();

    let mut levels = Levels::new(files, &index, rulebook.as_ref(), theme_ids);
    let story = chapters::read(&root, &heading.title, &index, &mut levels, reader, go_on);
    let levels = levels.with_the_others(reader, go_on);
    let wares = chapters::read_wares(&root, story.chapters.len(), &index, reader);
    heading.picture = reader.maybe(&root, "picture", figures::screen);
    let parade = rules::read_parade(&root, &index, reader);
    let map = reader.maybe(&root, "map", figures::screen);
    let ending = root.child("ending").and_then(|ending| reader.maybe(&ending, "picture", figures::screen));

    let (last_scene, credits) = (scenes::last_scene(&root, &index, reader), scenes::credits(&root, reader));
    let bosses = reader.items(&root, "boss_rush", MOST_BOSSES);
    let boss_rush = bosses.iter().filter_map(|boss| reader.keep(index.id_of(boss, ENCOUNTERS))).collect();
    let mut adventure = Adventure::new(story.chapters, wares);
    adventure.extras = story.extras;

    let rulebook = Rulebook { pack: reader.base.map(|_| heading.id.clone()), ..rulebook? };
    Some(Pack {
        heading,
        adventure,
        last_scene,
        credits,
        boss_rush,
        levels,
        own_rules: rulebook.clone(),
        rulebook,
        art: std::mem::take(&mut reader.art).into(),
        themes,
        tunes: tunes?,
        map_has_path: map.is_some() && story.has_all_spots,
        map,
        ending,
        lines_before_ending: story.lines_before_ending,
        parade,
        faults: Vec::new(),
        message_ids: std::mem::take(&mut reader.message_ids),
        files: files.clone(),
        speakers: std::mem::take(&mut reader.speakers),
    })
}
