//! Keeps a copy of unsaved work. The worker writes it, so that painting never waits for the disk.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gambade_content::LevelFile;
use gambade_core::battle::Rules;
use gambade_editor::Document;
use gambade_files::{Lock, Problem, set_aside, write_atomic};
use serde_json::json;

use super::origin::Origin;
use crate::UserFolder;
use crate::services::Services;
use crate::services::worker::Task;

/// The most work that a kill can cost.
const DELAY: Duration = Duration::from_secs(1);
/// A field of the copy that holds its [`Origin`].
const ORIGIN: &str = "gambade_origin";

pub struct Autosave {
    path: PathBuf,
    /// Each editor that is open has a copy of its own.
    _lock: Option<Lock>,
    /// The revision that the copy holds, if it is of the level in hand. Only then may it be replaced or removed.
    kept: Option<u64>,
    due: Option<Duration>,
    writing: Option<Task<Result<(), Problem>>>,
}

impl Autosave {
    pub fn new(folder: &UserFolder) -> Self {
        let mut paths =
            ["", "-2", "-3", "-4"].map(|number| folder.saves().join(format!("unsaved-level{number}.tmj")));
        paths.sort_by_key(|path| !path.exists());
        let (index, lock) =
            paths.iter().enumerate().find_map(|(index, path)| Some((index, Lock::claim(path)?))).unzip();
        Self { path: paths[index.unwrap_or(0)].clone(), _lock: lock, kept: None, due: None, writing: None }
    }

    /// Whether an earlier run left a copy.
    pub fn is_left_over(&self) -> bool {
        self.kept.is_none() && self.path.exists()
    }

    /// A copy that cannot be opened stays left over.
    pub fn recover(&mut self, rules: Arc<Rules>) -> Result<(Document, Option<Origin>), Problem> {
        let mut file = LevelFile::open_with_stand_ins(&self.path)?;
        let origin: Option<Origin> =
            file.fields.shift_remove(ORIGIN).and_then(|it| serde_json::from_value(it).ok());
        // A level with no name of its own goes by its file's.
        file.path.set_file_name(
            origin.as_ref().and_then(|(path, _)| path.file_name()).unwrap_or("untitled.tmj".as_ref()),
        );
        let mut document = Document::open(file, rules)?;
        document.set_saved(false);
        self.kept = Some(document.revision());
        Ok((document, origin))
    }

    /// Sets a copy aside that the maker has not asked for back, so that the next one does not replace it.
    pub fn set_aside(&self) -> Result<(), Problem> {
        set_aside(&self.path, "before")
    }

    pub fn set_aside_copies(&self) -> Vec<PathBuf> {
        let folder = self.path.parent().and_then(|folder| folder.canonicalize().ok()?.read_dir().ok());
        let files = folder.into_iter().flatten().flatten();
        let mut copies: Vec<_> = files
            .filter(|file| file.file_name().to_string_lossy().contains(".before"))
            .map(|file| file.path())
            .collect();
        copies.sort();
        copies
    }

    /// Starts a write if one is due, and tells how the last one went.
    pub fn follow(&mut self, document: &Document, origin: Option<&Origin>, services: &mut Services) {
        if let Some(outcome) = self.writing.as_ref().and_then(Task::poll)
            && services.report(outcome).is_some()
        {
            services.trace.write("editor:autosaved", || json!({}));
        }
        if !document.is_modified() {
            return self.forget(services);
        }
        if self.kept == Some(document.revision()) {
            self.due = None;
            return;
        }
        if *self.due.get_or_insert(services.now + DELAY) > services.now {
            return;
        }
        if self.is_left_over() && services.report(self.set_aside()).is_none() {
            self.due = Some(services.now + 60 * DELAY);
            return;
        }
        let (mut file, path) = (document.level_file().clone(), self.path.clone());
        file.fields.insert(ORIGIN.into(), serde_json::to_value(origin).unwrap_or_default());
        self.writing = Some(services.worker.run(move || write_atomic(&path, file.text_at(&path).as_bytes())));
        self.kept = Some(document.revision());
        self.due = None;
    }

    pub fn set_due(&mut self, time: Duration) {
        self.due = Some(time);
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// Removes our copy: the work is saved, or was dropped on purpose.
    pub fn forget(&mut self, services: &mut Services) {
        self.due = None;
        if self.kept.take().is_some() {
            services.worker.wait();
            _ = fs::remove_file(&self.path);
        }
    }
}
