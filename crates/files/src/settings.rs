//! Settings files, which people edit: each entry stands or falls alone, and a save keeps what it does not own.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::repeated::repeated_fields;
use crate::{Message, Problem, SETTINGS_LIMIT, message, parse_json, read_text, write_json};

/// The keys and values of a JSON object, in the file's order.
pub type JsonObject = Map<String, Value>;
/// The released name of [`JsonObject`].
#[deprecated = "use `JsonObject`"]
pub type Object = JsonObject;

/// A settings file being read, and the warnings met so far.
#[derive(Debug)]
pub struct Document {
    path: PathBuf,
    root: JsonObject,
    warnings: Vec<Problem>,
}

impl Document {
    /// Reads the file. One that is absent has no entries.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        match read_text(path, SETTINGS_LIMIT) {
            Err(problem) if problem.is_absent() => Self::parse(path, "{}"),
            text => Self::parse(path, &text?),
        }
    }

    /// Parses `text` as the content of the file `path`.
    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        let mut document = Self { path: path.to_owned(), root: JsonObject::new(), warnings: Vec::new() };
        match parse_json(path, text)? {
            Value::Object(root) => document.root = root,
            _ => document.warn("", message!("entry-not-a-section")),
        }
        for field in repeated_fields(text) {
            document.warn(&field, message!("entry-repeated"));
        }
        Ok(document)
    }

    /// Refuses a file whose `version` is above `newest`. A missing one means the first.
    pub fn up_to_version(self, newest: u32) -> Result<Self, Problem> {
        check_version(&self.path, self.get("version"), newest)?;
        Ok(self)
    }

    /// The value at `field`, a path of keys such as `gamepad.deadzone`.
    pub fn get(&self, field: &str) -> Option<&Value> {
        let mut keys = field.split('.');
        let first = self.root.get(keys.next()?);
        keys.fold(first, |value, key| value?.get(key))
    }

    /// Overwrites `setting` with the entry at `field`, if it is there and `read` accepts it.
    pub fn load<T>(&mut self, field: &str, setting: &mut T, read: impl FnOnce(&Value) -> Result<T, Message>) {
        match self.get(field).map(read) {
            Some(Ok(value)) => *setting = value,
            Some(Err(cause)) => self.warn(field, message!("entry-default-used", cause = cause)),
            None => {}
        }
    }

    /// The keys of `section` (the top level if empty) that are not in `known`. Warns if it is no section.
    pub fn unknown_keys(&mut self, section: &str, known: &[&str]) -> Vec<String> {
        let object = match self.get(section) {
            _ if section.is_empty() => &self.root,
            Some(Value::Object(object)) => object,
            Some(_) => {
                self.warn(section, message!("entry-not-a-section"));
                return Vec::new();
            }
            None => return Vec::new(),
        };
        object.keys().filter(|key| !known.contains(&key.as_str())).cloned().collect()
    }

    /// Warns of each key of `section` (the top level if empty) that is not in `known`.
    pub fn expect_only(&mut self, section: &str, known: &[&str]) {
        for key in self.unknown_keys(section, known) {
            let field = if section.is_empty() { key } else { format!("{section}.{key}") };
            self.warn(&field, message!("entry-unknown", known = known.join(", ")));
        }
    }

    /// Records a warning about `field`, or about the whole file if that is empty.
    pub fn warn(&mut self, field: &str, cause: Message) {
        self.warnings.push(match field {
            "" => Problem::new(&self.path, cause),
            _ => Problem::in_field(&self.path, field, cause),
        });
    }

    /// The object under a top-level key. Unlike a field's path, its name and its keys may hold dots.
    pub fn section(&mut self, key: &str) -> Section<'_> {
        let mut section = Section { name: key.to_owned(), entries: JsonObject::new(), document: self };
        match section.document.root.get(key) {
            Some(Value::Object(entries)) => section.entries = entries.clone(),
            Some(_) => section.document.warn(key, message!("entry-not-a-section")),
            None => {}
        }
        section
    }

    /// Ends the reading.
    pub fn into_warnings(self) -> Vec<Problem> {
        self.warnings
    }
}

