//! What battles are played with: skills, creatures and encounters. Each is named by its index in its list.

use std::ops::Index;

use super::Dice;

/// The most fighters on the party's side.
pub const MOST_HEROES: usize = 4;
/// The most fighters on the other.
pub const MOST_ENEMIES: usize = 8;

/// All the content of battles. Every id in it must be the index of something in it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rules {
    pub skills: Vec<Skill>,
    /// The heroes, then the enemies.
    pub creatures: Vec<Creature>,
    /// How many of the creatures are heroes.
    pub heroes: usize,
    /// Easiest first.
    pub encounters: Vec<Encounter>,
    pub balance: Balance,
}

macro_rules! ids {
    ($($id:ident: $item:ident in $list:ident by $find:ident;)+) => {$(
        #[doc = concat!("An index in [`Rules::", stringify!($list), "`].")]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub u16);

        impl Index<$id> for Rules {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[usize::from(id.0)]
            }
        }

        impl Rules {
            /// Finds one by its id in the files.
            pub fn $find(&self, id: &str) -> Option<$id> {
                self.$list.iter().position(|item| item.id == id).map(|index| $id(index as u16))
            }
        }
    )+};
}

ids! {
    SkillId: Skill in skills by skill;
    CreatureId: Creature in creatures by creature;
    EncounterId: Encounter in encounters by encounter;
}

impl Rules {
    /// Finds an item by its id in the files.
    pub fn item(&self, id: &str) -> Option<SkillId> {
        let index = self.skills.iter().position(|skill| skill.id == id && skill.school == School::Item)?;
        Some(SkillId(index as u16))
    }

    /// Finds a hero by their id in the files.
    pub fn hero(&self, id: &str) -> Option<CreatureId> {
        self.creature(id).filter(|hero| usize::from(hero.0) < self.heroes)
    }
}

/// The numbers that belong to no one creature.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Balance {
    /// The heroes of a new game, from one to [`MOST_HEROES`].
    pub party: Vec<CreatureId>,
    /// What they carry.
    pub bag: Vec<(SkillId, u16)>,
    /// The experience that level 2 takes, then level 3, and so on.
    pub levels: Vec<u32>,
    /// How many actions taken and blows received charge a special.
    pub full_charge: u8,
    /// Lost at the start of each poisoned turn.
    pub poison_damage: u16,
    /// Added to a hastened fighter's agility.
    pub haste_agility: u16,
    /// What a d20 plus a quarter of the agility must reach to flee.
    pub flee_threshold: i16,
    /// How many coins a gem brings.
    pub gem_worth: u32,
}

/// What damage is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Element {
    Physical,
    Fire,
    Ice,
    Lightning,
    Nature,
    Light,
}

impl Element {
    /// Each with its name in the files.
    pub const NAMED: [(&str, Self); 6] = [
        ("physical", Self::Physical),
        ("fire", Self::Fire),
        ("ice", Self::Ice),
        ("lightning", Self::Lightning),
        ("nature", Self::Nature),
        ("light", Self::Light),
    ];
}

/// How a creature takes an element.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Affinity {
    /// As it comes.
    #[default]
    Plain,
    /// Double.
    Weak,
    /// Half.
    Resistant,
    /// None.
    Immune,
}

/// Something that lasts for a number of its bearer's turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    /// Hurts each turn, and gives disadvantage.
    Poison,
    /// Loses the turn and any wind-up, and gives attackers advantage.
    Stun,
    /// Halves damage.
    Guard,
    /// Raises agility, and gives advantage.
    Haste,
}

impl Condition {
    /// Each with its name in the files.
    pub const NAMED: [(&str, Self); 4] =
        [("poison", Self::Poison), ("stun", Self::Stun), ("guard", Self::Guard), ("haste", Self::Haste)];

    /// Whether a cure removes it.
    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Poison | Self::Stun)
    }
}

/// Whom a skill can be used on, seen from its user.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Aim {
    Foe,
    Foes,
    Ally,
    Allies,
    FallenAlly,
    Oneself,
}

/// What decides whether a skill lands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Test {
    /// It always does.
    None,
    /// The user rolls against the target's armour.
    Attack,
    /// The target rolls. A save halves the damage and avoids the condition.
    Save,
}

/// Which menu a skill is in, and so how it is paid for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum School {
    Attack,
    Spell,
    Item,
    Special,
}

/// A plain attack, a spell, an item or a special.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Skill {
    pub id: String,
    pub school: School,
    pub aim: Aim,
    pub test: Test,
    /// In mana.
    pub cost: u16,
    pub damage: Option<Dice>,
    /// Anything but physical goes by the user's magic, as does every spell.
    pub element: Element,
    /// On a fallen ally, this revives.
    pub heal: Option<Dice>,
    /// Mana given to the target.
    pub mana: u16,
    /// With its number of turns.
    pub condition: Option<(Condition, u8)>,
    pub cures: bool,
    /// Its animation in the art.
    pub effect: String,
}

/// A hero or an enemy, at level 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Creature {
    pub id: String,
    /// Its sprites.
    pub art: String,
    pub health: u16,
    pub mana: u16,
    /// The health and mana that each level adds.
    pub growth: (u16, u16),
    pub armour: i16,
    pub agility: u16,
    /// Added to physical attack rolls.
    pub accuracy: i16,
    /// Added to physical damage.
    pub power: i16,
    /// Added to magical rolls, damage and healing.
    pub magic: i16,
    /// Added to saving throws.
    pub save: i16,
    /// By element.
    pub affinities: [Affinity; 6],
    /// Conditions that never take hold.
    pub shrugs_off: Vec<Condition>,
    pub attack: SkillId,
    /// Each with the level at which it is learnt.
    pub spells: Vec<(SkillId, u8)>,
    pub special: Option<SkillId>,
    /// An enemy follows the first that applies, and else attacks anyone.
    pub habits: Vec<Habit>,
    /// At or below this percentage of its health, an enemy becomes that creature.
    pub next_phase: Option<(u8, CreatureId)>,
    pub experience: u32,
    /// Each item with its chance in percent.
    pub loot: Vec<(SkillId, u8)>,
}

/// One line of an enemy's behaviour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Habit {
    /// What it uses, if it has the mana.
    pub skill: SkillId,
    /// Only on rounds 1, 1 + `every`, and so on, shifted by `from - 1`.
    pub every: u8,
    /// The first round on which it applies.
    pub from: u8,
    /// Only on a target at or below this percentage of its health.
    pub below: u8,
    /// Whether it picks the most hurt target rather than any.
    pub picks_weakest: bool,
    /// Whether it spends a turn announcing the blow.
    pub winds_up: bool,
}

/// A group of enemies.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Encounter {
    pub id: String,
    /// From one to [`MOST_ENEMIES`]. The first stands for them all in a level.
    pub enemies: Vec<CreatureId>,
    /// The party's level that it is meant for.
    pub level: u8,
    /// How many of the party, in order, it is meant for.
    pub heroes: u8,
    /// Its backdrop when no level gives one.
    pub theme: String,
    pub can_flee: bool,
    /// At most 32.
    pub lines: Vec<Line>,
}

/// Something said once during a battle.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Line {
    pub speaker: CreatureId,
    /// The id of a message, or the words themselves.
    pub text: String,
    /// It waits for this round.
    pub round: u16,
    /// And for the first enemy to be at or below this percentage of its health.
    pub health: u8,
}
