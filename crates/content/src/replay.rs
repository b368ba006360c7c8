//! A recorded run. It holds its level, tuning and rules, so editing any of them never breaks it.

pub(crate) mod commands;
pub(crate) mod file;
pub(crate) mod movement;
mod packed;

use std::path::Path;
use std::sync::Arc;

use gambade_core::battle::{Outfit, Party};
use gambade_core::{Assists, Inputs, PlayerInput, RulesVersion, Run, RunCommand, RunConfig};
use gambade_files::{LEVEL_LIMIT, Problem, parse_json, read_json};

use crate::fields::{self, Field};
use crate::tiled::Imports;
use crate::{Content, LevelFile, Map, Rulebook, Tilesets, built_in};
use file::ReplayFile;

/// A level, what a run of it started from, and all that its players did.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Replay {
    pub map: Arc<Map>,
    pub terms: RunConfig,
    pub cues: Vec<RunCommand>,
    /// What the party starts with.
    pub outfit: Outfit,
    /// Whether any of it was played at less than full speed.
    pub is_slowed: bool,
    /// Whether it was saved to be raced, rather than watched.
    pub is_challenge: bool,
    /// The level with all that it takes from other files, which may change or go before the replay is saved.
    level_file: Result<Arc<LevelFile>, Problem>,
    theme: String,
    rulebook: Rulebook,
    rules_version: RulesVersion,
}

/// What the file of a replay says of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplaySummary {
    /// How long it lasts, battles aside.
    pub steps: u32,
    /// Whether it has the rules' version, the tuning and the moves of a new run.
    pub has_current_rules: bool,
}

impl Replay {
    /// The most commands that a file holds: ten hours of steps, and 240,000 others.
    pub const CUE_LIMIT: usize = 2_400_000;

    /// With no command yet. `map` is what `level_file` was built into.
    pub fn new(level_file: LevelFile, map: Map, rulebook: &Rulebook, party: Party, seed: u64) -> Self {
        let (tuning, rules, assists) = (built_in::tuning(), rulebook.rules.clone(), Assists::default());
        let terms = RunConfig { tuning, rules, party, seed, assists, skip_battles: false };
        Self {
            map: map.into(),
            terms,
            cues: Vec::new(),
            outfit: Outfit::default(),
            is_slowed: false,
            is_challenge: false,
            theme: level_file.theme(),
            level_file: standalone(level_file).map(Arc::new),
            rulebook: rulebook.clone(),
            rules_version: RulesVersion::CURRENT,
        }
    }

    /// The same level as a lone player's route, on which each monster that is touched counts as beaten.
    pub fn following(self, route: &[PlayerInput]) -> Self {
        self.following_steps(route.iter().map(|&input| Inputs::from_iter([input])))
    }

    /// As [`Self::following`], with the talents.
    pub fn following_steps(self, route: impl IntoIterator<Item = Inputs>) -> Self {
        let terms = RunConfig { skip_battles: true, ..self.terms };
        Self { terms, cues: route.into_iter().map(RunCommand::Step).collect(), ..self }
    }

    /// Adds a command. Once it is too long to be saved, it stops growing.
    pub fn record(&mut self, command: RunCommand) {
        self.cues.extend((self.cues.len() <= Self::CUE_LIMIT).then_some(command));
    }

    /// How long it lasts, battles aside.
    pub fn steps(&self) -> u32 {
        self.cues.iter().filter(|command| matches!(command, RunCommand::Step(_))).count() as u32
    }

    /// Its run, before the first command.
    pub fn start(&self) -> Run {
        Run::new(&self.map.level, self.terms.clone())
            .with_tactics(self.rulebook.tactics.clone(), self.outfit.clone())
    }

    /// Its run, after the last command.
    pub fn play(&self) -> Run {
        let mut run = self.start();
        self.cues.iter().for_each(|&command| _ = run.take(&self.map.level, command));
        run
    }

    /// Its level's property `theme`.
    pub fn theme(&self) -> &str {
        &self.theme
    }

    /// The id of the pack that it was played in. `None` for the adventure and for loose levels.
    pub fn pack(&self) -> Option<&str> {
        self.rulebook.pack.as_deref()
    }

    /// Takes the tiles' pictures, which its file does not hold, from a run on the same ground. Any other is ignored.
    pub fn take_looks_from(&mut self, other: &Self) {
        let (own, theirs) = (&self.map.level, &other.map.level);
        if own.terrain() == theirs.terrain() {
            self.map = Map { level: own.clone(), ..Map::clone(&other.map) }.into();
        }
    }

    /// Its commands, for another replay's rules. `None` if those lack a skill or a charm that it uses.
    pub fn commands_for(&self, other: &Self) -> Option<Vec<RunCommand>> {
        let lines = commands::write(&self.cues, &self.terms.rules, &self.rulebook.tactics).ok()?;
        commands::read(&lines, &other.terms.rules, &other.rulebook.tactics, &Field::root(Path::new(""))).ok()
    }

    /// Whether the same commands would give the same run in both.
    pub fn plays_like(&self, other: &Self) -> bool {
        (&self.map.level, &self.terms, &self.outfit, &self.rulebook.tactics)
            == (&other.map.level, &other.terms, &other.outfit, &other.rulebook.tactics)
    }

    /// The version of the rules that it is played by.
    pub fn rules_version(&self) -> RulesVersion {
        self.rules_version
    }

    /// Whether both were played on the same ground and by the same rules, so that their times compare.
    ///
    /// Battle files do not count, as the clock stands still in a battle.
    pub fn is_comparable_to(&self, other: &Self) -> bool {
        self.rules_version == other.rules_version
            && self.terms.tuning == other.terms.tuning
            && self.map.level == other.map.level
    }

    /// Writes it. One that could not be read back is refused.
    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        fields::write(path, &ReplayFile::new(self, path)?)
    }

    /// Reads a replay, and no other file.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        file::read(&read_json(path, LEVEL_LIMIT)?, &Field::root(path))
    }

    pub(crate) fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        file::read(&parse_json(path, text)?, &Field::root(path))
    }

    /// This is much quicker than opening it.
    pub fn summary(path: &Path) -> Result<ReplaySummary, Problem> {
        file::summary(path)
    }
}

/// The same level, naming no other file. It is drawn with the built-in art.
fn standalone(mut level_file: LevelFile) -> Result<LevelFile, Problem> {
    let tilesets = Tilesets::read(&level_file)?;
    level_file.fields.insert("tilesets".into(), tilesets.without_images());
    let mut layers = std::mem::take(&mut level_file.layers);
    for layer in &mut layers {
        let Content::Objects(objects) = &mut layer.content else { continue };
        for object in objects.iter_mut().filter(|object| object.contains_key("template")) {
            *object = level_file.resolved(object);
            object.shift_remove("template");
        }
    }
    Ok(LevelFile { layers, imports: Imports::Forbidden, ..level_file })
}
