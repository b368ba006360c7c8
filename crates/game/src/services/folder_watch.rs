//! Notices changes in a folder, once they have stopped.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gambade_hmi::Feed;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::watcher::STILLNESS;

pub struct FolderWatch {
    _watcher: RecommendedWatcher,
    has_changed: Arc<AtomicBool>,
    /// When the files will have been still for long enough.
    due: Option<Duration>,
}

impl FolderWatch {
    /// At any depth. Hidden files are left out, as Git and editors keep busy in them.
    pub fn of_all(folder: &Path, feed: Feed) -> Option<Self> {
        let (root, is_hidden) = (folder.to_owned(), |part: &OsStr| part.as_encoded_bytes().starts_with(b"."));
        let matters = move |path: &Path| !path.strip_prefix(&root).unwrap_or(path).iter().any(is_hidden);
        Self::start(folder, RecursiveMode::Recursive, matters, feed)
    }

    /// Most programs replace a file rather than change it, so it is its folder that is watched.
    pub fn of_file(file: &Path, feed: Feed) -> Option<Self> {
        let file = file.canonicalize().ok()?;
        let name = file.file_name()?.to_owned();
        Self::start(file.parent()?, RecursiveMode::NonRecursive, move |path| path.ends_with(&name), feed)
    }

    fn start(
        folder: &Path,
        mode: RecursiveMode,
        matters: impl Fn(&Path) -> bool + Send + 'static,
        feed: Feed,
    ) -> Option<Self> {
        let has_changed = Arc::<AtomicBool>::default();
        let flag = has_changed.clone();
        let on_event = move |event: notify::Result<Event>| {
            // Our own reading is an event too.
            if event
                .is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| matters(path)))
            {
                flag.store(true, Ordering::Relaxed);
                feed.wake();
            }
        };
        let watcher =
            notify::recommended_watcher(on_event).and_then(|mut it| it.watch(folder, mode).map(|()| it));
        let watcher =
            watcher.inspect_err(|error| tracing::warn!(%error, "files will not be reloaded")).ok()?;
        Some(Self { _watcher: watcher, has_changed, due: None })
    }

    /// Whether files have changed and are now still, so that they should be read.
    pub fn has_settled(&mut self, now: Duration) -> bool {
        if self.has_changed.swap(false, Ordering::Relaxed) {
            self.due = Some(now + STILLNESS);
        }
        self.due.take_if(|due| *due <= now).is_some()
    }

    /// When to ask again, while files are changing.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }
}
