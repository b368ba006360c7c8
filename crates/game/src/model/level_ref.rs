//! Which level is played, and whether as part of a campaign.

use std::path::{Path, PathBuf};

use gambade_content::{Map, Pack, Replay};
use gambade_core::battle::{Outfit, Party};
use gambade_files::Problem;

use super::{Campaign, Shared};

#[derive(Clone)]
pub enum LevelRef {
    /// By its id, which outlasts a change to the order of the chapters.
    Chapter(Shared<Campaign>, String),
    /// A file, or an id in the pack, on its own.
    Single(PathBuf),
}

impl LevelRef {
    pub fn chapter(campaign: &Shared<Campaign>, index: usize) -> Self {
        Self::Chapter(campaign.clone(), campaign.borrow().stop(index).level.clone())
    }

    /// Its file, or its id in the pack.
    pub fn path(&self) -> &Path {
        match self {
            Self::Chapter(_, id) => id.as_ref(),
            Self::Single(path) => path,
        }
    }

    /// The level of the pack that follows a single one.
    pub fn next_single(&self, pack: &Pack) -> Option<Self> {
        let Self::Single(path) = self else { return None };
        let id = &pack.level(path)?.id;
        pack.free_levels()
            .skip_while(|level| level.id != *id)
            .nth(1)
            .map(|next| Self::Single((&next.id).into()))
    }

    /// A replay with no command yet. A chapter gets the campaign's party, and any other level one that suits it.
    pub fn load(&self, pack: &Pack) -> Result<Replay, Problem> {
        let file = pack.open_level(self.path())?;
        let mut map = Map::build(&file, Some(pack.rules()), None)?;
        if let Some(level) = pack.level(self.path()) {
            map.name.clone_from(&level.title);
        }
        let (party, outfit, seed) = match self {
            Self::Chapter(campaign, _) => {
                let Campaign { game, pack, .. } = &mut *campaign.borrow_mut();
                (game.start_level(pack), game.outfit.clone(), game.progress.steps)
            }
            Self::Single(_) => (Party::for_level(pack.rules(), &map.level), Outfit::default(), 0),
        };
        let mut start = Replay::new(file, map, &pack.rulebook, party, seed);
        start.outfit = outfit;
        Ok(start)
    }
}
