//! What a skill does and how likely it is to, written from its numbers.

use gambade_core::battle::{Affinity, Check, Condition, Edge, Element, Odds, Rules, SkillId, Test};
use gambade_files::{Message, message};

use super::log::condition_name;
use super::text::BattleText;
use crate::Translations;

fn element_name(element: Element) -> Message {
    message!(format!("element-{}", Element::NAMED[element as usize].0))
}

/// `modifiers` are written after its dice.
pub fn describe(translations: &Translations, rules: &Rules, skill: SkillId, modifiers: &str) -> Vec<String> {
    let skill = &rules[skill];
    let aim = ["foe", "foes", "ally", "allies", "fallen-ally", "self"][skill.aim as usize];
    let lines = [
        Some(message!("about-aim", aim = aim, test = ["none", "attack", "save"][skill.test as usize])),
        skill.damage.map(|dice| {
            message!(
                "about-damage",
                dice = format!("{dice}{modifiers}"),
                element = element_name(skill.element)
            )
        }),
        skill.heal.map(|dice| message!("about-heal", dice = format!("{dice}{modifiers}"))),
        (skill.mana > 0).then(|| message!("about-mana", amount = skill.mana)),
        skill.cures.then(|| message!("about-cures")),
        skill.condition.map(|(condition, turns)| about_condition(rules, condition, turns)),
    ];
    lines.into_iter().flatten().map(|line| translations.text(&line)).collect()
}

fn about_condition(Rules { balance, .. }: &Rules, condition: Condition, turns: u8) -> Message {
    let name = Condition::NAMED[condition as usize].0;
    let effect = message!(
        format!("condition-{name}-effect"),
        damage = balance.poison_damage,
        agility = balance.haste_agility
    );
    message!("about-condition", condition = condition_name(condition), turns = turns, effect = effect)
}

impl BattleText<'_> {
    /// Exact, as 400 ways make quarters of a percent.
    pub fn percent(&self, ways: u16) -> String {
        self.say(message!("odds-percent", value = f64::from(ways) / 4.0))
    }

    fn span(&self, (least, most): (u16, u16)) -> String {
        if least == most { least.to_string() } else { format!("{least}–{most}") }
    }

    pub fn describe(&self, skill: SkillId) -> Vec<String> {
        let (rules, arena) = (self.battle.rules(), self.battle.arena());
        let hero = arena.actor().map_or(0, |(hero, _)| hero);
        describe(
            self.translations,
            rules,
            skill,
            &self.modifiers(arena.modifiers(rules, hero, &rules[skill])[1]),
        )
    }

    /// Such as `75% · 4–11`.
    pub fn odds_in_brief(&self, odds: Odds) -> String {
        let chance = odds.check.map(|_| self.percent(odds.lands));
        let damage = (odds.check.is_some() || odds.damage.1 > 0).then(|| self.span(odds.damage));
        let healing = (odds.healing.1 > 0).then(|| format!("+{}", self.span(odds.healing)));
        [chance, damage, healing].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn odds_in_full(&self, skill: SkillId, target: usize, odds: Odds) -> Vec<String> {
        let (chance, damage, other) =
            (self.percent(odds.lands), self.span(odds.damage), self.span(odds.other_damage));
        let mut lines: Vec<Message> = match odds.check {
            Some(check @ Check { test: Test::Attack, .. }) => vec![
                message!("odds-attack", chance = chance, damage = damage),
                message!("odds-critical", chance = self.percent(odds.critical), damage = other),
                self.roll_needed(check),
            ],
            Some(check) => vec![
                message!("odds-save", chance = chance, damage = damage),
                message!("odds-saved", damage = other),
                self.roll_needed(check),
            ],
            None => self.battle.rules()[skill]
                .damage
                .map(|_| message!("odds-sure", damage = damage))
                .into_iter()
                .collect(),
        };
        lines
            .extend((odds.healing.1 > 0).then(|| message!("odds-healing", amount = self.span(odds.healing))));
        lines.into_iter().map(|line| self.say(line)).chain(self.traits(target)).collect()
    }

    pub fn roll_needed(&self, check: Check) -> Message {
        let edge = match check.edge {
            Edge::None => "none",
            Edge::Advantage => "advantage",
            Edge::Disadvantage => "disadvantage",
        };
        let test = ["flight", "attack", "save"][check.test as usize];
        message!(
            "odds-roll",
            test = test,
            modifiers = self.modifiers(check.modifiers),
            threshold = i32::from(check.threshold),
            edge = edge
        )
    }

    /// What a player needs to counter a fighter.
    fn traits(&self, index: usize) -> Option<String> {
        let fighter = &self.battle.arena().fighters()[index];
        let creature = &self.battle.rules()[fighter.creature];
        let listed = |id: &str, names: Vec<Message>| {
            let names: Vec<String> = names.into_iter().map(|name| self.say(name)).collect();
            (!names.is_empty()).then(|| self.say(message!(id, list = names.join(", "))))
        };
        let elements = |affinity| {
            let elements = Element::NAMED
                .into_iter()
                .filter(move |(_, element)| creature.affinities[*element as usize] == affinity);
            elements.map(|(_, element)| element_name(element))
        };
        let immunities = elements(Affinity::Immune)
            .chain(creature.shrugs_off.iter().map(|&condition| condition_name(condition)));
        let traits = [
            fighter.winding_up.map(|skill| self.say(message!("trait-winding-up", skill = self.skill(skill)))),
            listed("trait-weak", elements(Affinity::Weak).collect()),
            listed("trait-resistant", elements(Affinity::Resistant).collect()),
            listed("trait-immune", immunities.collect()),
        ];
        Some(traits.into_iter().flatten().collect::<Vec<_>>().join(" · ")).filter(|line| !line.is_empty())
    }
}
