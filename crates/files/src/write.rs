//! Writes that leave either the old file or the new one, whole.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use serde_json::Value;

use crate::Problem;

/// Replaces the file's content, making its folder if need be. A link is written through, not replaced.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || -> io::Result<()> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if let Some(folder) = target.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| Problem::unwritable(path, &error))
}

/// Renames `a.json` to `a.REASON.json`, or `a.REASON-2.json` and so on, so that nothing is replaced.
pub fn set_aside(path: &Path, reason: &str) -> Result<(), Problem> {
    let end = path.extension().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number: u64| format!("{reason}-{number}"));
    let mut names =
        [reason.to_owned()].into_iter().chain(numbered).map(|it| path.with_extension(format!("{it}.{end}")));
    let free = names.find(|name| !name.exists()).expect("numbers outlast files");
    fs::rename(path, free).map_err(|error| Problem::unwritable(path, &error))
}

/// Writes indented JSON, atomically.
pub fn write_json(path: &Path, value: &Value) -> Result<(), Problem> {
    write_atomic(path, format!("{value:#}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_makes_its_folder_and_leaves_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("Settings/a.json");
        write_atomic(&path, b"old").unwrap();
        write_atomic(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn a_write_that_cannot_happen_is_reported() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(write_atomic(&file.path().join("a"), b"").unwrap_err().cause.id, "file-unwritable");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let root = tempfile::tempdir().unwrap();
        let (real, link) = (root.path().join("real"), root.path().join("link"));
        fs::write(&real, "old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write_atomic(&link, b"new").unwrap();
        assert_eq!(fs::read(real).unwrap(), b"new");
    }
}
