//! The last and the best run of a level, in the `Replays` folder.

use std::path::{Path, PathBuf};

use gambade_content::{Pack, Replay};
use gambade_core::{Assists, RunCommand};
use gambade_files::{Lock, Problem, set_aside};

use crate::UserFolder;

/// Runs are only compared with others of their kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Category {
    Plain,
    Assisted,
    Together,
    AssistedTogether,
}

impl Category {
    pub fn new(is_assisted: bool, players: usize) -> Self {
        match (is_assisted, players > 1) {
            (false, false) => Self::Plain,
            (true, false) => Self::Assisted,
            (false, true) => Self::Together,
            (true, true) => Self::AssistedTogether,
        }
    }

    /// An assist or a player counts if any part of the run had it.
    pub fn of(run: &Replay) -> Self {
        let is_an_assist =
            |command: &RunCommand| matches!(command, RunCommand::Assist(it) if *it != Assists::default());
        let players = run
            .cues
            .iter()
            .map(|command| if let RunCommand::Step(inputs) = command { inputs.len() } else { 1 });
        let is_assisted =
            run.is_slowed || run.terms.assists != Assists::default() || run.cues.iter().any(is_an_assist);
        Self::new(is_assisted, players.max().unwrap_or(1))
    }

    /// In the names of files and in messages.
    pub fn name(self) -> &'static str {
        ["plain", "assisted", "together", "assisted-together"][self as usize]
    }
}

pub struct Records {
    best: PathBuf,
    last: PathBuf,
}

impl Records {
    /// A pack's level goes by its id. Any other has a digest of its folder, as two may have the same name.
    pub fn of(folder: &UserFolder, pack: &Pack, level: &Path) -> Self {
        let stem: String = level.file_stem().unwrap_or_default().to_string_lossy().chars().take(50).collect();
        let digest = |path: PathBuf| {
            path.to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/")
                .bytes()
                .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
        };
        // Counted from the user folder, so that it can move with its records.
        let place = || folder.shortened(level.canonicalize().unwrap_or_else(|_| level.into()));
        let name =
            pack.level(level).map_or_else(|| format!("{stem}-{:08x}", digest(place())), |it| it.id.clone());
        let [best, last] = ["best", "last"]
            .map(|which| folder.replays_of(pack.own_id()).join(format!("{name}-{which}.json")));
        Self { best, last }
    }

    /// The same level's, for runs of another kind.
    pub fn in_category(self, category: Category) -> Self {
        match category {
            Category::Plain => self,
            _ => Self { best: self.best.with_extension(format!("{}.json", category.name())), ..self },
        }
    }

    pub fn best(&self) -> Result<Option<Replay>, Problem> {
        self.best.exists().then(|| Replay::open(&self.best)).transpose()
    }

    /// A time from other rules is left out.
    pub fn best_steps(&self) -> Option<u32> {
        Replay::summary(&self.best)
            .ok()
            .filter(|summary| summary.has_current_rules)
            .map(|summary| summary.steps)
    }

    /// The best that was last set aside, as the level or the rules had changed.
    pub fn earlier_best(&self) -> Option<PathBuf> {
        let numbered = (2..).map(|number| format!("earlier-{number}.json"));
        let paths =
            ["earlier.json".to_owned()].into_iter().chain(numbered).map(|end| self.best.with_extension(end));
        paths.take_while(|path| path.exists()).last()
    }

    /// Keeps a finished run. Gives the best, and whether this is it.
    ///
    /// A best that is damaged, or is of the level or the rules as they used to be, is set aside.
    pub fn keep(&self, run: Replay) -> Result<(Replay, bool), Problem> {
        let _turn = Lock::wait_beside(&self.best);
        run.save(&self.last)?;
        match self.best() {
            Ok(Some(best)) if !best.is_comparable_to(&run) => set_aside(&self.best, "earlier")?,
            Ok(Some(best)) if best.steps() <= run.steps() => return Ok((best, false)),
            Ok(_) => {}
            Err(problem) if problem.is_too_new() => return Err(problem),
            Err(_) => set_aside(&self.best, "damaged")?,
        }
        run.save(&self.best).map(|()| (run, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_keeps_its_records_when_the_user_folder_moves_and_shares_none_with_a_namesake() {
        let name = |level: &str| {
            let root = tempfile::tempdir().unwrap();
            gambade_files::write_atomic(&root.path().join(level), b"").unwrap();
            let records =
                Records::of(&UserFolder(root.path().to_owned()), &Pack::built_in(), &root.path().join(level));
            records.best.file_name().unwrap().to_owned()
        };
        assert_eq!(name("Levels/hall.tmj"), name("Levels/hall.tmj"));
        assert_ne!(name("Levels/hall.tmj"), name("Levels/old/hall.tmj"));
    }
}
