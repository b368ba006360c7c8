//! A pack's folder being edited: its manifest and its battle files. Each change is written at once, and can be undone.

mod history;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use gambade_files::{Problem, SETTINGS_LIMIT, read_value, write_json};
use serde_json::{Value, json};

use history::History;

const MANIFEST: &str = "pack.json";
/// Where new monsters and encounters go.
const OWN_RULES: &str = "rules/battles.json";

/// By their paths in the folder.
type Files = BTreeMap<String, Value>;

/// A value in one of a pack's JSON files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    file: String,
    /// Each a field's name, or an index in a list.
    keys: Vec<String>,
}

/// One change at a [`Place`].
#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    /// Makes whatever leads there.
    Set(Place, Value),
    /// To the end of the list there.
    Append(Place, Value),
    /// From its list or its object.
    Remove(Place),
    /// Two items of the list there.
    Swap(Place, usize, usize),
}

/// A pack that is being made.
#[derive(Debug)]
pub struct Project {
    folder: PathBuf,
    files: Files,
    history: History,
}

impl Place {
    /// The whole manifest.
    pub fn manifest() -> Self {
        Self { file: MANIFEST.into(), keys: Vec::new() }
    }

    /// A section of the battle file that takes new entries.
    pub fn new_rules(section: &str) -> Self {
        Self { file: OWN_RULES.into(), keys: vec![section.into()] }
    }

    /// One of its fields, or of its items.
    pub fn at(&self, key: impl ToString) -> Self {
        Self { file: self.file.clone(), keys: [&self.keys[..], &[key.to_string()]].concat() }
    }

    /// The name of the field that it is.
    pub fn key(&self) -> &str {
        self.keys.last().map_or("", String::as_str)
    }

    /// A chapter that is only a path, or a line that is only a text, becomes an object on the way.
    fn reach<'a>(&self, files: &'a mut Files) -> Option<&'a mut Value> {
        let mut value = files.entry(self.file.clone()).or_default();
        let mut list = "";
        for key in &self.keys {
            if value.is_string() {
                *value = json!({ if list == "chapters" { "level" } else { "text" }: value.take() });
            }
            value = match value {
                Value::Array(items) => items.get_mut(key.parse::<usize>().ok()?)?,
                Value::Object(_) | Value::Null => {
                    list = key;
                    &mut value[key]
                }
                _ => return None,
            };
        }
        Some(value)
    }
}

impl Edit {
    fn apply(self, files: &mut Files) -> Option<()> {
        match self {
            Self::Set(place, value) => *place.reach(files)? = value,
            Self::Append(place, value) => match place.reach(files)? {
                Value::Array(items) => items.push(value),
                other => *other = json!([value]),
            },
            Self::Remove(mut place) => match (place.keys.pop()?, place.reach(files)?) {
                (key, Value::Array(items)) => {
                    _ = items.remove(key.parse().ok().filter(|it| *it < items.len())?)
                }
                (key, other) => _ = other.as_object_mut()?.shift_remove(&key),
            },
            Self::Swap(place, one, other) => place
                .reach(files)?
                .as_array_mut()
                .filter(|items| one.max(other) < items.len())?
                .swap(one, other),
        }
        Some(())
    }
}

impl Project {
    /// Reads the folder's manifest and battle files, which need be no more than JSON.
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        Ok(Self { folder: folder.to_owned(), files: read(folder)?, history: History::default() })
    }

    /// Writes a manifest, and opens its folder.
    pub fn create(folder: &Path, manifest: &Value) -> Result<Self, Problem> {
        write_json(&folder.join(MANIFEST), manifest).and_then(|()| Self::open(folder))
    }

    /// Has its last steps kept in a file, and takes up those that are there.
    pub fn with_journal(self, journal: PathBuf) -> Self {
        Self { history: History::kept_in(journal, &self.files), ..self }
    }

    /// Where it is.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Null if there is nothing there.
    pub fn get(&self, place: &Place) -> &Value {
        let root = self.files.get(&place.file).unwrap_or(&Value::Null);
        place.keys.iter().fold(root, |value, key| match key.parse::<usize>() {
            Ok(index) if value.is_array() => &value[index],
            _ => &value[key],
        })
    }

    /// The items of the list there.
    pub fn items(&self, list: &Place) -> Vec<Place> {
        (0..self.get(list).as_array().map_or(0, Vec::len)).map(|index| list.at(index)).collect()
    }

    /// The entries of one section, over all the battle files.
    pub fn entries(&self, section: &str) -> Vec<Place> {
        let ids = |(file, rules): (&String, &Value)| {
            let ids = rules[section].as_object().into_iter().flat_map(|entries| entries.keys());
            ids.map(|id| Place { file: file.clone(), keys: vec![section.into(), id.clone()] })
                .collect::<Vec<_>>()
        };
        self.files.iter().filter(|(file, _)| *file != MANIFEST).flat_map(ids).collect()
    }

    /// How many steps can be undone, and how many redone.
    pub fn history(&self) -> (usize, usize) {
        (self.history.done.len(), self.history.undone.len())
    }

    /// Takes in what another program has changed, as a step of its own.
    pub fn reread(&mut self) -> Result<(), Problem> {
        let files = read(&self.folder)?;
        if files != self.files {
            self.history.add(std::mem::replace(&mut self.files, files));
        }
        Ok(())
    }

    /// Makes these changes as one step. If any has no place, none is made.
    pub fn change(&mut self, edits: Vec<Edit>) -> Result<(), Problem> {
        self.reread()?;
        let mut files = self.files.clone();
        if edits.into_iter().all(|edit| edit.apply(&mut files).is_some()) && files != self.files {
            let before = self.write(files)?;
            self.history.add(before);
            self.history.keep(&self.files)?;
        }
        Ok(())
    }

    /// Undoes a step, or else redoes one.
    pub fn step_through_history(&mut self, back: bool) -> Result<(), Problem> {
        self.reread()?;
        let steps = if back { &self.history.done } else { &self.history.undone };
        let Some(files) = steps.last().cloned() else { return Ok(()) };
        let before = self.write(files)?;
        let History { done, undone, .. } = &mut self.history;
        let (from, to) = if back { (done, undone) } else { (undone, done) };
        from.pop();
        to.push(before);
        self.history.keep(&self.files)
    }

    /// Gives the files as they were. One that `files` lacks is emptied.
    fn write(&mut self, mut files: Files) -> Result<Files, Problem> {
        self.files.keys().for_each(|name| _ = files.entry(name.clone()).or_insert(json!({})));
        for (name, value) in files.iter().filter(|(name, value)| self.files.get(*name) != Some(value)) {
            write_json(&self.folder.join(name), value)?;
        }
        Ok(std::mem::replace(&mut self.files, files))
    }
}

fn read(folder: &Path) -> Result<Files, Problem> {
    let rules = fs::read_dir(folder.join("rules")).into_iter().flatten().flatten();
    let rules = rules.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let rules = rules.filter(|name| name.to_lowercase().ends_with(".json") && !name.starts_with('.'));
    let names = rules.map(|name| format!("rules/{name}")).chain([MANIFEST.into()]);
    names.map(|name| read_value(&folder.join(&name), SETTINGS_LIMIT).map(|value| (name, value))).collect()
}
