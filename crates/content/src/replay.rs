//! A recorded run. It holds its level, tuning and rules, so editing any of them never breaks it.

mod cues;

use std::path::Path;
use std::sync::Arc;

use gambade_core::battle::Party;
use gambade_core::{Assists, Cue, PlayerInput, Run, Terms};
use gambade_files::settings::{check_version, quote};
use gambade_files::{Budget, LEVEL_LIMIT, Problem, from_value, message, read_json, read_value, write_atomic};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::rulebook::Entry;
use crate::{Content, Draft, Map, Rulebook, Tilesets, built_in, party, tiled};

const VERSION: u32 = 1;
/// Ten hours of play.
const CUE_LIMIT: usize = 2_160_000;

/// A level, what a run of it started from, and all that its players did.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Replay {
    pub map: Arc<Map>,
    pub terms: Terms,
    pub cues: Vec<Cue>,
    draft: Arc<Draft>,
    rulebook: Rulebook,
}

impl Replay {
    /// With no cue yet. `map` is what `draft` was built into.
    pub fn new(draft: Draft, map: Map, rulebook: &Rulebook, party: Party, seed: u64) -> Self {
        let (tuning, rules, assists) = (built_in::tuning(), rulebook.rules.clone(), Assists::default());
        let terms = Terms { tuning, rules, party, seed, assists, skip_battles: false };
        Self { map: map.into(), terms, cues: Vec::new(), draft: draft.into(), rulebook: rulebook.clone() }
    }

    /// The same level as a lone player's route, on which each monster that is touched counts as beaten.
    pub fn following(self, route: &[PlayerInput]) -> Self {
        let terms = Terms { skip_battles: true, ..self.terms };
        Self { terms, cues: route.iter().map(|&input| input.into()).collect(), ..self }
    }

    /// Adds a cue. Once it is too long to be saved, it stops growing.
    pub fn record(&mut self, cue: Cue) {
        self.cues.extend((self.cues.len() <= CUE_LIMIT).then_some(cue));
    }

    /// How long it lasts, battles aside.
    pub fn steps(&self) -> u32 {
        self.cues.iter().filter(|cue| matches!(cue, Cue::Step(_))).count() as u32
    }

    /// Its run, before the first cue.
    pub fn start(&self) -> Run {
        Run::new(&self.map.level, self.terms.clone())
    }

    /// Its run, after the last cue.
    pub fn play(&self) -> Run {
        let mut run = self.start();
        self.cues.iter().for_each(|&cue| _ = run.take(&self.map.level, cue));
        run
    }

    /// Whether both were played on the same ground, with the same movement.
    pub fn is_comparable_to(&self, other: &Self) -> bool {
        self.map.level == other.map.level && self.terms.tuning == other.terms.tuning
    }

    /// Writes it. One that could not be read back is refused.
    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        write_within_limit(path, &self.to_value(path)?)
    }

    /// Reads a replay.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::from_value(path, &read_value(path, LEVEL_LIMIT)?)
    }

    /// How long the replay in a file says that it lasts. This is much quicker than opening it.
    pub fn steps_in(path: &Path) -> Result<u32, Problem> {
        #[derive(Deserialize)]
        struct Heading {
            version: Option<Value>,
            #[serde(default)]
            steps: u32,
        }
        let heading: Heading = read_json(path, LEVEL_LIMIT)?;
        check_version(path, heading.version.as_ref(), VERSION).map(|()| heading.steps)
    }

    pub(crate) fn to_value(&self, path: &Path) -> Result<Value, Problem> {
        if self.cues.len() > CUE_LIMIT {
            return Err(Problem::new(path, message!("replay-too-long", limit = CUE_LIMIT)));
        }
        let Terms { tuning, rules, party, seed, assists, skip_battles } = &self.terms;
        let level = standalone(&self.draft)?.text_at(&self.draft.path);
        tiled::weigh(path, &level, &mut Budget::default())?;
        Ok(json!({
            "version": VERSION, "name": self.map.name, "steps": self.steps(), "seed": seed.to_string(),
            "skip_battles": skip_battles, "assists": assists, "tuning": tuning, "party": party::write(party, rules),
            "cues": cues::write(&self.cues, rules), "rules": self.rulebook.to_value(),
            "level": level,
        }))
    }

    pub(crate) fn from_value(path: &Path, file: &Value) -> Result<Self, Problem> {
        match check_version(path, file.get("version"), VERSION) {
            Err(problem) if problem.is_too_new() => return Err(problem),
            _ if file.get("cues").is_none() => return Err(Problem::new(path, message!("replay-not-one"))),
            checked => checked?,
        }
        let (root, text) = (Entry::root(path, file), |name| Entry::root(path, file).need(name)?.text());
        let lines: Vec<String> = from_value(path, "cues", root.need("cues")?.value())?;
        for (name, value) in root.need("tuning")?.fields()? {
            value.whole::<u16>(0..=most_of(name))?;
        }
        let rulebook = Rulebook::from_value(path, &root.need("rules")?)?;
        let terms = Terms {
            tuning: from_value(path, "tuning", &file["tuning"])?,
            party: party::read(&root.need("party")?, &rulebook.rules)?,
            rules: rulebook.rules.clone(),
            seed: text("seed")?
                .parse()
                .map_err(|_| Problem::in_field(path, "seed", message!("replay-bad-seed")))?,
            assists: from_value(path, "assists", &file["assists"])?,
            skip_battles: root.flag("skip_battles", false)?,
        };
        let mut cues = Vec::new();
        for (rank, line) in lines.iter().enumerate() {
            let fault = |cause| Problem::in_field(path, format!("cues[{rank}]"), cause);
            let (cue, count) = cues::read(line, &terms.rules)
                .ok_or_else(|| fault(message!("replay-bad-cue", cue = quote(&line.as_str().into()))))?;
            if count > CUE_LIMIT - cues.len() {
                return Err(fault(message!("replay-too-long", limit = CUE_LIMIT)));
            }
            cues.resize(cues.len() + count, cue);
        }
        let draft = Draft::parse(path, text("level")?)?;
        let map = Map { name: text("name")?.to_owned(), ..Map::build(&draft, None, None)? };
        Ok(Self { map: map.into(), terms, cues, draft: draft.into(), rulebook })
    }
}

/// The most that a number of the tuning may be, for collisions to stay sound and a step quick.
fn most_of(name: &str) -> i32 {
    match name.rsplit('_').next() {
        Some("pixels") => 16,
        Some("steps" | "percent" | "dashes") => 200,
        _ => 3840,
    }
}

pub(crate) fn write_within_limit(path: &Path, file: &Value) -> Result<(), Problem> {
    let text = format!("{file}\n");
    if text.len() as u64 > LEVEL_LIMIT {
        return Err(Problem::new(path, message!("file-too-large", limit = LEVEL_LIMIT >> 20)));
    }
    write_atomic(path, text.as_bytes())
}

/// A copy that names no other file. It is drawn with the built-in art.
fn standalone(draft: &Draft) -> Result<Draft, Problem> {
    let mut copy = draft.clone();
    copy.fields.insert("tilesets".into(), Tilesets::open(draft)?.without_images());
    for layer in &mut copy.layers {
        if let Content::Objects(objects) = &mut layer.content {
            objects.iter_mut().for_each(|object| *object = draft.resolved(object));
        }
    }
    Ok(copy)
}
