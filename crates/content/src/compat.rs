//! Released names and calls that have since been replaced. Nothing in Gambade uses them.

#![allow(deprecated)]

pub(crate) mod built_in;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use gambade_core::Progress;
use gambade_core::battle::Rules;
use gambade_files::Problem;

use crate::{Attempt, FileLayer, LevelAnalysis, LevelFile, Pack, Replay, SaveSlot, SavedGame};

#[deprecated = "use `SaveSlot`"]
pub use crate::SaveSlot as Slot;

/// A level as its file has it.
#[deprecated = "use `LevelFile`"]
pub type Draft = LevelFile;
/// One of its layers.
#[deprecated = "use `FileLayer`"]
pub type DraftLayer = FileLayer;
/// What the game makes of a level's file.
#[deprecated = "use `LevelAnalysis`"]
pub type Survey = LevelAnalysis;

/// The art that a level is drawn with.
#[deprecated = "use `PackTheme`"]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Theme {
    #[default]
    Meadow,
    Cavern,
    Citadel,
}

impl Theme {
    /// Each with its name in a level and in the art.
    pub const NAMED: [(&str, Self); 3] =
        [("meadow", Self::Meadow), ("cavern", Self::Cavern), ("citadel", Self::Citadel)];

    /// The one that has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, theme)| theme)
    }

    /// Its name in a level and in the art.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// The adventure, played by these rules.
fn adventure_with(rules: &Rules) -> Pack {
    static ADVENTURE: LazyLock<Pack> = LazyLock::new(Pack::built_in);
    let mut pack = ADVENTURE.clone();
    pack.rulebook.rules = Arc::new(rules.clone());
    pack
}

/// What a slot holds, less what [`SavedGame`] has gained since.
#[deprecated = "use `SavedGame`"]
#[derive(Debug, Clone)]
pub struct Save {
    /// As of the last level's end.
    pub progress: Progress,
    /// The level under way.
    pub attempt: Option<Attempt>,
}

impl Save {
    /// Reads a save, whose party must be of these rules.
    pub fn open(path: &Path, rules: &Rules) -> Result<Self, Problem> {
        SavedGame::open(path, &adventure_with(rules)).map(Self::of)
    }

    fn of(game: SavedGame) -> Self {
        Self { progress: game.progress, attempt: game.attempt }
    }
}

impl SaveSlot {
    /// The latest save.
    #[deprecated = "use `load`"]
    pub fn read(&self, rules: &Rules) -> Result<Save, Problem> {
        self.load(&adventure_with(rules)).map(Save::of)
    }

    /// The one before.
    #[deprecated = "use `load_backup`"]
    pub fn backup(&self, rules: &Rules) -> Result<Save, Problem> {
        self.load_backup(&adventure_with(rules)).map(Save::of)
    }

    /// Writes a save.
    #[deprecated = "use `store`"]
    pub fn write(&self, save: &Save, rules: &Rules) -> Result<(), Problem> {
        let mut game = SavedGame::new(save.progress.clone());
        game.attempt.clone_from(&save.attempt);
        self.store(&game, &adventure_with(rules))
    }
}

impl Replay {
    /// How long the replay in a file says that it lasts.
    #[deprecated = "use `summary`"]
    pub fn steps_in(path: &Path) -> Result<u32, Problem> {
        Self::summary(path).map(|summary| summary.steps)
    }
}

impl crate::Class {
    /// The classes of the first release.
    #[deprecated = "use `all`, which can grow"]
    pub const ALL: [Self; 16] = {
        let (mut first, mut index) = ([crate::classes::CLASSES[0].0; 16], 0);
        while index < first.len() {
            first[index] = crate::classes::CLASSES[index].0;
            index += 1;
        }
        first
    };
}
