//! Reads heroes, enemies, spells, items, specials and encounters: the built-in files, then the player's.

mod entry;
mod index;
mod sections;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_core::battle::Rules;
use gambade_files::settings::Document;
use gambade_files::{Problem, SETTINGS_LIMIT, message, read_text};
use serde_json::Value;

use crate::built_in;
pub(crate) use entry::Entry;
use index::Index;

const VERSION: u32 = 1;
const SECTIONS: [&str; 6] = ["spells", "items", "specials", "heroes", "enemies", "encounters"];
/// The most entries of one section, over all files.
const ENTRY_LIMIT: usize = 2000;

/// The rules, with the files that they were read from, which a replay takes along.
#[derive(Debug, Clone)]
pub struct Rulebook {
    /// What battles are played with.
    pub rules: Arc<Rules>,
    files: Arc<Vec<(PathBuf, Value)>>,
}

impl Rulebook {
    /// The files' contents, as a replay holds them.
    pub(crate) fn to_value(&self) -> Value {
        self.files.iter().map(|(_, file)| file.clone()).collect()
    }

    pub(crate) fn from_value(path: &Path, files: &Entry<'_>) -> Result<Self, Problem> {
        let files = files.list(1..=ENTRY_LIMIT, |file| Ok((path.to_owned(), file.value().clone())))?;
        let rules = sections::read(&Index::of(&files)?)?;
        Ok(Self { rules: rules.into(), files: files.into() })
    }

    /// The rules with no file of the player's.
    pub fn built_in() -> Self {
        Self::load(None).0
    }

    /// The built-in rules, with each `.json` file in `folder` added in the order of their names.
    ///
    /// An entry replaces the one that has its id. A file with a fault is left out whole, and its problem returned.
    pub fn load(folder: Option<&Path>) -> (Self, Vec<Problem>) {
        let mut paths: Vec<PathBuf> =
            folder.into_iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path()).collect();
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        paths.retain(|path| name(path).ends_with(".json") && !name(path).starts_with('.'));
        paths.sort();
        let shipped = built_in::RULES.iter().map(|(name, text)| open(PathBuf::from(name), text));
        let own =
            paths.into_iter().map(|path| read_text(&path, SETTINGS_LIMIT).and_then(|text| open(path, &text)));
        let mut problems = Vec::new();
        let mut files: Vec<_> = shipped
            .chain(own)
            .filter_map(|file| file.map_err(|problem| problems.push(problem)).ok())
            .collect();
        // Leaving a file out may break one that names its entries, so the rest are read again.
        loop {
            let mut faults = match read(&files) {
                Ok(rules) => return (Self { rules: rules.into(), files: files.into() }, problems),
                Err(faults) => faults,
            };
            let mut at_fault = HashSet::new();
            faults.retain(|fault| at_fault.insert(fault.file.clone()));
            let count = files.len();
            assert!(count > built_in::RULES.len(), "the shipped rules are valid: {}", faults[0]);
            let own = files.split_off(built_in::RULES.len());
            files.extend(own.into_iter().filter(|(path, _)| !at_fault.contains(path)));
            // A built-in file gets the blame only for what a player's file has done to it.
            if files.len() == count {
                files.pop();
            }
            problems.extend(faults);
        }
    }
}

/// The rules, or else the fault of each entry that has one.
fn read(files: &[(PathBuf, Value)]) -> Result<Rules, Vec<Problem>> {
    let index = Index::of(files).map_err(|fault| vec![fault])?;
    sections::read(&index).map_err(|first| [vec![first], sections::faults(&index)].concat())
}

fn open(path: PathBuf, text: &str) -> Result<(PathBuf, Value), Problem> {
    let mut document = Document::parse(&path, text)?.up_to_version(VERSION)?;
    document.expect_only("", &[&SECTIONS[..], &["balance", "version"]].concat());
    match document.into_warnings().into_iter().next() {
        Some(warning) if warning.cause.id == "entry-repeated" => {
            Err(Problem { cause: message!("rules-repeated"), ..warning })
        }
        Some(warning) => {
            Err(Problem { cause: message!("rules-sections", known = SECTIONS.join(", ")), ..warning })
        }
        None => {
            let file = (path.clone(), gambade_files::parse_json(&path, text)?);
            Index::default().add(&file)?;
            Ok(file)
        }
    }
}