/// One object of a [`Document`], which gets its warnings.
#[derive(Debug)]
pub struct Section<'a> {
    name: String,
    entries: JsonObject,
    document: &'a mut Document,
}

impl Section<'_> {
    /// The entry, if it is there and `read` accepts it.
    pub fn read<T>(&mut self, key: &str, read: impl FnOnce(&Value) -> Result<T, Message>) -> Option<T> {
        let warn = |cause| {
            self.document
                .warn(&format!("{}.{key}", self.name), message!("entry-default-used", cause = cause));
        };
        read(self.entries.get(key)?).map_err(warn).ok()
    }

    /// Warns of each key that is not in `known`.
    pub fn expect_only(&mut self, known: &[&str]) {
        for key in self.entries.keys().filter(|key| !known.contains(&key.as_str())) {
            self.document
                .warn(&format!("{}.{key}", self.name), message!("entry-unknown", known = known.join(", ")));
        }
    }
}

/// Refuses a format `version` above `newest`. A missing one means the first.
pub fn check_version(path: &Path, version: Option<&Value>, newest: u32) -> Result<(), Problem> {
    match version.map(|version| whole_number(version, 0..=u32::MAX)) {
        Some(Ok(version)) if version > newest => {
            Err(Problem::new(path, message!("file-too-new", version = version, newest = newest)))
        }
        Some(Err(cause)) => Err(Problem::in_field(path, "version", cause)),
        _ => Ok(()),
    }
}

/// Reads the file again, lets `edit` change it, and writes it back.
///
/// A file that cannot be understood is first copied beside itself. One whose `version` is above
/// `newest_version` is refused and left as it is.
pub fn update(
    path: &Path,
    newest_version: Option<u32>,
    edit: impl FnOnce(&mut JsonObject),
) -> Result<(), Problem> {
    let _turn = crate::Lock::wait_beside(path);
    let mut root = match read_text(path, SETTINGS_LIMIT).and_then(|text| parse_json(path, &text)) {
        Ok(root) => root,
        Err(problem) if problem.is_absent() => JsonObject::new(),
        Err(problem) if !path.is_file() => return Err(problem),
        Err(_) => keep_copy(path).map(|()| JsonObject::new())?,
    };
    if let Some(newest) = newest_version {
        check_version(path, root.get("version"), newest)?;
        root.insert("version".into(), newest.into());
    }
    edit(&mut root);
    write_json(path, &Value::Object(root))
}

/// The object under `key`, which is made, or replaces whatever else is there.
pub fn section<'a>(parent: &'a mut JsonObject, key: &str) -> &'a mut JsonObject {
    let value = parent.entry(key).or_insert(Value::Null);
    if !value.is_object() {
        *value = JsonObject::new().into();
    }
    value.as_object_mut().expect("it was just made an object")
}

fn keep_copy(path: &Path) -> Result<(), Problem> {
    let copy = (1..)
        .map(|number| path.with_added_extension(format!("broken-{number}")))
        .find(|copy| !copy.exists())
        .expect("some number is free");
    fs::copy(path, &copy)
        .map(drop)
        .map_err(|error| Problem::new(&copy, message!("file-unwritable", reason = error.to_string())))
}

/// A value as a message quotes it, cut if long.
pub fn quote(value: &Value) -> String {
    value.to_string().chars().take(60).collect()
}

/// Text without its case or the spaces around it.
pub fn word(value: &Value) -> Option<String> {
    value.as_str().map(|text| text.trim().to_lowercase())
}

/// Reads `true` or `false`, quoted or not.
pub fn boolean(value: &Value) -> Result<bool, Message> {
    let quoted = || word(value)?.parse().ok();
    value.as_bool().or_else(quoted).ok_or_else(|| message!("value-not-boolean", value = quote(value)))
}

/// Reads a number within `range`, quoted or not.
pub fn number(value: &Value, range: RangeInclusive<f64>) -> Result<f64, Message> {
    let number = value.as_f64().or_else(|| word(value)?.parse().ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        message!("value-not-number", value = quote(value), least = *range.start(), most = *range.end())
    })
}

