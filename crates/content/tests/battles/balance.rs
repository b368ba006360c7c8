//! How hard the shipped encounters are.

use std::collections::BTreeSet;

use gambade_content::{Map, Pack};
use gambade_core::battle::*;
use gambade_core::{ObjectKind, Surprise};

use crate::ring::{BOOK, SHIPPED};

type Choice = (Action, usize);

/// The share of battles won, and the mean number of rounds.
fn measure(
    encounter: &Encounter,
    options: BattleOptions,
    mut choose: impl FnMut(&Battle) -> Choice,
) -> (f64, f64) {
    let (id, party) = (SHIPPED.encounter(&encounter.id).unwrap(), Party::suited_to(&SHIPPED, encounter));
    let (setup, mut tally) = (Setup::new(BOOK.tactics.clone(), options), Tally::default());
    for seed in 0..400 {
        let mut battle = Battle::with_setup(SHIPPED.clone(), id, &party, Surprise::None, seed, setup.clone());
        tally.play(&mut battle, &mut choose, || false);
    }
    (tally.wins as f64 / 400.0, tally.rounds as f64 / 400.0)
}

fn standard(encounter: &Encounter, policy: Policy) -> (f64, f64) {
    measure(encounter, BattleOptions::default(), |battle| policy.choose(battle))
}

fn bosses() -> Vec<&'static Encounter> {
    let bosses: Vec<&Encounter> = SHIPPED.encounters.iter().filter(|encounter| !encounter.can_flee).collect();
    assert_eq!(bosses.len(), 3);
    bosses
}

#[test]
fn plain_attacks_win_at_most_a_quarter_of_the_encounters_from_level_three() {
    let later: Vec<&Encounter> = SHIPPED.encounters.iter().filter(|encounter| encounter.level >= 3).collect();
    let won = later.iter().filter(|encounter| standard(encounter, Policy::AttackOnly).0 >= 0.5).count();
    assert!(later.len() > 8 && 4 * won <= later.len(), "{won} of {}", later.len());
}

#[test]
fn good_choices_with_no_timed_press_win_ordinary_fights_in_two_to_four_rounds() {
    for encounter in SHIPPED.encounters.iter().filter(|encounter| encounter.can_flee) {
        let (won, rounds) = standard(encounter, Policy::Sensible);
        assert!(won > 0.97 && (2.0..=4.0).contains(&rounds), "{}: {won} in {rounds}", encounter.id);
    }
}

#[test]
fn each_boss_beats_plain_attacks_usually_loses_to_good_choices_and_is_clearly_easier_with_perfect_timing() {
    for boss in bosses() {
        let [plain, good] = [Policy::AttackOnly, Policy::Sensible].map(|policy| standard(boss, policy));
        let with = |difficulty, timing| {
            measure(boss, BattleOptions::new(difficulty, timing), |it| Policy::Sensible.choose(it))
        };
        let (perfect, hard) =
            (with(Difficulty::Standard, Timing::Automatic), with(Difficulty::Hard, Timing::Off));
        assert!(plain.0 < 0.02 && (0.6..0.9).contains(&good.0), "{}: {plain:?} and {good:?}", boss.id);
        assert!(perfect.0 > good.0 + 0.1 && perfect.1 < good.1, "{}: {perfect:?} and {good:?}", boss.id);
        assert!(hard.0 < good.0 - 0.1, "{}: {hard:?}", boss.id);
    }
}

/// Revives, or heals whoever is under half their health, if it can.
fn first_aid(battle: &Battle) -> Option<Choice> {
    let (rules, arena, hero) = (battle.rules(), battle.arena(), battle.arena().actor()?.0);
    let is_low = |&index: &usize| 2 * arena.fighters()[index].health < arena.fighters()[index].most_health;
    let mut heals = arena.actions(rules, hero).filter(|(action, skill)| {
        rules[*skill].heal.is_some() && !rules[*skill].cures && arena.allows(rules, hero, *action).is_ok()
    });
    heals.find_map(|(action, skill)| Some((action, arena.candidates(hero, &rules[skill]).find(is_low)?)))
}

