//! The three slots as the screens see them, and the thread that writes to one while the game goes on.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use gambade_content::{Save, Slot};
use gambade_core::battle::Rules;
use gambade_files::{Lock, Problem};

use crate::UserFolder;

const SLOTS: usize = 3;

/// What a slot was found to hold.
#[derive(Debug, Clone)]
pub enum Holding {
    Nothing,
    Good(Save),
    /// Or missing. With its backup, if that is good.
    Damaged(Problem, Option<Save>),
}

pub struct Saves {
    slots: [Slot; SLOTS],
    /// As of the last [`Self::look`].
    pub holdings: [Holding; SLOTS],
    /// The one that was written last.
    pub latest: Option<usize>,
    /// The one whose Erase has been chosen once.
    pub erasing: Option<usize>,
    writing: Option<JoinHandle<Result<(), Problem>>>,
}

impl Saves {
    pub fn new(folder: &UserFolder) -> Self {
        let slots = std::array::from_fn(|rank| Slot(folder.saves().join(format!("slot-{}.json", rank + 1))));
        Self {
            slots,
            holdings: [const { Holding::Nothing }; SLOTS],
            latest: None,
            erasing: None,
            writing: None,
        }
    }

    /// Finds which slot Continue would open, without reading any.
    pub fn glance(&mut self) {
        self.latest = (0..SLOTS)
            .filter_map(|rank| Some((self.slots[rank].written()?, rank)))
            .max()
            .map(|(_, rank)| rank);
    }

    pub fn look(&mut self, rules: &Rules) {
        self.glance();
        self.holdings = self.slots.each_ref().map(|slot| match slot.read(rules) {
            Ok(save) => Holding::Good(save),
            Err(_) if slot.written().is_none() => Holding::Nothing,
            Err(problem) if problem.is_too_new() => Holding::Damaged(problem, None),
            Err(problem) => Holding::Damaged(problem, slot.backup(rules).ok()),
        });
    }

    /// `None` while another running game plays in it.
    pub fn claim(&self, slot: usize) -> Option<(usize, Lock)> {
        Some((slot, Lock::claim(&self.slots[slot].0)?))
    }

    /// The wanted slot if it is empty, or else the first that is.
    pub fn claim_free(&self, wanted: Option<usize>) -> Option<(usize, Lock)> {
        wanted
            .into_iter()
            .chain(0..SLOTS)
            .filter_map(|slot| self.claim(slot))
            .find(|(slot, _)| self.slots[*slot].written().is_none())
    }

    pub fn erase(&self, slot: usize) -> Result<(), Problem> {
        self.slots[slot].erase()
    }

    /// Starts a write. The outcome of the one before must have been taken.
    pub fn write(&mut self, slot: usize, save: Save, rules: Arc<Rules>) {
        let slot = self.slots[slot].clone();
        self.writing = Some(thread::spawn(move || slot.write(&save, &rules)));
    }

    /// How the last write went, the one time that it is known.
    pub fn outcome(&mut self, wait: bool) -> Option<Result<(), Problem>> {
        self.writing.take_if(|thread| wait || thread.is_finished())?.join().ok()
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.outcome(true);
    }
}
