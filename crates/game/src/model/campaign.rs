//! A game of the adventure that is under way.

use gambade_content::built_in::ADVENTURE;
use gambade_content::{Attempt, SavedGame};
use gambade_core::{Chapter, Progress};

use super::Recording;
use crate::services::Services;
use crate::services::saves::ClaimedSlot;

pub struct Campaign {
    slot: ClaimedSlot,
    /// With no attempt, as a level under way is in its own screen.
    pub game: SavedGame,
    /// The chapter that the party stands at on the map.
    pub at: usize,
}

impl Campaign {
    pub fn new(slot: ClaimedSlot, game: SavedGame) -> Self {
        Self { slot, at: game.progress.frontier(&ADVENTURE), game }
    }

    pub fn progress(&self) -> &Progress {
        &self.game.progress
    }

    /// The chapter whose closing scene is still to be told.
    pub fn untold_chapter(&self) -> Option<&'static Chapter> {
        ADVENTURE.chapters[..self.progress().cleared].get(self.progress().told)
    }

    /// Between two levels.
    pub fn save(&self, services: &mut Services) {
        self.write(services, || None);
    }

    /// In a level, whose run has come to `checksum`.
    pub fn save_attempt(&self, services: &mut Services, chapter: usize, recording: Recording, checksum: u64) {
        self.write(services, move || Some(Attempt { chapter, replay: recording.to_replay(), checksum }));
    }

    fn write(&self, services: &mut Services, attempt: impl FnOnce() -> Option<Attempt> + Send + 'static) {
        let mut game = self.game.clone();
        services.saves.write(&mut services.worker, &self.slot, services.rulebook.rules.clone(), move || {
            game.attempt = attempt();
            game
        });
    }
}
