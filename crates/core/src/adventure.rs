//! The levels in their order, and how far a party has come through them.

use std::collections::BTreeSet;
use std::ops::Range;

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
    /// The hard levels that gems open. They are numbered on from the chapters.
    #[serde(default)]
    pub extras: Vec<Chapter>,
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
    /// How many gems open it, if it is an extra.
    #[serde(default)]
    pub gems: usize,
}

/// One line of a scene.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct StoryLine {
    /// `None` for the narrator.
    pub speaker: Option<String>,
    /// The words themselves, or the id of a message.
    pub text: String,
    /// What is done meanwhile.
    #[serde(skip)]
    pub act: Act,
}

/// What is done during a line. By default, nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Act {
    /// Who does it, if not the speaker.
    pub actor: Option<String>,
    /// One of their animations.
    pub pose: Option<String>,
    /// Where they go.
    pub movement: Option<Movement>,
    /// The subject and name of a sprite that rises over the scene.
    pub prop: Option<(String, String)>,
    /// The name of an effect.
    pub sound: Option<String>,
    /// Whether the frost leaves this chapter, and those before it.
    pub thaws: bool,
}

/// How an actor moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Movement {
    /// Up to the other side, where they stay.
    Forward,
    /// To their own place.
    Back,
    /// Twice, on the spot.
    Hop,
    /// On the spot.
    Shake,
    /// Out of the picture.
    Leave,
}

impl Movement {
    /// Each with its name in the files.
    pub const NAMED: &[(&str, Self)] = &[
        ("forward", Self::Forward),
        ("back", Self::Back),
        ("hop", Self::Hop),
        ("shake", Self::Shake),
        ("leave", Self::Leave),
    ];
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
        Self { speaker, text, act: Act::default() }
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
        Self { chapters, wares, extras: Vec::new() }
    }

    /// The index of the chapter that has this level.
    pub fn index_of(&self, level: &str) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.level == level)
    }

    /// The chapters, and then the extras.
    pub fn stops(&self) -> impl Iterator<Item = &Chapter> + Clone {
        self.chapters.iter().chain(&self.extras)
    }

    /// The index among [`Self::stops`] of the one that has this level.
    pub fn stop_of(&self, level: &str) -> Option<usize> {
        self.stops().position(|stop| stop.level == level)
    }

    /// The chapters that lie in frost once this many closing scenes are told: up to each that thaws, from the last that has.
    pub fn frozen(&self, told: usize) -> Range<usize> {
        let thaws = |chapter: &Chapter| chapter.closing_scene.iter().any(|line| line.act.thaws);
        let after_the_last =
            |chapters: &[Chapter]| chapters.iter().rposition(thaws).map_or(0, |index| index + 1);
        after_the_last(&self.chapters[..told.min(self.chapters.len())])..after_the_last(&self.chapters)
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

    /// Takes in a run of a chapter or an extra that has reached the exit. It may have begun under other `rules`.
    pub fn complete(&mut self, adventure: &Adventure, rules: &Rules, chapter: usize, run: &Run) {
        self.party = run.party().carried_over(&run.config().rules, rules);
        if let Some(Chapter { level, .. }) = adventure.chapters.get(chapter) {
            self.cleared = self.cleared.max(chapter + 1);
            self.gems.extend((run.score().gems > 0).then(|| level.clone()));
        }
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