/// Reads a whole number within `range`: `32`, `32.0` or `"32"`.
pub fn whole_number(value: &Value, range: RangeInclusive<u32>) -> Result<u32, Message> {
    let (least, most) = range.into_inner();
    match number(value, least.into()..=most.into()) {
        Ok(number) if number.fract() == 0.0 => Ok(number as u32),
        _ => Err(message!("value-not-whole", value = quote(value), least = least, most = most)),
    }
}

/// Reads one of the named `choices`.
pub fn choice<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Result<T, Message> {
    let word = word(value);
    let found = choices.iter().find(|(name, _)| Some(*name) == word.as_deref());
    found.map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        message!("value-not-a-choice", value = quote(value), choices = names.join(", "))
            .suggesting(&word.unwrap_or_default(), names)
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Place;

    fn set_a(path: &Path) -> Result<(), Problem> {
        update(path, Some(1), |root| drop(root.insert("a".into(), 1.into())))
    }

    #[test]
    fn only_the_first_repeated_fields_are_named() {
        let text = format!(r#"{{"a": {{{} "b": 0}}}}"#, r#""b": 0,"#.repeat(500));
        let warnings = Document::parse(Path::new(""), &text).unwrap().into_warnings();
        assert_eq!((warnings.len(), &warnings[0].place), (100, &Place::Field("a.b".into())));
    }

    #[test]
    fn a_save_keeps_unknown_keys_and_a_copy_of_each_broken_file() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("options.json");
        fs::write(&path, r#"{"note": "mine"}"#).unwrap();
        set_a(&path).unwrap();
        assert_eq!(
            crate::read_json::<Value>(&path, 99).unwrap(),
            json!({"note": "mine", "version": 1, "a": 1})
        );
        for (broken, copy) in [("{,", "options.json.broken-1"), ("[1]", "options.json.broken-2")] {
            fs::write(&path, broken).unwrap();
            set_a(&path).unwrap();
            assert_eq!(fs::read_to_string(root.path().join(copy)).unwrap(), broken);
        }
    }

    #[test]
    fn a_newer_file_is_refused_and_left_as_it_is() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, r#"{"version": 2}"#).unwrap();
        assert_eq!(
            Document::read(file.path()).unwrap().up_to_version(1).unwrap_err().cause.id,
            "file-too-new"
        );
        assert_eq!(set_a(file.path()).unwrap_err().cause.id, "file-too-new");
        assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 2}"#);
    }

    #[test]
    fn two_writers_lose_nothing_of_each_other() {
        let root = tempfile::tempdir().unwrap();
        let path = &root.path().join("Settings/shared.json");
        std::thread::scope(|scope| {
            for writer in 0..2 {
                let add = move |key| update(path, None, |root| drop(root.insert(key, true.into()))).unwrap();
                scope.spawn(move || (0..10).for_each(|turn| add(format!("{writer}-{turn}"))));
            }
        });
        assert_eq!(Document::read(path).unwrap().root.len(), 20);
    }

    #[test]
    fn a_key_given_twice_is_named() {
        let document =
            Document::parse(Path::new("a"), r#"{"jeu": {"dash": 1, "dash": [2]}, "b": 1}"#).unwrap();
        let places: Vec<Place> = document.into_warnings().into_iter().map(|warning| warning.place).collect();
        assert_eq!(places, [Place::Field("jeu.dash".into())]);
    }

    #[test]
    fn values_are_read_as_people_type_them() {
        for value in [json!(32), json!(32.0), json!(" 32 ")] {
            assert_eq!(whole_number(&value, 1..=255), Ok(32));
        }
        for value in [json!(32.5), json!(256), json!(-1), json!("NaN"), json!(true), json!(null)] {
            assert!(whole_number(&value, 1..=255).is_err(), "{value}");
        }
        assert_eq!(boolean(&json!(" False")), Ok(false));
        assert_eq!(choice(&json!(" RB "), &[("lb", 0), ("rb", 1)]), Ok(1));
    }
}
