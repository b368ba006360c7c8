//! A save as its file has it. A field that is added here needs a default that gives the behaviour from before it.

use std::collections::BTreeSet;
use std::ops::Not;
use std::path::Path;

use gambade_core::battle::Party;
use gambade_core::{Adventure, Progress};
use gambade_files::settings::check_version;
use gambade_files::{LEVEL_LIMIT, Problem, read_json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Attempt, SavedGame, follow_update};
use crate::Pack;
use crate::fields::{Field, Whole};
use crate::party_file::{OutfitFile, PartyFile, unknown};
use crate::replay::file::{self as replay_file, ReplayFile};

const VERSION: u32 = 1;

/// `R` is the replay: a [`ReplayFile`] to write, and any value to read, as it has a version of its own.
#[derive(Serialize, Deserialize)]
pub struct SaveFile<R> {
    #[serde(skip_deserializing)]
    version: u32,
    cleared: Whole,
    told: Option<Whole>,
    /// In a save of any pack but the adventure, whose updates may move its chapters.
    #[serde(skip_serializing_if = "Option::is_none")]
    cleared_levels: Option<Vec<String>>,
    gems: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    extras: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    told_all: bool,
    steps: u64,
    deaths: u32,
    party: PartyFile,
    #[serde(default, skip_serializing_if = "OutfitFile::is_empty")]
    outfit: OutfitFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    custom_levels: Option<CustomLevels>,
    attempt: Option<AttemptFile<R>>,
}

/// The party's experience for as long as a battle file gives these levels.
#[derive(Serialize, Deserialize)]
struct CustomLevels {
    levels: Vec<u32>,
    experience: u32,
}

#[derive(Serialize, Deserialize)]
struct AttemptFile<R> {
    level: String,
    checksum: String,
    replay: R,
}

impl SaveFile<ReplayFile> {
    pub fn new(game: &SavedGame, pack: &Pack, path: &Path) -> Result<Self, Problem> {
        let (chapters, rules) = (&pack.adventure.chapters, pack.rules());
        let Progress { party, cleared, told, gems, steps, deaths } = &game.progress;
        let attempt = |attempt: &Attempt| {
            Ok(AttemptFile {
                level: pack.levels[attempt.chapter].id.clone(),
                checksum: format!("{:016x}", attempt.checksum),
                replay: ReplayFile::new(&attempt.replay, path)?,
            })
        };
        let base_experience = game.base_experience.unwrap_or(party.experience);
        let custom = || CustomLevels { levels: rules.balance.levels.clone(), experience: party.experience };
        Ok(Self {
            version: VERSION,
            cleared: Whole(*cleared as i64),
            told: Some(Whole(*told as i64)),
            cleared_levels: (!pack.is_the_adventure())
                .then(|| chapters[..*cleared].iter().map(|chapter| chapter.level.clone()).collect()),
            gems: gems.clone(),
            extras: game.extras.clone(),
            told_all: game.has_told_all,
            steps: *steps,
            deaths: *deaths,
            party: PartyFile::new(&Party { experience: base_experience, ..party.clone() }, rules),
            outfit: OutfitFile::new(&game.outfit),
            custom_levels: (base_experience != party.experience).then(custom),
            attempt: game.attempt.as_ref().map(attempt).transpose()?,
        })
    }
}

pub fn read(path: &Path, pack: &Pack) -> Result<SavedGame, Problem> {
    let (value, root): (Value, _) = (read_json(path, LEVEL_LIMIT)?, Field::root(path));
    check_version(path, value.get("version"), VERSION)?;
    let mut file: SaveFile<Value> = root.parse(&value)?;
    drop(value);

    let (adventure, rules) = (&pack.adventure, pack.rules());
    // What a save of the adventure lacks is a player's battle file, which may come back. A pack's update is for good.
    if !pack.is_the_adventure() {
        file.party.keep_known(rules);
        file.attempt.take_if(|attempt| adventure.stop_of(attempt.level.trim()).is_none());
    }
    let chapters = file.cleared_levels.as_ref().map_or(adventure.chapters.len(), Vec::len);
    let cleared = file.cleared.within(0..=chapters as i64, &root.child("cleared"))?;
    let told = file.told.unwrap_or(file.cleared).within(0..=file.cleared.0, &root.child("told"))?;
    let mut party = file.party.read(rules, &root.child("party"))?;
    let custom = file.custom_levels.filter(|custom| custom.levels == rules.balance.levels);
    let base_experience = custom.map(|custom| {
        std::mem::replace(&mut party.experience, custom.experience.min(Party::MOST_EXPERIENCE))
    });
    let mut progress =
        Progress { party, cleared, told, gems: file.gems, steps: file.steps, deaths: file.deaths };
    if let Some(levels) = &file.cleared_levels {
        follow_update(&mut progress, levels.iter().map(|level| level.trim()), pack);
    }
    let attempt = file.attempt.map(|attempt| attempt.read(adventure, &root.child("attempt"))).transpose()?;
    let outfit = file.outfit.read(&root.child("outfit"))?;
    Ok(SavedGame {
        progress,
        outfit,
        attempt,
        extras: file.extras,
        has_told_all: file.told_all,
        base_experience,
    })
}

impl AttemptFile<Value> {
    fn read(&self, adventure: &Adventure, field: &Field<'_>) -> Result<Attempt, Problem> {
        let id = self.level.trim();
        Ok(Attempt {
            chapter: adventure
                .stop_of(id)
                .ok_or_else(|| field.child("level").fault(unknown(id, "levels")))?,
            replay: replay_file::read(&self.replay, &field.child("replay"))?,
            checksum: u64::from_str_radix(self.checksum.trim(), 16).unwrap_or_default(),
        })
    }
}
