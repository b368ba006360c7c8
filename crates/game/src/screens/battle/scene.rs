//! The figures around a battle: health, the turn order, the log and the numbers that float. Places are in pixels.

use gambade_core::Surprise;
use gambade_core::battle::{Report, State, Targets, Test, Verdict};
use gambade_files::message;
use gambade_render::{DIE, place};
use serde_json::{Value, json};

use super::Telling;
use crate::fight::{FLOAT_STEPS, Fight};

/// How many lines of the log show during the battle. The pause screen shows all that are kept.
const LOG_LINES: usize = 6;

/// Whom the focused control would reach.
pub fn pointed(fight: &Fight, focus: &str) -> Targets {
    let reach = || {
        let (State::Selection(selection), arena) = (fight.battle.state(), fight.battle.arena()) else {
            return None;
        };
        let target = focus.strip_prefix("battle/target/")?.parse().ok()?;
        Some(arena.reach(arena.actor()?.0, &fight.battle.rules()[selection.skill], target))
    };
    reach().unwrap_or_default()
}

/// The last lines, with those of the latest action lit.
pub fn log_lines(telling: Telling<'_>, fight: &Fight, count: usize) -> Value {
    let latest = fight
        .log
        .iter()
        .rposition(|(report, _)| matches!(report, Report::Used { .. } | Report::WindsUp { .. }))
        .unwrap_or(0);
    let lines = fight.log.iter().enumerate().skip(fight.log.len().saturating_sub(count));
    lines.map(|(rank, &(report, _))| json!({"text": telling.line(report), "on": rank >= latest})).collect()
}

pub fn scene(telling: Telling<'_>, fight: &Fight) -> Value {
    let (battle, arena) = (&fight.battle, fight.battle.arena());
    // After a victory the panel shows the party as it walks away, new level and all.
    let (won, level) = (matches!(battle.state(), State::Victory(_)), arena.party().level(battle.rules()));
    let fighter = |rank: usize| {
        let (fighter, (at, height)) = (&arena.fighters()[rank], place(battle, rank));
        let member = arena.party().members.get(rank).filter(|_| won);
        let (health, mana) =
            member.map_or((fighter.health, fighter.mana), |member| (member.health, member.mana));
        let most = member.map_or((fighter.most_health, fighter.most_mana), |member| {
            battle.rules()[member.creature].at_level(level)
        });
        let acts = arena.actor().is_some_and(|(actor, _)| actor == rank) && battle.state().is_a_turn();
        json!({
            "id": format!("battle/target/{rank}"), "name": telling.name(rank), "hero": fighter.is_hero, "acts": acts,
            "letter": telling.letter(rank).map(String::from).unwrap_or_default(), "x": at.x, "y": at.y, "height": height,
            "health": [health, most.0], "mana": [mana, most.1],
            "charge": [fighter.charge, battle.rules().balance.full_charge],
        })
    };
    let order = arena.turn_order().filter(|(rank, _)| arena.fighters()[*rank].is_standing());
    let surprise = match arena.surprise() {
        Surprise::ByParty if arena.round() == 1 => "party",
        Surprise::ByEnemies if arena.round() == 1 => "enemies",
        _ => "none",
    };
    let show = battle.state().show(battle.rules());
    json!({
        "shown": !matches!(battle.state(), State::Opening(_)) && show.fade == 0,
        "round": telling.say(message!("battle-round", round = arena.round(), surprise = surprise)),
        "headings": [
            telling.say(message!("battle-level", level = level)),
            telling.words.get("battle-health"), telling.words.get("battle-mana"), telling.words.get("battle-special"),
        ],
        "fighters": (0..arena.fighters().len()).map(fighter).collect::<Value>(),
        "order": order.map(|(rank, past)| json!({"rank": rank, "past": past})).collect::<Value>(),
        "log": log_lines(telling, fight, LOG_LINES),
        "floats": floats(telling, fight),
    })
}

fn floats(telling: Telling<'_>, fight: &Fight) -> Value {
    let float = |(report, age): (Report, u32)| {
        let (target, text, tone) = match report {
            Report::Hurt { target, amount, .. } | Report::Poisoned { target, amount } => {
                (target, amount.to_string(), "harm")
            }
            Report::Healed { target, amount, .. } => (target, format!("+{amount}"), "heal"),
            Report::Refreshed { target, mana } => (target, format!("+{mana}"), "mana"),
            Report::Rolled { target, check, verdict: Verdict::Failure | Verdict::Fumble, .. }
                if check.test != Test::Save =>
            {
                (target, telling.words.get("battle-miss"), "word")
            }
            Report::Rolled { target, verdict: Verdict::Critical, .. } => {
                (target, telling.words.get("battle-critical"), "above")
            }
            Report::Dazed { target } => (target, telling.words.get("battle-dazed"), "word"),
            Report::WindsUp { actor, skill } => (actor, telling.skill(skill) + "…", "above"),
            _ => return None,
        };
        let (at, height) = place(&fight.battle, target);
        let rise = i64::from(16 - 16 * (FLOAT_STEPS - age).pow(2) / FLOAT_STEPS.pow(2))
            + [0, 18][usize::from(tone == "above" || tone == "mana")];
        Some(json!({"x": at.x, "y": at.y - height * 2 / 3 - rise, "text": text, "tone": tone}))
    };
    let die =
        fight.die().map(|face| json!({"x": DIE.x, "y": DIE.y, "text": face.to_string(), "tone": "die"}));
    fight.recent().filter_map(float).chain(die).collect()
}
