//! Keeps two running games out of each other's way. Where nothing can be locked, each write is still whole.

use std::fs::{self, File, TryLockError};
use std::path::Path;

/// Holds until it is dropped, or the program ends in any way.
#[derive(Debug)]
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// Waits for a turn to read, change and write a file of this file's folder.
    pub fn wait_beside(path: &Path) -> Self {
        let folder = path.parent().filter(|folder| fs::create_dir_all(folder).is_ok());
        // Windows cannot lock a folder.
        let open = |folder: &Path| {
            if cfg!(windows) { File::create(folder.join(".lock")) } else { File::open(folder) }
        };
        Self { _file: folder.and_then(|folder| open(folder).ok()).filter(|file| file.lock().is_ok()) }
    }

    /// Takes a file for this game alone, through a hidden one beside it. `None` if another game has it.
    pub fn claim(path: &Path) -> Option<Self> {
        _ = fs::create_dir_all(path.parent()?);
        let file = File::create(path.with_file_name(format!(".{}.lock", path.file_name()?.display()))).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file }),
        }
    }
}
