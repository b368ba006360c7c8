//! All that a battle's states share: the fighters, whose turn it is, the bag and the dice.

use std::hash::{Hash, Hasher};

use super::dice::Rng;
use super::turns::Turns;
use super::*;
use crate::{Perk, Perks};

/// What a hero can do with a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Action {
    Attack,
    Spell(SkillId),
    Item(SkillId),
    Special,
}

/// Why an action cannot be taken now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Unavailable {
    NotKnown,
    NoMana,
    NoneLeft,
    NotCharged,
    NoTarget,
}

/// An action that is decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Plan {
    pub actor: usize,
    pub skill: SkillId,
    pub targets: Targets,
}

/// The heroes come first among the fighters, then the enemies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arena {
    pub(super) fighters: Vec<Fighter>,
    pub(super) encounter: EncounterId,
    /// Its bag is always up to date, and its members once the battle is decided.
    pub(super) party: Party,
    pub(super) surprise: Surprise,
    pub(super) rng: Rng,
    pub(super) reports: Vec<Report>,
    /// One bit for each of the encounter's lines that has been said.
    pub(super) said: u32,
    pub(super) setup: Setup,
    /// Of the setup's outfit.
    pub(super) perks: Perks,
    pub(super) blow: Option<Blow>,
    /// Whether that blow can go no further without its press.
    pub(super) is_held_up: bool,
    /// Whether the skill under way was timed.
    pub(super) is_timed: bool,
    pub(super) turns: Turns,
}

/// Reports are output, and no part of the state.
impl Hash for Arena {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self {
            fighters,
            encounter,
            party,
            surprise,
            rng,
            reports: _,
            said,
            setup,
            perks,
            blow,
            is_held_up,
            is_timed,
            turns,
        } = self;
        (fighters, encounter, party, surprise, rng, said, turns).hash(hasher);
        (setup.options, setup.openings, setup.lead, perks, blow, is_held_up, is_timed).hash(hasher);
    }
}

impl Arena {
    pub(super) fn new(
        rules: &Rules,
        encounter: EncounterId,
        party: &Party,
        surprise: Surprise,
        seed: u64,
        setup: Setup,
    ) -> Self {
        let (level, perks) = (party.level(rules), setup.outfit.perks(&setup.tactics));
        let charged = |member: Member| {
            let charge = member.charge.saturating_add(perks[Perk::Charge]).min(rules.balance.full_charge);
            Member { charge: charge.max(member.charge), ..member }
        };
        let heroes =
            party.members.iter().zip(0..).map(|(&member, slot)| {
                Fighter::new(charged(member), &rules[member.creature], level, true, slot)
            });
        let enemies = rules[encounter].enemies.iter().zip(0..);
        let enemies =
            enemies.map(|(&enemy, slot)| Fighter::new(Member::fresh(enemy), &rules[enemy], 1, false, slot));
        let mut arena = Self {
            fighters: heroes.chain(enemies).collect(),
            encounter,
            party: party.clone(),
            surprise,
            rng: Rng::new(seed),
            reports: Vec::with_capacity(64),
            said: 0,
            setup,
            perks,
            blow: None,
            is_held_up: false,
            is_timed: false,
            turns: Turns::new(),
        };
        arena.fighters.reserve(MOST_ENEMIES);
        arena.begin_round(rules);
        arena
    }

    /// Every fighter, fallen or not.
    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    /// Who is being fought.
    pub fn encounter(&self) -> EncounterId {
        self.encounter
    }

    /// Who caught whom.
    pub fn surprise(&self) -> Surprise {
        self.surprise
    }

    /// The party: its bag as it is now, and its members as they leave a battle that is decided.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// What it started from, with the options in force.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What it is played with, besides the rules.
    pub fn tactics(&self) -> &Tactics {
        &self.setup.tactics
    }

    /// The charm that winning gives, if the party lacks it.
    pub fn prize(&self) -> Option<CharmId> {
        let (_, charm) = *self.tactics().prizes.iter().find(|(encounter, _)| *encounter == self.encounter)?;
        (!self.setup.outfit.charms.contains(&self.tactics().charms[usize::from(charm.0)].id)).then_some(charm)
    }

    /// From 1.
    pub fn round(&self) -> u16 {
        self.turns.round()
    }

    /// This round's order: each fighter's index, and whether its turn is past.
    pub fn turn_order(&self) -> impl Iterator<Item = (usize, bool)> {
        self.turns.order()
    }

