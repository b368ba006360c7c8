//! The three slots of the pack in play. They are read and written by the worker, so that no frame waits for them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use gambade_content::{Pack, SaveSlot, SavedGame};
use gambade_files::{Lock, Problem};

use super::worker::{Task, Worker};
use crate::UserFolder;
use crate::packs::LoadedPack;

pub const SLOTS: usize = 3;

/// What a slot was found to hold.
#[derive(Debug, Clone)]
pub enum Contents {
    Nothing,
    Good(SavedGame),
    /// Or missing. With its backup, if that is good.
    Damaged(Problem, Option<SavedGame>),
}

impl Contents {
    pub fn read(slot: &SaveSlot, pack: &Pack) -> Self {
        match slot.load(pack) {
            Ok(game) => Self::Good(game),
            Err(_) if slot.written().is_none() => Self::Nothing,
            Err(problem) if problem.is_too_new() => Self::Damaged(problem, None),
            Err(problem) => Self::Damaged(problem, slot.load_backup(pack).ok()),
        }
    }
}

/// A slot that this game has to itself, for as long as this or a write to it lasts.
#[derive(Debug, Clone)]
pub struct ClaimedSlot {
    pub index: usize,
    shared: Arc<Claim>,
}

#[derive(Debug)]
struct Claim {
    slot: SaveSlot,
    _lock: Lock,
    /// How many writes were asked for. One that a later one has overtaken is dropped.
    writes: AtomicU64,
}

impl ClaimedSlot {
    /// `None` while another running game plays in it.
    pub fn new(index: usize, slot: SaveSlot) -> Option<Self> {
        let claim = Claim { _lock: Lock::claim(&slot.0)?, slot, writes: AtomicU64::new(0) };
        Some(Self { index, shared: Arc::new(claim) })
    }
}

/// With its slot. It gives `None` if it was dropped.
type Write = (usize, SaveSlot, Task<Option<Result<(), Problem>>>);

/// Those of the pack that has this id, or with none of the adventure.
pub fn slots_of(folder: &UserFolder, pack: Option<&str>) -> [SaveSlot; SLOTS] {
    std::array::from_fn(|index| SaveSlot(folder.saves_of(pack).join(format!("slot-{}.json", index + 1))))
}

pub struct Saves {
    pub slots: [SaveSlot; SLOTS],
    /// Oldest first.
    writes: VecDeque<Write>,
}

impl Saves {
    pub fn new(folder: &UserFolder) -> Self {
        Self { slots: slots_of(folder, None), writes: VecDeque::new() }
    }

    /// The slot that was written last. None is read to find it.
    pub fn latest(&self) -> Option<usize> {
        let on_disk = || (0..SLOTS).filter_map(|index| Some((self.slots[index].written()?, index))).max();
        let under_way = self.writes.iter().rfind(|(_, slot, _)| self.slots.contains(slot));
        under_way.map(|(index, ..)| *index).or_else(|| Some(on_disk()?.1))
    }

    /// The wanted slot if it is empty, or else the first that is.
    pub fn claim_free(&self, wanted: Option<usize>) -> Option<ClaimedSlot> {
        let claim = |index: usize| ClaimedSlot::new(index, self.slots[index].clone());
        wanted.into_iter().chain(0..SLOTS).filter_map(claim).find(|it| it.shared.slot.written().is_none())
    }

    /// `game` is called by the worker, and may take its time.
    pub fn write(
        &mut self,
        worker: &mut Worker,
        slot: &ClaimedSlot,
        pack: Arc<LoadedPack>,
        game: impl FnOnce() -> SavedGame + Send + 'static,
    ) {
        let claim = slot.shared.clone();
        let number = claim.writes.fetch_add(1, Ordering::Relaxed) + 1;
        let job = move || {
            (claim.writes.load(Ordering::Relaxed) == number).then(|| claim.slot.store(&game(), &pack))
        };
        self.writes.push_back((slot.index, slot.shared.slot.clone(), worker.run(job)));
    }

    /// How the oldest write went, the one time that it is known.
    pub fn next_outcome(&mut self) -> Option<(usize, Result<(), Problem>)> {
        loop {
            let outcome = self.writes.front()?.2.poll()?;
            let (slot, ..) = self.writes.pop_front()?;
            if let Some(outcome) = outcome {
                return Some((slot, outcome));
            }
        }
    }
}
