//! Notices when another program, such as Tiled, saves the file that is open.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gambade_files::{LEVEL_LIMIT, read_bytes};

use crate::services::{FolderWatch, Services};

/// The file that a level came from, and a digest of what that held when it was last read or written.
pub type Origin = (PathBuf, u64);

#[derive(Default)]
pub struct OriginWatch {
    watching: Option<(PathBuf, Option<FolderWatch>)>,
    /// The digest of the version that the maker has been told of.
    pub told: u64,
}

impl OriginWatch {
    /// Whether the file holds a version that the maker has not heard of. It says so once.
    pub fn has_news(&mut self, origin: Option<&Origin>, services: &Services) -> bool {
        self.watching.take_if(|(watched, _)| origin.is_none_or(|(path, _)| path != watched));
        let Some((path, known)) = origin else { return false };
        let start = || (path.clone(), FolderWatch::of_file(path, services.input.feed().clone()));
        let (_, watch) = self.watching.get_or_insert_with(start);
        if !watch.as_mut().is_some_and(|watch| watch.has_settled(services.now)) {
            return false;
        }
        let now = digest(path);
        ![*known, 0, std::mem::replace(&mut self.told, now)].contains(&now)
    }

    pub fn due(&self) -> Option<Duration> {
        self.watching.as_ref()?.1.as_ref()?.due()
    }
}

/// 0 for a file that is not there.
pub fn digest(path: &Path) -> u64 {
    read_bytes(path, LEVEL_LIMIT).map_or(0, |bytes| {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        hasher.finish()
    })
}
