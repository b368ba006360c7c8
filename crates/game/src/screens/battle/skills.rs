//! What a skill does and how likely it is to, written from its numbers.

use gambade_core::battle::{Check, Condition, Edge, Element, Odds, Rules, SkillId, Test};
use gambade_files::{Message, message};

use super::log::condition_name;
use super::text::BattleText;
use crate::Translations;

pub fn element_name(element: Element) -> Message {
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
        let modifiers = self.modifiers(arena.modifiers(rules, hero, &rules[skill])[1]);
        let exposure = Some(arena.tactics().exposes(skill)).filter(|blows| *blows > 0);
        let exposure =
            exposure.map(|blows| message!("about-exposes", blows = blows, percent = arena.exposure()));
        let mut lines = describe(self.translations, rules, skill, &modifiers);
        lines.extend(exposure.map(|line| self.say(line)));
        lines
    }

    /// Such as `75% · 4–11`, or `75% › 95% · 4–11` where a press can help.
    pub fn odds_in_brief(&self, odds: Odds, timed: Option<Odds>) -> String {
        let both =
            || [odds].into_iter().chain(timed).map(|odds| self.percent(odds.lands)).collect::<Vec<_>>();
        let chance = odds.check.map(|_| both().join(" › "));
        let damage = (odds.check.is_some() || odds.damage.1 > 0).then(|| self.span(odds.damage));
        let healing = (odds.healing.1 > 0).then(|| format!("+{}", self.span(odds.healing)));
        [chance, damage, healing].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn odds_in_full(&self, odds: Odds, timed: Option<Odds>) -> Vec<String> {
        let (plain, damage, other) =
            (self.percent(odds.lands), self.span(odds.damage), self.span(odds.other_damage));
        let both = |timed: Odds| message!("odds-both", plain = &plain, timed = self.percent(timed.lands));
        let chance = timed.map_or_else(|| plain.clone(), |timed| self.say(both(timed)));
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
            None => Vec::from_iter((odds.damage.1 > 0).then(|| message!("odds-sure", damage = damage))),
        };
        lines
            .extend((odds.healing.1 > 0).then(|| message!("odds-healing", amount = self.span(odds.healing))));
        lines.into_iter().map(|line| self.say(line)).collect()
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
}
