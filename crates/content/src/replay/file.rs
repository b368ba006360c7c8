//! A replay as its file has it. A field that is added here needs a default that gives the behaviour from before it.

use std::ops::Not;
use std::path::Path;
use std::sync::Arc;

use gambade_core::{RulesVersion, RunConfig};
use gambade_files::settings::check_version;
use gambade_files::{Budget, LEVEL_LIMIT, Problem, message, read_json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::movement::{AssistsFile, MovesFile, TuningFile};
use super::{Replay, ReplaySummary, commands};
use crate::fields::Field;
use crate::party_file::{OutfitFile, PartyFile};
use crate::rulebook::Entry;
use crate::tiled::{self, Imports};
use crate::{LevelFile, Map, Rulebook, built_in};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct ReplayFile {
    #[serde(skip_deserializing)]
    version: u32,
    #[serde(default = "first_rules")]
    rules_version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    name: String,
    /// For [`summary`] alone.
    #[serde(skip_deserializing)]
    steps: u32,
    /// In quotes, as some readers of JSON would round it.
    seed: String,
    #[serde(default)]
    skip_battles: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    slowed: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    challenge: bool,
    #[serde(default)]
    assists: AssistsFile,
    tuning: TuningFile,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<MovesFile>,
    party: PartyFile,
    #[serde(default, skip_serializing_if = "OutfitFile::is_empty")]
    outfit: OutfitFile,
    cues: Vec<String>,
    /// The battle files.
    rules: Value,
    /// The text of the map.
    level: String,
}

fn first_rules() -> u32 {
    RulesVersion::FIRST.number()
}

impl ReplayFile {
    /// One that could not be read back from `path` is refused.
    pub fn new(replay: &Replay, path: &Path) -> Result<Self, Problem> {
        commands::check_length(replay.steps() as usize, replay.cues.len())
            .map_err(|cause| Problem::new(path, cause))?;
        let RunConfig { tuning, rules, party, seed, assists, skip_battles } = &replay.terms;
        let level_file = replay.level_file.as_ref().map_err(Problem::clone)?;
        let level = level_file.text_at(&level_file.path);
        tiled::weigh(path, &level, &mut Budget::default())?;
        Ok(Self {
            version: VERSION,
            rules_version: replay.rules_version.number(),
            pack: replay.rulebook.pack.clone(),
            name: replay.map.name.clone(),
            steps: replay.steps(),
            seed: seed.to_string(),
            skip_battles: *skip_battles,
            slowed: replay.is_slowed,
            challenge: replay.is_challenge,
            assists: (*assists).into(),
            tuning: TuningFile::new(tuning),
            moves: replay.map.level.moves().map(MovesFile::new),
            party: PartyFile::new(party, rules),
            outfit: OutfitFile::new(&replay.outfit),
            cues: commands::write(&replay.cues, rules, &replay.rulebook.tactics)
                .map_err(|cause| Problem::new(path, cause))?,
            rules: replay.rulebook.to_value(),
            level,
        })
    }
}

/// The versions are looked at first, as a later one may have any shape.
pub fn read(value: &Value, field: &Field<'_>) -> Result<Replay, Problem> {
    let path = field.file;
    match check_version(path, value.get("version"), VERSION) {
        Err(problem) if problem.is_too_new() => return Err(problem),
        _ if value.get("cues").is_none() => return Err(field.fault(message!("replay-not-one"))),
        checked => checked?,
    }
    let rules_version = read_rules_version(value.get("rules_version"), field)?;
    let file: ReplayFile = field.parse(value)?;
    let mut rulebook = Rulebook::from_value(path, &Entry::root(path, value).need("rules")?)?;
    rulebook.pack = file.pack;
    let rules = &rulebook.rules;
    let terms = RunConfig {
        tuning: file.tuning.read(&field.child("tuning"))?,
        party: file.party.read(rules, &field.child("party"))?.carried_over(rules, rules),
        rules: rules.clone(),
        seed: file.seed.trim().parse().map_err(|_| field.child("seed").fault(message!("replay-bad-seed")))?,
        assists: file.assists.into(),
        skip_battles: file.skip_battles,
    };
    let cues = commands::read(&file.cues, rules, &rulebook.tactics, &field.child("cues"))?;
    let moves = file.moves.map(|moves| moves.read(&field.child("moves"))).transpose()?;
    let level_file = LevelFile { moves, ..tiled::read(path, &file.level, Imports::Forbidden)? };
    let map = Map { name: file.name.trim().to_owned(), ..Map::build(&level_file, None, None)? };
    let theme = level_file.theme();
    Ok(Replay {
        map: map.into(),
        terms,
        cues,
        outfit: file.outfit.read(&field.child("outfit"))?,
        is_slowed: file.slowed,
        is_challenge: file.challenge,
        theme,
        level_file: Ok(Arc::new(level_file)),
        rulebook,
        rules_version,
    })
}

fn read_rules_version(value: Option<&Value>, field: &Field<'_>) -> Result<RulesVersion, Problem> {
    let field = field.child("rules_version");
    let number = value
        .map_or(Ok(first_rules()), |value| field.parse::<std::num::NonZero<u32>>(value).map(u32::from))?;
    let newest = RulesVersion::CURRENT.number();
    RulesVersion::new(number)
        .ok_or_else(|| field.fault(message!("replay-newer-rules", version = number, newest = newest)))
}

pub fn summary(path: &Path) -> Result<ReplaySummary, Problem> {
    #[derive(Deserialize)]
    struct Heading {
        version: Option<Value>,
        #[serde(default = "first_rules")]
        rules_version: u32,
        #[serde(default)]
        steps: u32,
        #[serde(default)]
        tuning: Value,
        #[serde(default)]
        moves: Value,
    }
    let heading: Heading = read_json(path, LEVEL_LIMIT)?;
    check_version(path, heading.version.as_ref(), VERSION)?;
    let field = Field::root(path);
    let tuning = field.parse::<TuningFile>(&heading.tuning).and_then(|tuning| tuning.read(&field));
    let moves = field.parse::<MovesFile>(&heading.moves).and_then(|moves| moves.read(&field));
    let has_current_rules = heading.rules_version == RulesVersion::CURRENT.number()
        && (tuning, moves) == (Ok(built_in::tuning()), Ok(built_in::moves()));
    Ok(ReplaySummary { steps: heading.steps, has_current_rules })
}
