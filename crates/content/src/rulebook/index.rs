//! The entries of all battle files by their ids, once later ones have replaced earlier ones.

use std::collections::HashMap;
use std::path::PathBuf;

use gambade_files::message;
use indexmap::IndexMap;
use serde_json::Value;

use super::entry::{Entry, Read};
use super::{ENTRY_LIMIT, SECTIONS};

pub const SPELLS: usize = 0;
pub const ITEMS: usize = 1;
pub const SPECIALS: usize = 2;
pub const HEROES: usize = 3;
pub const ENEMIES: usize = 4;
pub const ENCOUNTERS: usize = 5;
pub const CHARMS: usize = 6;
pub const GIFTS: usize = 7;
/// For each section, how the ids of the messages that name its entries start.
const KINDS: [&str; SECTIONS.len()] =
    ["skill", "skill", "skill", "creature", "creature", "encounter", "charm", "gift"];

#[derive(Default)]
pub struct Index<'a> {
    /// In the order of [`SECTIONS`].
    pub sections: [IndexMap<&'a str, Entry<'a>>; SECTIONS.len()],
    /// Each may give only some of the fields.
    pub balances: Vec<Entry<'a>>,
}

impl<'a> Index<'a> {
    pub fn of(files: &'a [(PathBuf, Value)]) -> Read<Self> {
        let mut index = Self::default();
        for file in files {
            index.add(file)?;
        }
        // A replay's copy of the rules may lack what the built-in ones always have.
        if let (Some((path, root)), []) = (files.first(), &index.balances[..]) {
            Entry::root(path, root).need("balance")?;
        }
        Ok(index)
    }

    pub fn ids(&self, section: usize) -> impl Iterator<Item = &'a str> {
        self.sections[section].keys().copied()
    }

    /// A field of the balance, from the last file that gives it.
    pub fn balance(&self, name: &str) -> Option<Entry<'a>> {
        self.balances.iter().rev().find_map(|entry| entry.child(name))
    }

    /// The id that a field gives, which must be in this section.
    pub fn id_of(&self, field: &Entry<'_>, section: usize) -> Read<String> {
        match field.text()? {
            id if self.sections[section].contains_key(id) => Ok(id.to_owned()),
            id => Err(field.unknown_id(id, SECTIONS[section], self.ids(section))),
        }
    }

    /// The `name` of each entry that has one, by the id of the message that it stands for.
    pub fn names(&self) -> HashMap<String, String> {
        let entries = KINDS
            .iter()
            .zip(&self.sections)
            .flat_map(|(kind, section)| section.iter().map(move |it| (kind, it)));
        entries
            .filter_map(|(kind, (id, entry))| {
                Some((format!("{kind}-{id}"), entry.child("name")?.text().ok()?.into()))
            })
            .collect()
    }

    pub fn add(&mut self, (path, root): &'a (PathBuf, Value)) -> Read<()> {
        let root = Entry::root(path, root);
        self.balances.extend(root.child("balance"));
        for (name, entries) in SECTIONS.into_iter().zip(&mut self.sections) {
            for (id, entry) in root.child(name).map_or(Ok(Vec::new()), |section| section.fields())? {
                if entries.len() == ENTRY_LIMIT {
                    return Err(entry.fault(message!("rules-too-many", limit = ENTRY_LIMIT)));
                }
                entries.insert(id, entry);
            }
        }
        Ok(())
    }
}
