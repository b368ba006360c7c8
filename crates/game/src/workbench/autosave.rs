//! Keeps a copy of unsaved work, written on another thread so that painting never waits for the disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gambade_content::Draft;
use gambade_editor::Document;
use gambade_files::{Lock, Problem, set_aside, write_atomic};

use crate::UserFolder;

/// The most work that a kill can cost.
const DELAY: Duration = Duration::from_secs(1);
/// A field of the copy that holds the file it came from.
const ORIGIN: &str = "gambade_origin";

pub struct Autosave {
    path: PathBuf,
    /// Each editor that is open has a copy of its own.
    _lock: Option<Lock>,
    /// The revision that the copy holds, if we wrote one.
    kept: Option<u64>,
    due: Option<Duration>,
    writing: Option<JoinHandle<Result<(), Problem>>>,
}

impl Autosave {
    pub fn new(folder: &UserFolder) -> Self {
        let mut paths =
            ["", "-2", "-3", "-4"].map(|number| folder.saves().join(format!("unsaved-level{number}.tmj")));
        paths.sort_by_key(|path| !path.exists());
        let (rank, lock) =
            paths.iter().enumerate().find_map(|(rank, path)| Some((rank, Lock::claim(path)?))).unzip();
        Self { path: paths[rank.unwrap_or(0)].clone(), _lock: lock, kept: None, due: None, writing: None }
    }

    /// Whether an earlier run left a copy.
    pub fn is_left_over(&self) -> bool {
        self.kept.is_none() && self.path.exists()
    }

    /// The copy, and the file that it came from with that file's digest.
    pub fn recover(&mut self) -> Result<(Draft, Option<(PathBuf, u64)>), Problem> {
        let mut draft = Draft::open(&self.path)?;
        let origin: Option<(PathBuf, u64)> =
            draft.fields.shift_remove(ORIGIN).and_then(|origin| serde_json::from_value(origin).ok());
        // A level with no name of its own goes by its file's.
        draft.path.set_file_name(
            origin.as_ref().and_then(|(path, _)| path.file_name()).unwrap_or("untitled.tmj".as_ref()),
        );
        self.kept = Some(u64::MAX);
        Ok((draft, origin))
    }

    /// Sets a copy aside that the maker has not asked for back, so that the next one does not replace it.
    pub fn set_aside(&self) -> Result<(), Problem> {
        set_aside(&self.path, "before")
    }

    pub fn set_aside_copies(&self) -> Vec<PathBuf> {
        let files = self
            .path
            .parent()
            .and_then(|folder| folder.canonicalize().ok()?.read_dir().ok())
            .into_iter()
            .flatten()
            .flatten();
        let mut copies: Vec<_> = files
            .filter(|file| file.file_name().to_string_lossy().contains(".before"))
            .map(|file| file.path())
            .collect();
        copies.sort();
        copies
    }

    /// Starts a write if one is due. Returns how the last write went, the one time that it is known.
    pub fn follow(
        &mut self,
        document: &Document,
        origin: Option<&(PathBuf, u64)>,
        now: Duration,
    ) -> Option<Result<(), Problem>> {
        let outcome =
            self.writing.take_if(|thread| thread.is_finished()).and_then(|thread| thread.join().ok());
        if !document.is_modified() {
            self.forget();
        } else if self.kept != Some(document.revision())
            && *self.due.get_or_insert(now + DELAY) <= now
            && self.writing.is_none()
        {
            if let Some(failure @ Err(_)) = self.is_left_over().then(|| self.set_aside()) {
                self.due = Some(now + 60 * DELAY);
                return Some(failure);
            }
            let (mut draft, path) = (document.draft().clone(), self.path.clone());
            draft.fields.insert(ORIGIN.into(), serde_json::to_value(origin).unwrap_or_default());
            self.writing =
                Some(thread::spawn(move || write_atomic(&path, draft.text_at(Path::new(&path)).as_bytes())));
            (self.kept, self.due) = (Some(document.revision()), None);
        }
        outcome
    }

    /// Whether [`Self::follow`] has more to do soon.
    pub fn is_busy(&self) -> bool {
        self.due.is_some() || self.writing.is_some()
    }

    /// Removes our copy: the work is saved, or was dropped on purpose.
    pub fn forget(&mut self) {
        self.due = None;
        if self.kept.take().is_some() {
            self.writing.take().map(JoinHandle::join);
            _ = fs::remove_file(&self.path);
        }
    }
}
