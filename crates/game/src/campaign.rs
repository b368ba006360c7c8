//! A game of the adventure that is under way.

use gambade_content::{Theme, built_in};
use gambade_core::{Chapter, Progress};
use gambade_files::Lock;

pub struct Campaign {
    /// Where it is saved.
    pub slot: usize,
    /// Keeps any other running game out of that slot.
    _lock: Lock,
    pub progress: Progress,
    /// The chapter that the party stands at on the map.
    pub at: usize,
    /// How many lines of the scene in hand have been read.
    pub read: usize,
    /// Each chapter's best time in steps, as of when the map opened.
    pub times: Vec<Option<u32>>,
}

impl Campaign {
    pub fn new((slot, lock): (usize, Lock), progress: Progress) -> Self {
        Self {
            slot,
            _lock: lock,
            at: progress.frontier(&built_in::ADVENTURE),
            progress,
            read: 0,
            times: Vec::new(),
        }
    }

    /// The chapter whose closing scene is still to be told.
    pub fn scene(&self) -> Option<&'static Chapter> {
        built_in::ADVENTURE.chapters[..self.progress.cleared].get(self.progress.told)
    }

    /// Whether that scene is the last, which has one more page for the game's figures.
    pub fn is_at_the_end(&self) -> bool {
        self.progress.told + 1 == built_in::ADVENTURE.chapters.len()
    }

    /// Whether the last scene has come to where its narrator brings spring back.
    pub fn has_spring_come(&self) -> bool {
        self.is_at_the_end()
            && self
                .scene()
                .is_some_and(|it| it.closing.iter().take(self.read + 1).any(|who| who == "narrator"))
    }

    /// Goes to the next line, or past them all. Says whether the scene is over.
    pub fn turn_page(&mut self, skip: bool) -> bool {
        let lines = self.scene().map_or(0, |chapter| chapter.closing.len());
        self.read = if skip { lines.max(self.read + 1) } else { self.read + 1 };
        let is_over = self.read >= lines + usize::from(self.is_at_the_end());
        if is_over {
            (self.read, self.progress.told) = (0, self.progress.told + 1);
        }
        is_over
    }

    pub fn theme(&self) -> Theme {
        let chapter = self.scene().unwrap_or(&built_in::ADVENTURE.chapters[self.at]);
        Theme::named(&chapter.region).unwrap_or_default()
    }
}
