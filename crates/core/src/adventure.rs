//! The levels in their order, and how far a party has come through them.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::Run;
use crate::battle::{Party, Rules, SkillId};

/// The whole story.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Adventure {
    /// At least one.
    pub chapters: Vec<Chapter>,
    wares: Vec<Ware>,
}

/// One level of the adventure. Its texts are the words themselves, or the ids of messages.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Chapter {
    /// The level's id, which no other chapter has.
    pub level: String,
    /// The theme of its closing scene.
    pub region: String,
    /// Where it is on the map, in pixels.
    pub spot: (i64, i64),
    /// How many heroes have joined by then.
    pub heroes: u8,
    /// A party below this level is raised to it, so that nobody needs to grind.
    pub party_level: u8,
    /// Who says each line as the level begins.
    #[deprecated = "use `opening_scene`"]
    pub opening: Vec<String>,
    /// Who says each line once it is cleared.
    #[deprecated = "use `closing_scene`"]
    pub closing: Vec<String>,
    /// The heading of the map there.
    #[serde(default)]
    pub region_title: String,
    /// What is said as the level begins.
    #[serde(default)]
    pub opening_scene: Vec<StoryLine>,
    /// What is said once it is cleared.
    #[serde(default)]
    pub closing_scene: Vec<StoryLine>,
}

/// One line of a scene.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct StoryLine {
    /// `None` for the narrator.
    pub speaker: Option<String>,
    /// The words themselves, or the id of a message.
    pub text: String,
}

/// Something that the pedlar sells.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Ware {
    /// Its id.
    pub item: String,
    /// In coins.
    pub price: u32,
    /// It is for sale once this many chapters are cleared.
    pub after: usize,
}

impl StoryLine {
    /// A line of `speaker`, or of the narrator.
    pub fn new(speaker: Option<String>, text: String) -> Self {
        Self { speaker, text }
    }
}

impl Ware {
    /// An item at a price, for sale `after` this many chapters.
    pub fn new(item: String, price: u32, after: usize) -> Self {
        Self { item, price, after }
    }
}

impl Adventure {
    /// There must be at least one chapter.
    pub fn new(chapters: Vec<Chapter>, wares: Vec<Ware>) -> Self {
        Self { chapters, wares }
    }

    /// The index of the chapter that has this level.
    pub fn index_of(&self, level: &str) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.level == level)
    }

    /// All that the pedlar will ever sell.
    pub fn all_wares(&self) -> &[Ware] {
        &self.wares
    }

    /// What the pedlar sells once this many chapters are cleared, each with its price.
    pub fn wares(&self, rules: &Rules, cleared: usize) -> Vec<(SkillId, u32)> {
        let in_stock = self.wares.iter().filter(|ware| ware.after <= cleared);
        in_stock.filter_map(|ware| Some((rules.item(&ware.item)?, ware.price))).collect()
    }
}

/// One game of the adventure, between two levels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    /// Rested, and ready for the next chapter.
    pub party: Party,
    /// How many chapters, from the first, are cleared.
    pub cleared: usize,
    /// How many of those have had their closing scene.
    pub told: usize,
    /// The levels whose secret is found.
    pub gems: BTreeSet<String>,
    /// Of all finished runs. It also seeds the next one.
    pub steps: u64,
    /// Of all finished runs.
    pub deaths: u32,
}

impl Progress {
    /// A new game.
    pub fn new(adventure: &Adventure, rules: &Rules) -> Self {
        let (cleared, told, gems, steps, deaths) = Default::default();
        let mut progress = Self { party: Party::of(rules, 1, 1), cleared, told, gems, steps, deaths };
        progress.make_ready(adventure, rules);
        progress
    }

    /// The furthest chapter that may be played.
    pub fn frontier(&self, adventure: &Adventure) -> usize {
        self.cleared.min(adventure.chapters.len() - 1)
    }

    /// Takes in a run of a chapter that has reached the exit. It may have begun under other `rules`.
    pub fn complete(&mut self, adventure: &Adventure, rules: &Rules, chapter: usize, run: &Run) {
        self.party = run.party().carried_over(&run.config().rules, rules);
        self.cleared = self.cleared.max(chapter + 1);
        self.gems.extend((run.score().gems > 0).then(|| adventure.chapters[chapter].level.clone()));
        self.steps = self.steps.saturating_add(run.world().steps().into());
        self.deaths = self.deaths.saturating_add(run.score().deaths);
        self.make_ready(adventure, rules);
    }

    /// Brings the party up to what the furthest chapter expects, and rests it.
    pub fn make_ready(&mut self, adventure: &Adventure, rules: &Rules) {
        let next = &adventure.chapters[self.frontier(adventure)];
        self.party.raise_to(rules, next.party_level);
        self.party.grow_to(rules, next.heroes.into());
        self.party.rest(rules);
    }
}
