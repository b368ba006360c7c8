//! The figures around a battle: health, the turn order, the log and the numbers that float.

use gambade_content::Art;
use gambade_core::Surprise;
use gambade_core::battle::{Opening, Order, Report, State, Test, Verdict};
use gambade_files::message;
use gambade_render::{DIE, fighter_place};

use super::page::control_id;
use super::text::BattleText;
use crate::model::{FLOAT_STEPS, Fight};
use crate::services::Services;
use crate::ui::ControlId;
use crate::view::{Gauge, Line};

/// How many lines of the log show during the battle. The pause screen shows all that are kept.
const LOG_LINES: usize = 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BattleScene {
    /// False while the battle opens or fades out.
    pub is_shown: bool,
    pub round: String,
    pub level: String,
    pub health_label: String,
    pub mana_label: String,
    pub charge_label: String,
    pub fighters: Vec<Fighter>,
    pub turns: Vec<Turn>,
    pub log: Vec<Line>,
    pub floats: Vec<FloatingText>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fighter {
    /// The control that picks it as a target.
    pub control: ControlId,
    pub name: String,
    /// Tells it from its twins, if it has any.
    pub letter: Option<char>,
    pub is_hero: bool,
    pub is_acting: bool,
    /// Of its feet.
    pub x: i64,
    pub y: i64,
    pub height: i64,
    pub health: Gauge,
    pub mana: Gauge,
    pub charge: Gauge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// Its index.
    pub fighter: usize,
    pub is_past: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FloatingText {
    pub x: i64,
    pub y: i64,
    pub text: String,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Harm,
    Heal,
    Mana,
    Word,
    Alert,
    /// The number on the die.
    Die,
}

/// The last lines, with those of the latest action lit.
pub fn log(fight: &Fight, count: usize, services: &Services) -> Vec<Line> {
    let text = BattleText { translations: services.translations(), battle: &fight.battle() };
    let starts_action =
        |(report, _): &(Report, u32)| matches!(report, Report::Used { .. } | Report::WindsUp { .. });
    let latest = fight.log.iter().rposition(starts_action).unwrap_or(0);
    let lines = fight.log.iter().enumerate().skip(fight.log.len().saturating_sub(count));
    lines.map(|(index, &(report, _))| Line::new(text.line(report), index >= latest)).collect()
}

pub fn build(fight: &Fight, services: &Services) -> BattleScene {
    let (battle, art) = (fight.battle(), &services.pack().art);
    let (text, arena) =
        (BattleText { translations: services.translations(), battle: &battle }, battle.arena());
    let surprise = match arena.surprise() {
        Surprise::ByParty if arena.round() == 1 => "party",
        Surprise::ByEnemies if arena.round() == 1 => "enemies",
        _ => "none",
    };
    let turns = arena.turn_order().filter(|(index, _)| arena.fighters()[*index].is_standing());
    let die =
        fight.die().map(|face| FloatingText { x: DIE.x, y: DIE.y, text: face.to_string(), tone: Tone::Die });
    let is_earned =
        |opening: &Opening| arena.round() == 1 && arena.tactics().openings.iter().any(|it| it.0 == *opening);
    let openings = arena.setup().openings.iter().filter(is_earned).map(|opening| text.opening(opening));
    let round = services.say(message!("battle-round", round = arena.round(), surprise = surprise));
    BattleScene {
        is_shown: !matches!(battle.state(), State::Opening(_))
            && battle.state().show(battle.rules()).fade == 0,
        round: [round].into_iter().chain(openings).collect::<Vec<_>>().join(" · "),
        level: services.say(message!("battle-level", level = arena.party().level(battle.rules()))),
        health_label: services.text("battle-health"),
        mana_label: services.text("battle-mana"),
        charge_label: services.text("battle-special"),
        fighters: (0..arena.fighters().len()).map(|index| fighter(text, art, index)).collect(),
        turns: turns.map(|(fighter, is_past)| Turn { fighter, is_past }).collect(),
        log: log(fight, LOG_LINES, services),
        floats: fight.recent().filter_map(|(report, age)| float(text, art, report, age)).chain(die).collect(),
    }
}

fn fighter(text: BattleText<'_>, art: &Art, index: usize) -> Fighter {
    let (battle, rules, arena) = (text.battle, text.battle.rules(), text.battle.arena());
    let (fighter, (feet, height)) = (&arena.fighters()[index], fighter_place(art, battle, index));
    // After a victory the panel shows the party as it walks away, new level and all.
    let victor = arena.party().members.get(index).filter(|_| matches!(battle.state(), State::Victory(_)));
    let (health, mana) = victor.map_or((fighter.health, fighter.mana), |member| (member.health, member.mana));
    let (most_health, most_mana) = victor.map_or((fighter.most_health, fighter.most_mana), |member| {
        rules[member.creature].at_level(arena.party().level(rules))
    });
    Fighter {
        control: control_id(Order::Target(index), rules),
        name: text.name(index),
        letter: text.letter(index),
        is_hero: fighter.is_hero,
        is_acting: arena.actor().is_some_and(|(actor, _)| actor == index) && battle.state().is_a_turn(),
        x: feet.x,
        y: feet.y,
        height,
        health: Gauge { value: health, most: most_health },
        mana: Gauge { value: mana, most: most_mana },
        charge: Gauge { value: fighter.charge.into(), most: rules.balance.full_charge.into() },
    }
}

fn float(words: BattleText<'_>, art: &Art, report: Report, age: u32) -> Option<FloatingText> {
    let get = |id| words.translations.get(id);
    let (target, text, tone) = match report {
        Report::Hurt { target, amount, .. }
        | Report::Poisoned { target, amount }
        | Report::Pricked { target, amount } => (target, amount.to_string(), Tone::Harm),
        Report::Healed { target, amount, .. } | Report::Mended { target, amount } => {
            (target, format!("+{amount}"), Tone::Heal)
        }
        Report::Refreshed { target, mana } => (target, format!("+{mana}"), Tone::Mana),
        Report::Rolled { target, check, verdict: Verdict::Failure | Verdict::Fumble, .. }
            if check.test != Test::Save =>
        {
            (target, get("battle-miss"), Tone::Word)
        }
        Report::Rolled { target, verdict: Verdict::Critical, .. } => {
            (target, get("battle-critical"), Tone::Alert)
        }
        Report::Timed { hero, is_defence } => {
            (hero, get(if is_defence { "battle-parried" } else { "battle-timed" }), Tone::Alert)
        }
        Report::Exposed { target, .. } => (target, get("battle-exposed"), Tone::Alert),
        Report::Fizzed { actor, turns } => (actor, format!("{turns}…"), Tone::Alert),
        Report::Dazed { target } => (target, get("battle-dazed"), Tone::Word),
        Report::WindsUp { actor, skill } => (actor, words.skill(skill) + "…", Tone::Alert),
        _ => return None,
    };
    let (feet, height) = fighter_place(art, words.battle, target);
    let rise = i64::from(16 - 16 * (FLOAT_STEPS - age).pow(2) / FLOAT_STEPS.pow(2));
    // These come together with a number, and sit over it.
    let lift = if matches!(tone, Tone::Alert | Tone::Mana) { 18 } else { 0 };
    Some(FloatingText { x: feet.x, y: feet.y - height * 2 / 3 - rise - lift, text, tone })
}
