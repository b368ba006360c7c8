//! `gambade simulate`: plays an encounter many times, and reports how it goes.

use gambade_content::Pack;
use gambade_core::Surprise;
use gambade_core::battle::{Battle, BattleOptions, Party, Policy, Setup, Tally, Timing};
use gambade_files::{Message, message};
use gambade_game::Translations;
use indicatif::ProgressBar;
use serde_json::json;

use crate::cli::{Presses, Simulation};

/// Fewer runs than this are over before a bar could be read.
const LONG: u64 = 50_000;

pub fn report(pack: &Pack, asked: &Simulation, translations: &Translations) -> Result<String, Message> {
    let rules = pack.rules();
    let encounter =
        rules.encounter(&asked.encounter).ok_or_else(|| message!("battle-unknown", id = &asked.encounter))?;
    let highest = rules.balance.levels.len() + 1;
    if asked.party_level.is_some_and(|level| usize::from(level) > highest) {
        return Err(message!("simulate-past-highest", level = highest));
    }
    let level = asked.party_level.unwrap_or(rules[encounter].level);
    let party = Party::of(rules, level, rules[encounter].heroes.into());
    let policy = if asked.attack_only { Policy::AttackOnly } else { Policy::Sensible };
    let (bar, mut tally) = (
        if asked.runs < LONG { ProgressBar::hidden() } else { ProgressBar::new(asked.runs) },
        Tally::default(),
    );
    let (setup, mut presses) =
        (Setup::new(pack.tactics().clone(), BattleOptions::new(asked.difficulty, Timing::Pressed)), 0_u64);
    let mut is_timed = || {
        presses += 1;
        asked.timing == Presses::Perfect || (asked.timing == Presses::Half && presses.is_multiple_of(2))
    };
    for run in bar.wrap_iter(0..asked.runs) {
        // Far apart, so that two seeds share no run.
        let seed = asked.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(run);
        let mut battle =
            Battle::with_setup(rules.clone(), encounter, &party, Surprise::None, seed, setup.clone());
        tally.play(&mut battle, |battle| policy.choose(battle), &mut is_timed);
    }
    bar.finish_and_clear();

    let (level, items) =
        (party.level(rules), party.bag.iter().map(|&(_, count)| u64::from(count)).sum::<u64>());
    let [won, rounds, items_left] =
        [tally.wins, tally.rounds, tally.items].map(|sum| sum as f64 / tally.runs as f64);
    let health_left = tally.health.0 as f64 / tally.health.1 as f64;
    if asked.json {
        let figures = json!({
            "encounter": asked.encounter, "party_level": level, "heroes": party.members.len(), "seed": asked.seed, "runs": tally.runs, "wins": tally.wins,
            "losses": tally.runs - tally.wins, "win_rate": won, "mean_rounds": rounds, "mean_health_left": health_left,
            "items": items, "mean_items_left": items_left,
        });
        return Ok(figures.to_string());
    }
    let [won, rounds, health, left] = [100.0 * won, rounds, 100.0 * health_left, items_left];
    Ok(translations.text(&message!(
        "simulate-report",
        encounter = &asked.encounter,
        level = level,
        runs = tally.runs,
        won = won,
        rounds = rounds,
        health = health,
        left = left,
        items = items
    )))
}