/// It heals and guards as well as [`Policy::Sensible`]. Else it strikes the first by `rank`, with the first of `blows` that it can.
fn by_list(battle: &Battle, blows: &[&str], rank: fn(&Fighter) -> i32) -> Choice {
    let (rules, arena, hero) = (battle.rules(), battle.arena(), battle.arena().actor().unwrap().0);
    let known = |id: &&str| {
        let mut usable =
            arena.actions(rules, hero).filter(|(action, _)| arena.allows(rules, hero, *action).is_ok());
        usable.find(|(_, skill)| rules[*skill].id == *id).map(|(action, _)| action)
    };
    let care = Some(Policy::Sensible.choose(battle)).filter(|(_, target)| arena.fighters()[*target].is_hero);
    let foes = (0..).zip(arena.fighters()).filter(|(_, it)| !it.is_hero && it.is_standing());
    let target = foes.min_by_key(|(_, fighter)| rank(fighter)).unwrap().0;
    care.unwrap_or((blows.iter().find_map(known).unwrap_or(Action::Attack), target))
}

#[test]
fn no_fixed_list_of_priorities_beats_all_three_bosses() {
    let ranks: [fn(&Fighter) -> i32; 3] =
        [|it| it.slot.into(), |it| -i32::from(it.slot), |it| it.health.into()];
    let mut best = 0.0_f64;
    for spell in ["firebolt", "frost-lance", "chain-spark", "fireball"] {
        let blows = ["dagger-storm", "sunder", "starfall", "smite", "sunbeam", spell, "frost-lance"];
        for rank in ranks {
            let won = bosses()
                .into_iter()
                .map(|boss| measure(boss, BattleOptions::default(), |it| by_list(it, &blows, rank)).0);
            let won: Vec<f64> = won.collect();
            assert!(won.iter().any(|share| *share < 0.5), "{spell}: {won:?}");
            best = won.into_iter().fold(best, f64::max);
        }
    }
    assert!(best > 0.5, "the lists are good enough to beat some boss: {best}");
}

#[test]
fn on_story_plain_attacks_and_healing_win_every_fight() {
    for encounter in &SHIPPED.encounters {
        let choose = |battle: &Battle| first_aid(battle).unwrap_or_else(|| Policy::AttackOnly.choose(battle));
        let (won, _) = measure(encounter, BattleOptions::new(Difficulty::Story, Timing::Off), choose);
        assert!(won > 0.95, "{}: {won}", encounter.id);
    }
}

#[test]
fn each_spell_and_command_is_the_best_choice_in_some_fight() {
    let mut chosen = BTreeSet::new();
    for encounter in &SHIPPED.encounters {
        measure(encounter, BattleOptions::default(), |battle| {
            let choice = Policy::Sensible.choose(battle);
            chosen.extend(if let Action::Spell(spell) = choice.0 { Some(spell) } else { None });
            choice
        });
    }
    let spells = SHIPPED.balance.party.iter().flat_map(|&hero| &SHIPPED[hero].spells).map(|(spell, _)| spell);
    let unused = spells.chain(&BOOK.tactics.commands).filter(|spell| !chosen.contains(spell));
    assert_eq!(Vec::from_iter(unused.map(|&spell| &SHIPPED[spell].id)), [""; 0]);
}

#[test]
fn no_chapter_holds_a_battle_that_is_meant_for_a_stronger_party() {
    for chapter in &Pack::built_in().adventure.chapters {
        for thing in Map::open(chapter.level.as_ref()).unwrap().level.objects() {
            if let ObjectKind::Monster { encounter, .. } = &thing.kind {
                let meant = &SHIPPED[SHIPPED.encounter(encounter).unwrap()];
                assert!(meant.level <= chapter.party_level && meant.heroes <= chapter.heroes, "{encounter}");
            }
        }
    }
}
