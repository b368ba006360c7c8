//! From a path to bytes, text and JSON, never past a limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::error::Category;

use crate::{Budget, Place, Problem, message};

const MIB: u64 = 1 << 20;
/// The most bytes that a settings, rules or language file may hold.
pub const SETTINGS_LIMIT: u64 = MIB;
/// The most bytes that a level, an image or a replay may hold.
pub const LEVEL_LIMIT: u64 = 64 * MIB;

/// Reads a regular file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let unreadable = |error: io::Error| Problem::unreadable(path, &error);
    let metadata = fs::metadata(path).map_err(unreadable)?;
    // Opening a pipe would wait for ever, and a device has no end.
    if !metadata.is_file() {
        return Err(Problem::new(path, message!("file-not-a-file")));
    }
    if metadata.len() > limit {
        return Err(Problem::new(path, message!("file-too-large", limit = limit / MIB)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}

/// Reads UTF-8 text, or UTF-16 that starts with its byte order mark.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Problem> {
    decode_text(path, &read_bytes(path, limit)?)
}

/// As [`read_text`], for the bytes of the file `path`.
pub fn decode_text(path: &Path, bytes: &[u8]) -> Result<String, Problem> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Problem::new(path, message!("file-not-unicode"))),
    }
}

/// Reads a JSON file into `T`, unless it is past a [`Budget`].
pub fn read_json<T: DeserializeOwned>(path: &Path, limit: u64) -> Result<T, Problem> {
    let text = read_text(path, limit)?;
    Budget::default().spend_on_json(path, &text, |_| false)?;
    parse_json(path, &text)
}

/// As [`read_json`], for a file of no known shape.
pub fn read_value(path: &Path, limit: u64) -> Result<Value, Problem> {
    read_json(path, limit)
}

/// Parses the text of the file `path`. A fault of syntax gets its line, and one of meaning its field.
pub fn parse_json<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        // Following the fields is slow, so it waits for a fault that needs it.
        let json = &mut serde_json::Deserializer::from_str(text);
        let field = error.is_data().then(|| serde_path_to_error::deserialize::<_, T>(json).err()).flatten();
        locate(path, field.map(|error| error.path().to_string()).unwrap_or_default(), &error)
    })
}

/// Gives a type to `value`, which is the field `field` of the file `path`.
pub fn from_value<T: DeserializeOwned>(path: &Path, field: &str, value: &Value) -> Result<T, Problem> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let field = format!("{field}.{}", error.path());
        locate(path, field.trim_matches('.').to_owned(), error.inner())
    })
}

fn locate(path: &Path, field: String, error: &serde_json::Error) -> Problem {
    let (line, column) = (error.line(), error.column());
    let reason = error.to_string().replace(&format!(" at line {line} column {column}"), "");
    let in_text = Place::Text(line, column.max(1));
    let (place, cause) = match error.classify() {
        Category::Data if field.trim_matches('.').is_empty() => {
            (Place::Whole, message!("json-unexpected", reason = reason))
        }
        Category::Data => (Place::Field(field), message!("json-unexpected", reason = reason)),
        Category::Eof => (in_text, message!("json-cut-short")),
        _ if reason == "trailing comma" => (in_text, message!("json-stray-comma")),
        _ if reason.starts_with("expected `,` or") => (in_text, message!("json-missing-comma")),
        _ => (in_text, message!("json-syntax", reason = reason)),
    };
    Problem { file: path.to_owned(), place, cause }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn read(bytes: &[u8]) -> Result<BTreeMap<String, u8>, (Place, String)> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(file.path(), bytes).unwrap();
        read_json(file.path(), SETTINGS_LIMIT).map_err(|problem| (problem.place, problem.cause.id))
    }

    #[test]
    fn marks_and_line_ends_change_nothing() {
        let clean = Ok(BTreeMap::from([("é".to_owned(), 1)]));
        let marked = "\u{feff}{\r\n\t\"é\": 1\r\n}\r\n";
        assert_eq!(read(marked.as_bytes()), clean);
        assert_eq!(read(&marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
        assert_eq!(read(&marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), clean);
    }

    #[test]
    fn a_fault_has_a_place_and_a_cause() {
        let check = |bytes: &[u8], place, id: &str| assert_eq!(read(bytes), Err((place, id.to_owned())));
        check(b"{\n\"a\": 1,\n}", Place::Text(3, 1), "json-stray-comma");
        check(b"{\"a\": 1\n\"b\": 2}", Place::Text(2, 1), "json-missing-comma");
        check(b"{\"a\": ", Place::Text(1, 6), "json-cut-short");
        check(b"{} x", Place::Text(1, 4), "json-syntax");
        check(b"{\"a\": 300}", Place::Field("a".into()), "json-unexpected");
        check(b"{\"\xe9\": 1}", Place::Whole, "file-not-unicode");
        check(&vec![b' '; SETTINGS_LIMIT as usize + 1], Place::Whole, "file-too-large");
    }

    #[test]
    fn a_folder_is_not_read_and_a_missing_file_is_told_apart() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(read_bytes(folder.path(), 1).unwrap_err().cause.id, "file-not-a-file");
        assert!(read_bytes(&folder.path().join("none"), 1).unwrap_err().is_absent());
    }
}
