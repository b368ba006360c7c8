//! The pack in play, and the adventure that lies under it. A pack's folder is followed as its maker saves.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gambade_content::{Fault, PackPlace, Severity};
use gambade_files::{Problem, message};
use gambade_hmi::Feed;

use super::FolderWatch;
use super::worker::{Task, Worker};
use crate::packs::{Faults, LoadedPack};

pub struct Packs {
    /// With the player's battle files.
    pub adventure: Arc<LoadedPack>,
    /// The awaited pack, once it can be played. The main menu takes it.
    pub mended: Option<LoadedPack>,
    current: Arc<LoadedPack>,
    following: Option<Following>,
    /// A folder that was asked for, and has a mistake.
    awaited: Option<Following>,
    feed: Feed,
}

struct Following {
    place: PackPlace,
    watch: FolderWatch,
    reading: Option<Task<Result<LoadedPack, Faults>>>,
}

impl Packs {
    pub fn new(adventure: Arc<LoadedPack>, feed: Feed) -> Self {
        Self { current: adventure.clone(), adventure, mended: None, following: None, awaited: None, feed }
    }

    pub fn current(&self) -> &Arc<LoadedPack> {
        &self.current
    }

    pub fn set_current(&mut self, pack: Arc<LoadedPack>) {
        if pack.files.folder() != self.current.files.folder() {
            let follow = |folder| Following::start(folder, pack.place.clone(), self.feed.clone());
            self.following = pack.files.folder().and_then(follow);
            (self.awaited, self.mended) = (None, None);
        }
        self.current = pack;
    }

    /// The pack as its folder now has it, once after each change. A new mistake makes it an error.
    pub fn poll(&mut self, now: Duration, worker: &mut Worker) -> Option<Result<LoadedPack, Faults>> {
        Some(self.following.as_mut()?.poll(now, &self.adventure, worker)?.and_then(|pack| {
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
        self.following.iter().chain(&self.awaited).filter_map(|following| following.watch.due()).min()
    }

    /// Follows a pack that could not be opened. Says whether it can, which takes a folder.
    pub fn wait_for(&mut self, place: PackPlace) -> bool {
        self.awaited = match &place {
            PackPlace::Disk(path) if path.is_dir() => {
                Following::start(path, place.clone(), self.feed.clone())
            }
            _ => None,
        };
        self.awaited.is_some()
    }

    /// What is still wrong with that pack, once after each change. With nothing wrong, it is kept in `mended`.
    pub fn poll_awaited(&mut self, now: Duration, worker: &mut Worker) -> Option<Faults> {
        let outcome = self.awaited.as_mut()?.poll(now, &self.adventure, worker)?;
        self.mended = outcome.clone().ok();
        Some(outcome.err().unwrap_or_default())
    }
}

impl Following {
    fn poll(
        &mut self,
        now: Duration,
        adventure: &Arc<LoadedPack>,
        worker: &mut Worker,
    ) -> Option<Result<LoadedPack, Faults>> {
        if self.watch.has_settled(now) {
            let (place, adventure) = (self.place.clone(), adventure.clone());
            self.reading = Some(worker.run_with_progress(move |progress| {
                LoadedPack::open(&place, &adventure, &mut |percent| progress.report(percent))
            }));
        }
        self.reading.take_if(|_| self.watch.due().is_some());
        self.reading.as_ref()?.poll()
    }

    fn start(folder: &Path, place: PackPlace, feed: Feed) -> Option<Self> {
        Some(Self { place, watch: FolderWatch::of_all(folder, feed)?, reading: None })
    }
}
