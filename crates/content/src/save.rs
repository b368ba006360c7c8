//! A game of the adventure on disk. A level under way is kept as its replay so far, which brings back every detail.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gambade_core::battle::Rules;
use gambade_core::{Progress, Run};
use gambade_files::settings::check_version;
use gambade_files::{LEVEL_LIMIT, Problem, from_value, read_bytes, read_value, set_aside, write_atomic};
use serde_json::{Value, json};

use crate::replay::write_within_limit;
use crate::rulebook::Entry;
use crate::{Replay, built_in, party};

const VERSION: u32 = 1;

/// What a slot holds.
#[derive(Debug, Clone)]
pub struct Save {
    /// As of the last level's end.
    pub progress: Progress,
    /// The level under way.
    pub attempt: Option<Attempt>,
}

/// A chapter that is begun.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Attempt {
    pub chapter: usize,
    pub replay: Replay,
    /// What the replay came to when it was saved.
    pub checksum: u64,
}

impl Attempt {
    /// The run as it was saved. `None` if the replay now leads elsewhere.
    pub fn resume(&self) -> Option<Run> {
        Some(self.replay.play()).filter(|run| run.checksum() == self.checksum && !run.is_finished())
    }
}

impl Save {
    /// Reads a save, whose party must be of these rules.
    pub fn open(path: &Path, rules: &Rules) -> Result<Self, Problem> {
        let (file, chapters) = (read_value(path, LEVEL_LIMIT)?, &built_in::ADVENTURE.chapters);
        check_version(path, file.get("version"), VERSION)?;
        let root = Entry::root(path, &file);
        let cleared = root.need("cleared")?.whole(0..=chapters.len() as i32)?;
        let progress = Progress {
            party: party::read(&root.need("party")?, rules)?,
            cleared,
            told: root.whole_or("told", 0..=cleared as i32, cleared)?,
            gems: from_value(path, "gems", &file["gems"])?,
            steps: from_value(path, "steps", &file["steps"])?,
            deaths: from_value(path, "deaths", &file["deaths"])?,
        };
        let attempt = root.maybe("attempt", |attempt| {
            let (level, checksum) = (attempt.need("level")?, attempt.need("checksum")?);
            let id = level.text()?;
            let chapter = chapters.iter().position(|chapter| chapter.level == id);
            Ok(Attempt {
                chapter: chapter.ok_or_else(|| level.fault(party::unknown(id, "levels")))?,
                replay: Replay::from_value(path, attempt.need("replay")?.value())?,
                checksum: u64::from_str_radix(checksum.text()?, 16).unwrap_or_default(),
            })
        })?;
        Ok(Self { progress, attempt })
    }

    fn to_value(&self, path: &Path, rules: &Rules) -> Result<Value, Problem> {
        let Progress { party, cleared, told, gems, steps, deaths } = &self.progress;
        let attempt = |Attempt { chapter, replay, checksum }: &Attempt| {
            let level = &built_in::ADVENTURE.chapters[*chapter].level;
            Ok(
                json!({"level": level, "checksum": format!("{checksum:016x}"), "replay": replay.to_value(path)?}),
            )
        };
        Ok(json!({
            "version": VERSION, "cleared": cleared, "told": told, "gems": gems, "steps": steps, "deaths": deaths,
            "party": party::write(party, rules), "attempt": self.attempt.as_ref().map(attempt).transpose()?,
        }))
    }
}

/// A save's file, and beside it the good save that came before.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot(pub PathBuf);

impl Slot {
    fn backup_path(&self) -> PathBuf {
        self.0.with_extension("backup.json")
    }

    /// The latest save.
    pub fn read(&self, rules: &Rules) -> Result<Save, Problem> {
        Save::open(&self.0, rules)
    }

    /// The one before.
    pub fn backup(&self, rules: &Rules) -> Result<Save, Problem> {
        Save::open(&self.backup_path(), rules)
    }

    /// When it was last written, if it ever was. A backup alone keeps the slot taken.
    pub fn written(&self) -> Option<SystemTime> {
        [&self.0, &self.backup_path()].iter().find_map(|path| fs::metadata(path).ok()?.modified().ok())
    }

    /// Writes a save. The one that it replaces becomes the backup or, if it is damaged, is set aside.
    pub fn write(&self, save: &Save, rules: &Rules) -> Result<(), Problem> {
        let file = save.to_value(&self.0, rules)?;
        match self.read(rules) {
            Ok(_) => write_atomic(&self.backup_path(), &read_bytes(&self.0, LEVEL_LIMIT)?)?,
            Err(problem) if problem.is_absent() => {}
            Err(problem) if problem.is_too_new() => return Err(problem),
            Err(_) => set_aside(&self.0, "damaged")?,
        }
        write_within_limit(&self.0, &file)
    }

    /// Empties the slot. Its files are set aside, in case that was a slip.
    pub fn erase(&self) -> Result<(), Problem> {
        let files = [self.backup_path(), self.0.clone()];
        files.iter().filter(|file| file.exists()).try_for_each(|file| set_aside(file, "erased"))
    }
}
