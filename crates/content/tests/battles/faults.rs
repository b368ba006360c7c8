//! The six faults of a published engine of this design, and what enemies do.

use std::collections::BTreeSet;

use gambade_core::Surprise;
use gambade_core::battle::*;
use serde_json::json;

use crate::ring::{Ring, SHIPPED, against};

fn spell(rules: &Rules, id: &str) -> Action {
    Action::Spell(rules.skill(id).unwrap())
}

#[test]
fn the_quickest_acts_first_and_ties_go_to_heroes_then_the_lower_slot() {
    let rules = against(&[json!({"agility": 12}), json!({"agility": 12}), json!({"agility": 99})]);
    assert_eq!(Ring::new(&rules, "test", 0).attack_through(2).turns(2), [6, 0, 2, 4, 5, 3, 1]);
}

#[test]
fn round_one_skips_nobody() {
    let rules = against(&[json!({"agility": 99}), json!({})]);
    assert_eq!(Ring::new(&rules, "test", 0).attack_through(1).turns(1), [4, 0, 2, 3, 1, 5]);
}

#[test]
fn damage_lands_once() {
    let rules = against(&[json!({})]);
    let mut ring = Ring::new(&rules, "test", 0);
    ring.act(Action::Item(rules.skill("bomb").unwrap()), 4);
    let hurts: Vec<u16> = ring
        .reports
        .iter()
        .filter_map(|report| if let Report::Hurt { amount, .. } = report { Some(*amount) } else { None })
        .collect();
    assert_eq!(hurts, [999 - ring.fighter(4).health]);
}

#[test]
fn someone_felled_mid_round_does_not_act() {
    let rules = against(&[json!({"health": 1}), json!({})]);
    let mut ring = Ring::new(&rules, "test", 0);
    assert_eq!(
        ring.act(Action::Item(rules.skill("bomb").unwrap()), 4).attack_through(1).turns(1),
        [0, 2, 3, 1, 5]
    );
}

#[test]
fn killing_the_first_enemy_does_not_win() {
    let rules = against(&[json!({"health": 1}), json!({})]);
    let mut ring = Ring::new(&rules, "test", 0);
    assert_eq!(ring.attack_through(1).battle.state().name(), "menu");
    assert_eq!(ring.fighter(4).state, FighterState::Fallen);
}

#[test]
fn a_random_target_can_be_anyone_down_to_the_last_one_left() {
    let rules = against(&[json!({"agility": 99, "attack": "999", "accuracy": 99})]);
    let mut first_to_fall = BTreeSet::new();
    for seed in 0..40 {
        let mut ring = Ring::new(&rules, "test", seed);
        first_to_fall.extend((0..4).find(|&hero| !ring.fighter(hero).is_standing()));
        assert_eq!(ring.attack_through(99).battle.state().name(), "lost");
    }
    assert_eq!(first_to_fall.len(), 4);
}

#[test]
fn surprise_gives_one_side_advantage_for_the_first_round_only() {
    for (surprise, heroes) in [(Surprise::ByParty, true), (Surprise::ByEnemies, false)] {
        let mut ring = Ring::surprised(&against(&[json!({})]), "test", surprise, 0);
        let rolls = ring.attack_through(2).reports.iter().filter_map(|report| match report {
            Report::Rolled { check, .. } => Some(check.edge == Edge::Advantage),
            _ => None,
        });
        assert_eq!(rolls.collect::<Vec<_>>(), [[heroes; 4].as_slice(), &[!heroes], &[false; 5]].concat());
    }
}

#[test]
fn weakness_doubles_resistance_halves_and_immunity_stops() {
    let rules = against(&[
        json!({}),
        json!({"weak": "fire"}),
        json!({"resistant": "fire"}),
        json!({"immune": "fire"}),
    ]);
    let ring = Ring::new(&rules, "test", 0);
    let damage = [4, 5, 6, 7]
        .map(|target| ring.battle.arena().odds(&rules, 0, rules.skill("bomb").unwrap(), target).damage);
    assert_eq!(damage, [(2, 12), (4, 24), (1, 6), (0, 0)]);
}

#[test]
fn a_healer_heals_the_most_hurt() {
    let healer = json!({"mana": 2, "habits": {"use": "hex-mend", "below": 99, "picks_weakest": true}});
    let mut ring = Ring::new(&against(&[json!({"health": 200}), healer]), "test", 0);
    assert!(ring.attack_through(1).saw(|report| matches!(report, Report::Healed { target: 4, .. })));
}

#[test]
fn a_brute_winds_up_then_strikes_unless_it_is_stunned() {
    let rules = against(&[
        json!({"agility": 99, "save": -20, "habits": {"use": "charge", "every": 9, "winds_up": true}}),
    ]);
    let charges =
        |report: &Report| matches!(report, Report::Used { actor: 4, skill } if rules[*skill].id == "charge");
    assert!(
        !Ring::new(&rules, "test", 0).saw(charges)
            && Ring::new(&rules, "test", 0).attack_through(1).saw(charges)
    );
    let mut ring = Ring::new(&rules, "test", 0);
    ring.act(Action::Attack, 4)
        .act(Action::Attack, 4)
        .act(Action::Attack, 4)
        .act(spell(&rules, "shield-bash"), 4);
    assert!(
        !ring.attack_through(3).saw(charges) && !ring.turns(2).contains(&4) && ring.turns(3).contains(&4)
    );
}

#[test]
fn poison_bites_for_its_number_of_turns() {
    let rules = against(&[json!({})]);
    let mut ring = Ring::new(&rules, "test", 1);
    let reports = &ring.act(spell(&rules, "venom-dart"), 4).attack_through(6).reports;
    assert_eq!(
        reports.iter().filter(|report| matches!(report, Report::Poisoned { target: 4, amount: 3 })).count(),
        3
    );
}

#[test]
fn the_boss_speaks_on_cue_changes_phase_and_allows_no_flight() {
    let (mut ring, mut lines) = (Ring::new(&SHIPPED, "thorn-king", 3), Vec::new());
    while !matches!(ring.battle.state(), State::Victory(_) | State::Lost(_)) {
        if let State::Dialogue(dialogue) = ring.battle.state() {
            lines.push((dialogue.line, SHIPPED[ring.fighter(4).creature].id.contains("ablaze")));
            ring.battle.order(Order::Continue);
            ring.play_on();
        } else {
            assert!(!ring.battle.order(Order::Flee));
            let (action, target) = Policy::Sensible.choose(&ring.battle);
            ring.act(action, target);
        }
    }
    assert_eq!(lines, [(0, false), (1, false), (2, false), (3, true), (4, true)]);
}

#[test]
fn a_victory_gives_experience_levels_and_loot() {
    let rules = against(&[json!({"health": 1, "experience": 240, "loot": {"elixir": 100}})]);
    let mut ring = Ring::new(&rules, "test", 0);
    let party = ring.attack_through(9).battle.arena().party();
    assert_eq!(
        (party.level(&rules), party.members[0].health, party.count(rules.skill("elixir").unwrap())),
        (3, 34, 1)
    );
}

#[test]
fn a_battle_that_nobody_can_win_still_ends() {
    let rules = against(&[json!({"immune": "physical", "mana": 0, "habits": {"use": "full-bloom"}})]);
    assert!(Ring::new(&rules, "test", 0).attack_through(999).saw(|report| *report == Report::Exhausted));
}
