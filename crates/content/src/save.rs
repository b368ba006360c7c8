//! A game of a pack. A level under way is kept as its replay so far, which brings back every detail.

mod file;
mod slot;

use std::collections::BTreeSet;
use std::path::Path;

use gambade_core::battle::{Outfit, Party};
use gambade_core::{Progress, Run};
use gambade_files::Problem;

use crate::{Pack, Replay};
pub use slot::SaveSlot;

/// What a slot holds.
#[derive(Debug, Clone)]
pub struct SavedGame {
    /// As of the last level's end.
    pub progress: Progress,
    /// Likewise.
    pub outfit: Outfit,
    /// The level under way.
    pub attempt: Option<Attempt>,
    /// The levels of the extras that are cleared.
    pub extras: BTreeSet<String>,
    /// Whether the scene that follows them all has been played.
    pub has_told_all: bool,
    /// While a battle file changes what each party level takes: the experience that the party has without it.
    base_experience: Option<u32>,
}

impl SavedGame {
    /// With no level under way.
    pub fn new(progress: Progress) -> Self {
        Self {
            progress,
            outfit: Outfit::default(),
            attempt: None,
            extras: BTreeSet::new(),
            has_told_all: false,
            base_experience: None,
        }
    }

    /// Reads a save of this pack.
    pub fn open(path: &Path, pack: &Pack) -> Result<Self, Problem> {
        file::read(path, pack)
    }

    /// Goes on in another version of its pack. A level under way is not kept.
    pub fn carry_over(&mut self, from: &Pack, to: &Pack) {
        let progress = &mut self.progress;
        progress.party = progress.party.carried_over(from.rules(), to.rules());
        let cleared =
            from.adventure.chapters[..progress.cleared].iter().map(|chapter| chapter.level.as_str());
        follow_update(progress, cleared, to);
        self.attempt = None;
    }

    /// The party that starts a level: rested, and up to what the furthest chapter expects under the pack's rules.
    ///
    /// The rules may have changed since the last level, and may change back, so only heroes who join are kept.
    pub fn start_level(&mut self, pack: &Pack) -> Party {
        let (adventure, rules) = (&pack.adventure, pack.rules());
        let next = &adventure.chapters[self.progress.frontier(adventure)];
        self.progress.party.grow_to(rules, next.heroes.into());
        let mut ready = self.progress.clone();
        ready.make_ready(adventure, rules);
        ready.party.carried_over(rules, rules)
    }

    /// Takes in a run of a chapter that has reached the exit. It may have begun under other rules.
    pub fn complete(&mut self, pack: &Pack, chapter: usize, run: &Run) {
        let (adventure, rules, own_rules) = (&pack.adventure, pack.rules(), &pack.own_rules.rules);
        let before = self.progress.party.experience;
        let earned = run.party().experience.saturating_sub(run.config().party.experience);
        let plus_earned = |experience: u32| experience.saturating_add(earned).min(Party::MOST_EXPERIENCE);
        (self.attempt, self.outfit) = (None, run.outfit().clone());
        self.progress.complete(adventure, rules, chapter, run);
        let extra =
            chapter.checked_sub(adventure.chapters.len()).and_then(|index| adventure.extras.get(index));
        self.extras.extend(extra.map(|extra| extra.level.clone()));
        if run.config().rules.balance.levels != rules.balance.levels {
            self.progress.party.experience = plus_earned(before);
            self.progress.make_ready(adventure, rules);
        }
        let experience = plus_earned(self.base_experience.unwrap_or(before));
        let mut base = Party { experience, ..self.progress.party.clone() };
        base.raise_to(own_rules, adventure.chapters[self.progress.frontier(adventure)].party_level);
        self.base_experience = (rules.balance.levels != own_rules.balance.levels).then_some(base.experience);
    }
}

/// Puts a party after the furthest of its `cleared` levels, in a pack whose chapters may have changed.
///
/// If the pack has none of them any more, they were probably renamed, and their number is kept.
fn follow_update<'a>(progress: &mut Progress, cleared: impl Iterator<Item = &'a str>, pack: &Pack) {
    let (adventure, untold) = (&pack.adventure, progress.cleared - progress.told);
    let furthest = cleared.filter_map(|level| adventure.index_of(level)).max();
    progress.cleared = furthest.map_or(progress.cleared.min(adventure.chapters.len()), |index| index + 1);
    progress.told = progress.cleared.saturating_sub(untold);
    progress.party.grow_to(pack.rules(), adventure.chapters[progress.frontier(adventure)].heroes.into());
}

/// A chapter or an extra that is begun.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Attempt {
    pub chapter: usize,
    pub replay: Replay,
    /// What the replay came to when it was saved.
    pub checksum: u64,
}

impl Attempt {
    /// The run as it was saved. `None` if the replay now leads elsewhere.
    pub fn resume(&self) -> Option<Run> {
        self.resume_with_progress(|_| true)
    }

    /// As [`Self::resume`]. `go_on` is told the percentage that is done, and may give up.
    pub fn resume_with_progress(&self, mut go_on: impl FnMut(usize) -> bool) -> Option<Run> {
        let (mut run, cues) = (self.replay.start(), &self.replay.cues);
        for (percent, part) in cues.chunks(cues.len().div_ceil(100).max(1)).enumerate() {
            if !go_on(percent) {
                return None;
            }
            for &command in part {
                run.take(&self.replay.map.level, command);
            }
        }
        (run.checksum() == self.checksum && !run.is_finished()).then_some(run)
    }
}
