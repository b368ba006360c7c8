//! Reads the battle files: the built-in files, then the player's.

mod entry;
mod index;
mod looks;
mod sections;
mod tactics;

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_core::battle::{Rules, Tactics};
use gambade_files::settings::Document;
use gambade_files::{Place, Problem, SETTINGS_LIMIT, message, read_text};
use serde_json::Value;

use crate::Pack;
pub(crate) use entry::{Entry, Read};
pub(crate) use index::{CHARMS, ENCOUNTERS, ENEMIES, HEROES, ITEMS, Index};
pub(crate) use looks::{Looks, figure_subject};

const VERSION: u32 = 1;
const SECTIONS: [&str; 8] =
    ["spells", "items", "specials", "heroes", "enemies", "encounters", "charms", "gifts"];
/// The most entries of one section, over all files.
const ENTRY_LIMIT: usize = 2000;
/// The most files that a replay holds.
const FILE_LIMIT: usize = 2000;

/// A battle file's path and content.
pub(crate) type RulesFile = (PathBuf, Value);

/// The rules, with the files that they were read from, which a replay takes along.
#[derive(Debug, Clone)]
pub struct Rulebook {
    /// What battles are played with.
    pub rules: Arc<Rules>,
    /// What goes with those rules.
    pub tactics: Arc<Tactics>,
    pub(crate) files: Arc<Vec<RulesFile>>,
    /// The `name` of each entry that has one, by the id of the message that it stands for: `creature-ID`.
    pub(crate) names: Arc<HashMap<String, String>>,
    /// The id of its pack, unless that is the adventure.
    pub(crate) pack: Option<String>,
}

impl Rulebook {
    /// Or else the fault of each entry that has one.
    pub(crate) fn read(files: &[RulesFile], looks: &Looks<'_>) -> Result<Self, Vec<Problem>> {
        let index = Index::of(files).map_err(|fault| vec![fault])?;
        let read =
            sections::read(&index, looks).and_then(|rules| Ok((tactics::read(&index, &rules)?, rules)));
        let (tactics, rules) = read.map_err(|first| {
            let mut faults = [sections::faults(&index, looks), tactics::faults(&index)].concat();
            faults.retain(|fault| *fault != first);
            [vec![first], faults].concat()
        })?;
        Ok(Self {
            rules: rules.into(),
            tactics: tactics.into(),
            files: files.to_vec().into(),
            names: index.names().into(),
            pack: None,
        })
    }

    /// The files' contents, as a replay holds them.
    pub(crate) fn to_value(&self) -> Value {
        self.files.iter().map(|(_, file)| file.clone()).collect()
    }

    pub(crate) fn from_value(path: &Path, files: &Entry<'_>) -> Result<Self, Problem> {
        let files = files.list(1..=FILE_LIMIT, |file| Ok((path.to_owned(), file.value().clone())))?;
        Self::read(&files, &Looks::Unknown).map_err(|mut faults| faults.swap_remove(0))
    }

    /// The adventure's rules, with no file of the player's.
    pub fn built_in() -> Self {
        Pack::built_in().rulebook
    }

    /// The adventure's rules, with each `.json` file in `folder` added in the order of their names.
    ///
    /// An entry replaces the one that has its id. A file with a fault is left out whole, and its problem returned.
    pub fn load(folder: Option<&Path>) -> (Self, Vec<Problem>) {
        let mut pack = Pack::built_in();
        let problems = folder.map(|folder| pack.add_player_rules(folder)).unwrap_or_default();
        (pack.rulebook, problems)
    }

    /// These rules, with the files of `folder` over them, less each file that has a fault.
    pub(crate) fn with_folder(&self, folder: &Path, looks: &Looks<'_>) -> (Self, Vec<Problem>) {
        let open = |path: PathBuf| read_text(&path, SETTINGS_LIMIT).and_then(|text| parse(path, &text));
        let mut problems = Vec::new();
        let mut own: Vec<RulesFile> = files_in(folder)
            .into_iter()
            .filter_map(|path| open(path).map_err(|problem| problems.push(problem)).ok())
            .collect();
        // Leaving a file out may break one that names its entries, so the rest are read again.
        while !own.is_empty() {
            let mut faults = match Self::read(&[&self.files[..], &own].concat(), looks) {
                Ok(rulebook) => return (rulebook, problems),
                Err(faults) => faults,
            };
            let mut at_fault = HashSet::new();
            faults.retain(|fault| at_fault.insert(fault.file.clone()));
            let count = own.len();
            own.retain(|(path, _)| !at_fault.contains(path));
            // A built-in file gets the blame only for what a player's file has done to it.
            if own.len() == count {
                own.pop();
            }
            problems.extend(faults);
        }
        (self.clone(), problems)
    }
}

/// The battle files of a folder, in the order of their names.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    paths.retain(|path| name(path).ends_with(".json") && !name(path).starts_with('.'));
    paths.sort();
    paths
}

/// Checks the file's outline. Its entries can be read only together with those of the other files.
pub(crate) fn parse(path: PathBuf, text: &str) -> Result<RulesFile, Problem> {
    let mut document = Document::parse(&path, text)?.up_to_version(VERSION)?;
    document.expect_only("", &[&SECTIONS[..], &["balance", "version"]].concat());
    match document.into_warnings().into_iter().next() {
        Some(warning) if warning.cause.id == "entry-repeated" => {
            Err(Problem { cause: message!("rules-repeated"), ..warning })
        }
        Some(warning) => {
            let section = if let Place::Field(field) = &warning.place { field.as_str() } else { "" };
            let cause = message!("rules-sections", known = SECTIONS.join(", ")).suggesting(section, SECTIONS);
            Err(Problem { cause, ..warning })
        }
        None => {
            let file = (path.clone(), gambade_files::parse_json(&path, text)?);
            Index::default().add(&file)?;
            Ok(file)
        }
    }
}
