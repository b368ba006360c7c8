//! The pack in play, and the adventure that lies under it. A pack's folder is followed as its maker saves.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gambade_content::{Fault, Severity};
use gambade_files::{Problem, message};
use gambade_hmi::Feed;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::watcher::STILLNESS;
use super::worker::{Task, Worker};
use crate::packs::{Faults, LoadedPack};

pub struct Packs {
    /// With the player's battle files.
    pub adventure: Arc<LoadedPack>,
    current: Arc<LoadedPack>,
    following: Option<Following>,
    feed: Feed,
}

struct Following {
    _watcher: RecommendedWatcher,
    has_changed: Arc<AtomicBool>,
    /// When the files will have been still for long enough.
    due: Option<Duration>,
    reading: Option<Task<Result<LoadedPack, Faults>>>,
}

impl Packs {
    pub fn new(adventure: Arc<LoadedPack>, feed: Feed) -> Self {
        Self { current: adventure.clone(), adventure, following: None, feed }
    }

    pub fn current(&self) -> &Arc<LoadedPack> {
        &self.current
    }

    pub fn set_current(&mut self, pack: Arc<LoadedPack>) {
        if pack.files.folder() != self.current.files.folder() {
            self.following =
                pack.files.folder().and_then(|folder| Following::start(folder, self.feed.clone()));
        }
        self.current = pack;
    }

    /// The pack as its folder now has it, once after each change. A new mistake makes it an error.
    pub fn poll(&mut self, now: Duration, worker: &mut Worker) -> Option<Result<LoadedPack, Faults>> {
        let following = self.following.as_mut()?;
        if following.has_changed.swap(false, Ordering::Relaxed) {
            following.due = Some(now + STILLNESS);
            following.reading = None;
        }
        if following.due.take_if(|due| *due <= now).is_some() {
            let (place, adventure) = (self.current.place.clone(), self.adventure.clone());
            following.reading = Some(worker.run_with_progress(move |progress| {
                LoadedPack::open(&place, &adventure, &mut |percent| progress.report(percent))
            }));
        }
        Some(following.reading.as_ref()?.poll()?.and_then(|pack| {
            // Its saves would move under the game that is being played.
            if pack.heading.id != self.current.heading.id {
                let problem = Problem::in_field(Path::new("pack.json"), "id", message!("pack-id-changed"));
                return Err(vec![Fault { severity: Severity::Fatal, problem, object: None }]);
            }
            let is_known = |fault: &Fault| self.current.flaws().any(|known| known.problem == fault.problem);
            let new: Faults = pack.flaws().filter(|fault| !is_known(fault)).cloned().collect();
            if new.is_empty() { Ok(pack) } else { Err(new) }
        }))
    }

    pub fn due(&self) -> Option<Duration> {
        self.following.as_ref()?.due
    }
}

impl Following {
    fn start(folder: &Path, feed: Feed) -> Option<Self> {
        let has_changed = Arc::<AtomicBool>::default();
        let (flag, root) = (has_changed.clone(), folder.to_owned());
        let on_event = move |event: notify::Result<Event>| {
            // Git and editors keep busy in hidden files.
            let is_hidden = |part: &OsStr| part.as_encoded_bytes().starts_with(b".");
            let matters = |path: &PathBuf| !path.strip_prefix(&root).unwrap_or(path).iter().any(is_hidden);
            // Our own reading is an event too.
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
                flag.store(true, Ordering::Relaxed);
                feed.wake();
            }
        };
        let watcher = notify::recommended_watcher(on_event)
            .and_then(|mut watcher| watcher.watch(folder, RecursiveMode::Recursive).map(|()| watcher));
        let watcher =
            watcher.inspect_err(|error| tracing::warn!(%error, "the pack will not be reloaded")).ok()?;
        Some(Self { _watcher: watcher, has_changed, due: None, reading: None })
    }
}
