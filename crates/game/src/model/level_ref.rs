//! Which level is played, and whether as part of the adventure.

use std::path::{Path, PathBuf};

use gambade_content::built_in::{ADVENTURE, LEVELS};
use gambade_content::{LevelFile, Map, Replay, Rulebook};
use gambade_core::battle::Party;
use gambade_files::Problem;

use super::{Campaign, Shared};

#[derive(Clone)]
pub enum LevelRef {
    /// By its index in the adventure.
    Chapter(Shared<Campaign>, usize),
    /// A file or a built-in id, on its own.
    Single(PathBuf),
}

impl LevelRef {
    /// Its file or built-in id.
    pub fn path(&self) -> &Path {
        match self {
            Self::Chapter(_, chapter) => ADVENTURE.chapters[*chapter].level.as_ref(),
            Self::Single(path) => path,
        }
    }

    /// The built-in level that follows a single one.
    pub fn next_single(&self) -> Option<Self> {
        let Self::Single(path) = self else { return None };
        let mut from_here = LEVELS.iter().map(|(id, _)| Path::new(id)).skip_while(|id| id != path);
        from_here.nth(1).map(|id| Self::Single(id.into()))
    }

    /// A replay with no command yet. A chapter gets the adventure's party, and any other level one that suits it.
    pub fn load(&self, rulebook: &Rulebook) -> Result<Replay, Problem> {
        let file = LevelFile::open(self.path())?;
        let map = Map::build(&file, Some(&rulebook.rules), None)?;
        let (party, seed) = match self {
            Self::Chapter(campaign, _) => {
                let game = &mut campaign.borrow_mut().game;
                (game.start_level(&rulebook.rules), game.progress.steps)
            }
            Self::Single(_) => (Party::for_level(&rulebook.rules, &map.level), 0),
        };
        Ok(Replay::new(file, map, rulebook, party, seed))
    }
}