    /// Whose turn it is, with the agility that gave it its place.
    pub fn actor(&self) -> Option<(usize, u16)> {
        self.turns.current()
    }

    pub(super) fn acting(&self) -> usize {
        self.actor().map_or(0, |(actor, _)| actor)
    }

    pub(super) fn begin_round(&mut self, rules: &Rules) {
        let agility = |fighter: &Fighter| {
            rules[fighter.creature].agility
                + if fighter.is_hero { self.perks[Perk::Agility].into() } else { 0 }
                + if fighter.has(Condition::Haste) { rules.balance.haste_agility } else { 0 }
        };
        self.turns.begin_round(self.fighters.iter().map(agility));
    }

    /// Passes the turn to the next fighter who stands. `None` at the end of the round.
    pub(super) fn pass_turn(&mut self) -> Option<usize> {
        self.turns.pass(|index| self.fighters[index].is_standing())
    }

    pub(super) fn standing(&self, heroes: bool) -> Targets {
        self.those(|fighter| fighter.is_hero == heroes && fighter.is_standing())
    }

    fn those(&self, wanted: impl Fn(&Fighter) -> bool) -> Targets {
        (0..self.fighters.len()).filter(|&index| wanted(&self.fighters[index])).collect()
    }

    /// Everyone whom `actor` could use the skill on.
    pub fn candidates(&self, actor: usize, skill: &Skill) -> Targets {
        let side = self.fighters[actor].is_hero;
        match skill.aim {
            Aim::Foe | Aim::Foes => self.standing(!side),
            Aim::Ally | Aim::Allies => self.standing(side),
            Aim::FallenAlly => self.those(|fighter| fighter.is_hero == side && !fighter.is_standing()),
            Aim::Oneself => Targets::one(actor),
        }
    }

    /// Who is reached when the skill is pointed at `target`: a whole side, or that one alone.
    pub fn reach(&self, actor: usize, skill: &Skill, target: usize) -> Targets {
        if matches!(skill.aim, Aim::Foes | Aim::Allies) {
            self.candidates(actor, skill)
        } else {
            Targets::one(target)
        }
    }

    /// All that the hero knows or carries, whether or not it can be used now.
    pub fn actions<'a>(
        &'a self,
        rules: &'a Rules,
        hero: usize,
    ) -> impl Iterator<Item = (Action, SkillId)> + 'a {
        let (level, creature) = (self.fighters[hero].level, &rules[self.fighters[hero].creature]);
        let spells = creature
            .spells
            .iter()
            .filter(move |(_, learnt)| *learnt <= level)
            .map(|&(spell, _)| (Action::Spell(spell), spell));
        let items = self
            .party
            .bag
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|&(item, _)| (Action::Item(item), item));
        let special = creature.special.map(|special| (Action::Special, special));
        let commands = self.tactics().commands.iter().map(|&command| (Action::Spell(command), command));
        [(Action::Attack, creature.attack)]
            .into_iter()
            .chain(spells)
            .chain(items)
            .chain(special)
            .chain(commands)
    }

    /// The skill behind an action, if the hero can take it now.
    pub fn allows(&self, rules: &Rules, hero: usize, action: Action) -> Result<SkillId, Unavailable> {
        let missing =
            if matches!(action, Action::Item(_)) { Unavailable::NoneLeft } else { Unavailable::NotKnown };
        let (_, skill) = self.actions(rules, hero).find(|(known, _)| *known == action).ok_or(missing)?;
        self.can_pay(rules, hero, skill)?;
        self.candidates(hero, &rules[skill]).next().map(|_| skill).ok_or(Unavailable::NoTarget)
    }

    pub(super) fn can_pay(&self, rules: &Rules, actor: usize, skill: SkillId) -> Result<(), Unavailable> {
        match (&self.fighters[actor], &rules[skill]) {
            (fighter, skill) if fighter.mana < skill.cost => Err(Unavailable::NoMana),
            (Fighter { is_hero: true, charge, .. }, Skill { school: School::Special, .. })
                if *charge < rules.balance.full_charge =>
            {
                Err(Unavailable::NotCharged)
            }
            _ => Ok(()),
        }
    }

    /// Writes the heroes back into the party. The fallen get up, barely.
    pub(super) fn regroup(&mut self) {
        for (member, fighter) in self.party.members.iter_mut().zip(&self.fighters) {
            (member.health, member.mana, member.charge) =
                (fighter.health.max(1), fighter.mana, fighter.charge);
        }
    }
}
