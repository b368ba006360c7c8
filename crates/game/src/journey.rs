//! The party on its way through the levels, and the rules that it plays by.

use std::sync::Arc;

use gambade_core::battle::{Party, Rules, School, SkillId};
use gambade_core::{Kind, Level};
use gambade_render::Cast;

pub struct Journey {
    pub rules: Arc<Rules>,
    pub party: Party,
    /// As it entered the level, which is how a restart finds it.
    pub party_at_entry: Party,
    /// How many battles were begun. Each gets other dice.
    pub battles: u64,
}

impl Journey {
    pub fn new(rules: Rules) -> Self {
        let party = Party::at_level(&rules, 1);
        Self { rules: Arc::new(rules), party_at_entry: party.clone(), party, battles: 0 }
    }

    pub fn item(&self, id: &str) -> Option<SkillId> {
        let rank =
            self.rules.skills.iter().position(|skill| skill.id == id && skill.school == School::Item)?;
        Some(SkillId(rank as u16))
    }

    /// A party for a level that is played on its own: one that suits its easiest battle.
    pub fn suit(&mut self, level: &Level) {
        let levels = level.things().iter().filter_map(|thing| match &thing.kind {
            Kind::Monster { encounter, .. } => Some(self.rules[self.rules.encounter(encounter)?].level),
            _ => None,
        });
        self.party = Party::at_level(&self.rules, levels.min().unwrap_or(1));
        self.party_at_entry = self.party.clone();
    }

    pub fn rest(&mut self) {
        self.party.rest(&self.rules);
    }
}

impl Cast for Journey {
    fn leader(&self) -> &str {
        &self.rules[self.party.members[0].creature].art
    }

    fn monster(&self, encounter: &str) -> &str {
        let leader = self.rules.encounter(encounter).map(|encounter| self.rules[encounter].enemies[0]);
        leader.map_or("slime", |leader| &self.rules[leader].art)
    }
}
