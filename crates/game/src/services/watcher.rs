//! Notices when a settings or language file changes, wherever links lead and whichever folders come and go.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gambade_hmi::Feed;
use notify::{Config, Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use walkdir::WalkDir;

use crate::UserFolder;

/// An editor often saves in several moves. The files are read once they have been still this long.
pub const STILLNESS: Duration = Duration::from_millis(80);
/// As many as Linux follows.
const LINK_LIMIT: u32 = 40;

pub struct Watcher {
    folder: UserFolder,
    feed: Feed,
    has_changed: Arc<AtomicBool>,
    due: Option<Duration>,
    /// With the folders that it watches.
    watching: Option<(RecommendedWatcher, BTreeSet<PathBuf>)>,
}

impl Watcher {
    pub fn start(folder: UserFolder, feed: Feed) -> Self {
        _ = std::fs::create_dir_all(&folder.0);
        let mut watcher = Self { folder, feed, has_changed: Arc::default(), due: None, watching: None };
        watcher.watch();
        watcher
    }

    /// Whether files have changed and are now still, so that they should be read.
    pub fn has_settled(&mut self, now: Duration) -> bool {
        if self.has_changed.swap(false, Ordering::Relaxed) {
            self.due = Some(now + STILLNESS);
        }
        let has_settled = self.due.take_if(|due| *due <= now).is_some();
        if has_settled {
            // The change may have been to a link or a folder.
            self.watch();
        }
        has_settled
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// Windows may keep a deleted folder for as long as it is watched, and a watcher that is dropped lets go late.
    fn let_go(&mut self) {
        let Some((mut watching, folders)) = self.watching.take() else { return };
        for folder in folders {
            _ = watching.unwatch(&folder);
        }
        // This waits for its thread to have done so.
        _ = watching.configure(Config::default());
    }

    fn watch(&mut self) {
        self.let_go();
        let places = self.places();
        // A file is replaced, not changed, by most editors, so it is its folder that must be watched.
        let mut folders: BTreeSet<PathBuf> = places
            .iter()
            .filter_map(|place| place.ancestors().find(|folder| folder.is_dir() && !folder.is_symlink()))
            .map(Path::to_owned)
            .collect();
        folders.extend(self.folder.0.canonicalize());
        let (has_changed, feed) = (self.has_changed.clone(), self.feed.clone());
        let on_event = move |event: notify::Result<Event>| {
            let matters =
                |path: &PathBuf| places.iter().any(|it| it.starts_with(path) || path.starts_with(it));
            // Our own reading is an event too.
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
                has_changed.store(true, Ordering::Relaxed);
                feed.wake();
            }
        };
        let watching = notify::recommended_watcher(on_event).map(|mut watching| {
            for folder in &folders {
                if let Err(error) = watching.watch(folder, RecursiveMode::NonRecursive) {
                    tracing::debug!(%error, "a folder cannot be watched");
                }
            }
            (watching, folders)
        });
        self.watching =
            watching.inspect_err(|error| tracing::info!(%error, "files will not be reloaded")).ok();
    }

    /// Where each file really is or would be, and each link on the way there.
    fn places(&self) -> BTreeSet<PathBuf> {
        let folder = &self.folder;
        let settings =
            [folder.bindings(), folder.options(), folder.input(), folder.devices(), folder.mappings()];
        let languages =
            WalkDir::new(self.folder.locales()).follow_links(true).max_depth(2).into_iter().flatten();
        let files =
            settings.into_iter().chain([self.folder.locales()]).chain(languages.map(|it| it.into_path()));
        let mut places = BTreeSet::new();
        for file in files.filter_map(|file| std::path::absolute(file).ok()) {
            let real = resolve(&file, &mut places, &mut { LINK_LIMIT });
            places.insert(real);
        }
        places
    }
}

/// Like `canonicalize`, but the path need not exist, and the links that are followed are added to `links`.
fn resolve(path: &Path, links: &mut BTreeSet<PathBuf>, links_left: &mut u32) -> PathBuf {
    let Some(parent) = path.parent() else { return path.to_owned() };
    let folder = resolve(parent, links, links_left);
    let Some(name) = path.file_name() else { return folder.parent().unwrap_or(&folder).to_owned() };
    let place = folder.join(name);
    match place.read_link() {
        Ok(target) if *links_left > 0 => {
            *links_left -= 1;
            links.insert(place);
            resolve(&folder.join(target), links, links_left)
        }
        _ => place,
    }
}
