//! The names in a battle.

use gambade_core::battle::{Battle, CreatureId, SkillId};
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
        let (rules, arena) = (self.battle.rules(), self.battle.arena());
        match &arena.fighters()[index] {
            hero if hero.is_hero => rules[hero.creature].id.clone(),
            enemy => format!(
                "{}-{}",
                rules[rules[arena.encounter()].enemies[usize::from(enemy.slot)]].id,
                enemy.slot
            ),
        }
    }
}
