//! The entries of all battle files by their ids, once later ones have replaced earlier ones.

use std::path::PathBuf;

use gambade_files::message;
use indexmap::IndexMap;
use serde_json::Value;

use super::entry::{Entry, Read};
use super::{ENTRY_LIMIT, SECTIONS};

#[derive(Default)]
pub struct Index<'a> {
    /// In the order of [`SECTIONS`].
    pub sections: [IndexMap<&'a str, Entry<'a>>; 6],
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
