//! The steps that led to a level, each of which can be turned round.

use gambade_content::LevelFile;

use crate::change::Change;

/// With a number that no other step has.
type Step = (u64, Vec<Change>);

#[derive(Debug)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The step under way.
    open: Vec<Change>,
    /// The number of the step at which the level was last saved.
    saved: Option<u64>,
    revision: u64,
}

impl History {
    pub fn new() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), open: Vec::new(), saved: Some(0), revision: 0 }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn last_number(&self) -> u64 {
        self.done.last().map_or(0, |(number, _)| *number)
    }

    pub fn is_modified(&self) -> bool {
        !self.open.is_empty() || self.saved != Some(self.last_number())
    }

    pub fn set_saved(&mut self, saved: bool) {
        self.saved = saved.then(|| self.last_number());
    }

    pub fn counts(&self) -> (usize, usize) {
        (self.done.len(), self.undone.len())
    }

    pub fn last_step(&self) -> &[Change] {
        self.done.last().map_or(&[], |(_, changes)| changes)
    }

    pub fn apply(&mut self, mut change: Change, level_file: &mut LevelFile) {
        change.swap(level_file);
        self.open.push(change);
        self.revision += 1;
    }

    /// Gives the step's changes, if it has any.
    pub fn end_step(&mut self) -> Option<&[Change]> {
        self.open.first()?;
        self.open.shrink_to_fit();
        self.done.push((self.revision, std::mem::take(&mut self.open)));
        self.undone.clear();
        Some(self.last_step())
    }

    /// Undoes a step, or else redoes one, and gives its changes.
    pub fn turn(&mut self, back: bool, level_file: &mut LevelFile) -> Option<&[Change]> {
        let (from, to) =
            if back { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        let (number, mut changes) = from.pop()?;
        changes.reverse();
        changes.iter_mut().for_each(|change| change.swap(level_file));
        self.revision += 1;
        to.push((number, changes));
        to.last().map(|(_, changes)| &changes[..])
    }

    /// A point in the step under way.
    pub fn mark(&self) -> (usize, u64) {
        (self.open.len(), self.revision)
    }

    /// As if nothing had been applied since the mark.
    pub fn return_to(&mut self, (count, revision): (usize, u64), level_file: &mut LevelFile) {
        self.open.drain(count..).rev().for_each(|mut change| change.swap(level_file));
        self.revision = revision;
    }
}
