//! What a battle says: its menus, its figures and its log.

mod log;
mod page;
mod scene;
mod skills;

use gambade_core::battle::{Battle, CreatureId, SkillId};
use gambade_files::{Message, message};

use crate::Words;
pub use page::page;
pub use scene::{log_lines, pointed, scene};
pub use skills::describe;

/// Puts a battle into words.
#[derive(Clone, Copy)]
pub struct Telling<'a> {
    pub words: &'a Words,
    pub battle: &'a Battle,
}

/// The message `KIND-ID`, or the id itself for content that has none.
pub fn name_of(words: &Words, kind: &str, id: &str) -> String {
    let message = format!("{kind}-{id}");
    if words.has(&message) { words.get(&message) } else { id.to_owned() }
}

impl Telling<'_> {
    fn say(&self, message: Message) -> String {
        self.words.text(&message)
    }

    fn creature(&self, creature: CreatureId) -> String {
        name_of(self.words, "creature", &self.battle.rules()[creature].id)
    }

    fn skill(&self, skill: SkillId) -> String {
        name_of(self.words, "skill", &self.battle.rules()[skill].id)
    }

    /// A, B and so on, where several fighters are the same creature.
    fn letter(&self, rank: usize) -> Option<char> {
        let fighters = self.battle.arena().fighters();
        let twins = |among: usize| {
            fighters[..among].iter().filter(|other| other.creature == fighters[rank].creature).count()
        };
        (twins(fighters.len()) > 1).then(|| char::from(b'A' + twins(rank) as u8))
    }

    fn name(&self, rank: usize) -> String {
        let name = self.creature(self.battle.arena().fighters()[rank].creature);
        self.letter(rank).map_or(name.clone(), |letter| {
            self.say(message!("battle-twin", name = name, letter = letter.to_string()))
        })
    }

    /// A fighter in the trace: a hero's id, or an enemy's first id and its slot.
    pub fn id(&self, rank: usize) -> String {
        let (rules, arena) = (self.battle.rules(), self.battle.arena());
        match &arena.fighters()[rank] {
            hero if hero.is_hero => rules[hero.creature].id.clone(),
            enemy => format!(
                "{}-{}",
                rules[rules[arena.encounter()].enemies[usize::from(enemy.slot)]].id,
                enemy.slot
            ),
        }
    }
}
