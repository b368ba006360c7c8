//! Where a save is kept.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use gambade_files::{LEVEL_LIMIT, Problem, read_bytes, read_json, set_aside, write_atomic};
use serde::Deserialize;

use super::SavedGame;
use super::file::SaveFile;
use crate::Pack;
use crate::fields::{self, Whole};

/// A save's file, and beside it the good save that came before.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveSlot(pub PathBuf);

impl SaveSlot {
    fn backup_path(&self) -> PathBuf {
        self.0.with_extension("backup.json")
    }

    /// The latest save.
    pub fn load(&self, pack: &Pack) -> Result<SavedGame, Problem> {
        SavedGame::open(&self.0, pack)
    }

    /// The one before.
    pub fn load_backup(&self, pack: &Pack) -> Result<SavedGame, Problem> {
        SavedGame::open(&self.backup_path(), pack)
    }

    /// How many chapters it says are cleared. This needs no pack.
    pub fn cleared(&self) -> Option<usize> {
        #[derive(Deserialize)]
        struct Heading {
            cleared: Whole,
        }
        read_json::<Heading>(&self.0, LEVEL_LIMIT).ok()?.cleared.0.try_into().ok()
    }

    /// When it was last written, if it ever was. A backup alone keeps the slot taken.
    pub fn written(&self) -> Option<SystemTime> {
        [&self.0, &self.backup_path()].iter().find_map(|path| fs::metadata(path).ok()?.modified().ok())
    }

    /// Writes a save. The one that it replaces becomes the backup or, if it is damaged, is set aside.
    pub fn store(&self, game: &SavedGame, pack: &Pack) -> Result<(), Problem> {
        let file = SaveFile::new(game, pack, &self.0)?;
        match self.load(pack) {
            Ok(_) => write_atomic(&self.backup_path(), &read_bytes(&self.0, LEVEL_LIMIT)?)?,
            Err(problem) if problem.is_absent() => {}
            Err(problem) if problem.is_too_new() => return Err(problem),
            Err(_) => set_aside(&self.0, "damaged")?,
        }
        fields::write(&self.0, &file)
    }

    /// Empties the slot. Its files are set aside, in case that was a slip.
    pub fn erase(&self) -> Result<(), Problem> {
        let files = [self.backup_path(), self.0.clone()];
        files.iter().filter(|file| file.exists()).try_for_each(|file| set_aside(file, "erased"))
    }
}
