//! The names in a battle.

use gambade_core::battle::{Battle, CreatureId, Opening, SkillId};
use gambade_files::{Message, message};

use crate::Translations;

/// Puts a battle into words.
#[derive(Clone, Copy)]
pub struct BattleText<'a> {
    pub translations: &'a Translations,
    pub battle: &'a Battle,
}

impl BattleText<'_> {
    pub fn say(&self, message: Message) -> String {
        self.translations.text(&message)
    }

    pub fn creature(&self, creature: CreatureId) -> String {
        self.translations.name_of("creature", &self.battle.rules()[creature].id)
    }

    pub fn skill(&self, skill: SkillId) -> String {
        self.translations.name_of("skill", &self.battle.rules()[skill].id)
    }

    /// A, B and so on, where several fighters are the same creature.
    pub fn letter(&self, index: usize) -> Option<char> {
        let fighters = self.battle.arena().fighters();
        let twins = |among: usize| {
            fighters[..among].iter().filter(|other| other.creature == fighters[index].creature).count()
        };
        (twins(fighters.len()) > 1).then(|| char::from(b'A' + twins(index) as u8))
    }

    pub fn name(&self, index: usize) -> String {
        let name = self.creature(self.battle.arena().fighters()[index].creature);
        self.letter(index).map_or(name.clone(), |letter| {
            self.say(message!("battle-twin", name = name, letter = letter.to_string()))
        })
    }

    /// A fighter in the trace: a hero's id, or an enemy's first id and its slot.
    pub fn id(&self, index: usize) -> String {
        match &self.battle.arena().fighters()[index] {
            hero if hero.is_hero => self.battle.rules()[hero.creature].id.clone(),
            enemy => format!("{}-{}", self.battle.rules()[enemy.origin].id, enemy.slot),
        }
    }

    pub fn opening(&self, opening: Opening) -> String {
        self.translations.get(&format!("opening-{}", Opening::NAMED[opening as usize].0))
    }
}
