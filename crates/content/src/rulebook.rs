//! Reads heroes, enemies, spells, items, specials and encounters: the built-in files, then the player's.

mod entry;
mod sections;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_core::battle::Rules;
use gambade_files::settings::Document;
use gambade_files::{Problem, SETTINGS_LIMIT, message, read_text};
use serde_json::Value;

use crate::built_in;
pub(crate) use entry::{Entry, Read};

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
    fn of(files: Vec<(PathBuf, Value)>) -> Result<Self, Problem> {
        Ok(Self { rules: sections::read(&Shelf::of(&files)?)?.into(), files: files.into() })
    }

    pub(crate) fn to_value(&self) -> Value {
        self.files.iter().map(|(_, file)| file.clone()).collect()
    }

    pub(crate) fn from_value(path: &Path, files: &Entry<'_>) -> Result<Self, Problem> {
        Self::of(files.list(1..=ENTRY_LIMIT, |file| Ok((path.to_owned(), file.value().clone())))?)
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
        loop {
            let problem = match Self::of(files.clone()) {
                Ok(rules) => return (rules, problems),
                Err(problem) => problem,
            };
            assert!(files.len() > built_in::RULES.len(), "the shipped rules are valid: {problem}");
            let at_fault =
                files.iter().skip(built_in::RULES.len()).position(|(path, _)| *path == problem.file);
            files.remove(at_fault.map_or(files.len() - 1, |rank| built_in::RULES.len() + rank));
            problems.push(problem);
        }
    }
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
        None => gambade_files::parse_json(&path, text).map(|root| (path, root)),
    }
}

/// The entries of all files, once later ones have replaced earlier ones.
struct Shelf<'a> {
    /// In the order of [`SECTIONS`].
    sections: [Vec<(&'a str, Entry<'a>)>; 6],
    /// Each may give only some of the fields.
    balances: Vec<Entry<'a>>,
}

impl<'a> Shelf<'a> {
    fn of(files: &'a [(PathBuf, Value)]) -> Result<Self, Problem> {
        let mut shelf = Self { sections: Default::default(), balances: Vec::new() };
        for (path, root) in files {
            let root = Entry::root(path, root);
            shelf.balances.extend(root.child("balance"));
            for (name, entries) in SECTIONS.into_iter().zip(&mut shelf.sections) {
                for (id, entry) in root.child(name).map_or(Ok(Vec::new()), |section| section.fields())? {
                    if entries.len() == ENTRY_LIMIT {
                        return Err(entry.fault(message!("rules-too-many", limit = ENTRY_LIMIT)));
                    }
                    match entries.iter_mut().find(|(known, _)| *known == id) {
                        Some(known) => known.1 = entry,
                        None => entries.push((id, entry)),
                    }
                }
            }
        }
        // A replay's copy of the rules may lack what the built-in ones always have.
        if let (Some((path, root)), []) = (files.first(), &shelf.balances[..]) {
            Entry::root(path, root).need("balance")?;
        }
        Ok(shelf)
    }
}
