//! A game of a pack that is under way.

use std::sync::Arc;

use gambade_content::{Attempt, SavedGame};
use gambade_core::{Chapter, Progress};

use super::Recording;
use crate::packs::LoadedPack;
use crate::services::Services;
use crate::services::saves::ClaimedSlot;

pub struct Campaign {
    /// `None` for a trial, which is never saved.
    slot: Option<ClaimedSlot>,
    /// The version of it whose chapters and rules `game` counts in.
    pub pack: Arc<LoadedPack>,
    /// With no attempt, as a level under way is in its own screen.
    pub game: SavedGame,
    /// The chapter or the extra that the party stands at on the map.
    pub at: usize,
}

impl Campaign {
    pub fn new(slot: Option<ClaimedSlot>, pack: Arc<LoadedPack>, game: SavedGame) -> Self {
        Self { slot, at: game.progress.frontier(&pack.adventure), pack, game }
    }

    pub fn progress(&self) -> &Progress {
        &self.game.progress
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.pack.adventure.chapters
    }

    /// A chapter, or past them an extra.
    pub fn stop(&self, index: usize) -> &Chapter {
        self.pack.adventure.stops().nth(index).expect("it is one of the pack's")
    }

    pub fn is_cleared(&self, index: usize) -> bool {
        index < self.progress().cleared || self.game.extras.contains(&self.stop(index).level)
    }

    /// An extra takes its gems, and the heroes that it is made for.
    pub fn is_open(&self, index: usize) -> bool {
        let Chapter { gems, heroes, .. } = *self.stop(index);
        let has_heroes = self.progress().party.members.len()
            >= usize::from(heroes).min(self.pack.rules().balance.party.len());
        if index < self.chapters().len() {
            index <= self.progress().cleared
        } else {
            self.gems() >= gems && has_heroes
        }
    }

    /// How many stops the map shows. The extras appear with the first gem.
    pub fn shown_stops(&self) -> usize {
        if self.gems() > 0 { self.pack.adventure.stops().count() } else { self.chapters().len() }
    }

    /// Whether its maker is trying it from the campaign editor.
    pub fn is_a_trial(&self) -> bool {
        self.slot.is_none()
    }

    pub fn is_frozen(&self, level: &str) -> bool {
        let adventure = &self.pack.adventure;
        adventure.index_of(level).is_some_and(|index| adventure.frozen(self.progress().told).contains(&index))
    }

    /// Whether all is cleared, and the scene for that is still to be played.
    pub fn is_last_scene_due(&self) -> bool {
        let is_all_cleared = (0..self.pack.adventure.stops().count()).all(|index| self.is_cleared(index));
        is_all_cleared && !self.game.has_told_all && !self.pack.last_scene.lines.is_empty()
    }

    /// The furthest chapter that may be played.
    pub fn frontier(&self) -> usize {
        self.progress().frontier(&self.pack.adventure)
    }

    /// The gems of the chapters that the pack still has.
    pub fn gems(&self) -> usize {
        self.chapters().iter().filter(|chapter| self.progress().gems.contains(&chapter.level)).count()
    }

    /// How many chapters hide one.
    pub fn most_gems(&self) -> usize {
        self.pack.levels.iter().take(self.chapters().len()).filter(|level| level.has_gem).count()
    }

    /// The subjects in the art of the party's heroes.
    pub fn heroes(&self) -> Vec<&str> {
        self.progress().party.members.iter().map(|member| &*self.pack.rules()[member.creature].art).collect()
    }

    /// The chapter whose closing scene is still to be told. The last one always has the game's figures to tell.
    pub fn untold_chapter(&self) -> Option<usize> {
        let has_scene = |&index: &usize| {
            !self.chapters()[index].closing_scene.is_empty() || index + 1 == self.chapters().len()
        };
        (self.progress().told..self.progress().cleared).find(has_scene)
    }

    /// Goes on in another version of its pack.
    pub fn follow(&mut self, pack: &Arc<LoadedPack>) {
        if Arc::ptr_eq(&self.pack, pack) {
            return;
        }
        let at = pack.adventure.stop_of(&self.stop(self.at).level);
        self.game.carry_over(&self.pack, pack);
        self.pack = pack.clone();
        self.at = at.filter(|&at| at < self.shown_stops()).unwrap_or(self.frontier());
    }

    /// Between two levels.
    pub fn save(&self, services: &mut Services) {
        self.write(services, || None);
    }

    /// In a level, whose run has come to `checksum`.
    pub fn save_attempt(&self, services: &mut Services, level: &str, recording: Recording, checksum: u64) {
        let chapter = self.pack.adventure.stop_of(level);
        self.write(services, move || {
            Some(Attempt { chapter: chapter?, replay: recording.to_replay(), checksum })
        });
    }

    fn write(&self, services: &mut Services, attempt: impl FnOnce() -> Option<Attempt> + Send + 'static) {
        let Some(slot) = &self.slot else { return };
        let mut game = self.game.clone();
        services.saves.write(&mut services.worker, slot, self.pack.clone(), move || {
            game.attempt = attempt();
            game
        });
    }
}
