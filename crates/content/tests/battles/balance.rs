//! How hard the shipped encounters are.

use gambade_content::{Map, Pack};
use gambade_core::battle::*;
use gambade_core::{ObjectKind, Surprise};

use crate::ring::SHIPPED;

/// The share of battles won, and the mean number of rounds.
fn measure(encounter: &Encounter, policy: Policy) -> (f64, f64) {
    let (id, party, mut tally) =
        (SHIPPED.encounter(&encounter.id).unwrap(), Party::suited_to(&SHIPPED, encounter), Tally::default());
    (0..2000).for_each(|seed| {
        policy.play(&mut Battle::new(SHIPPED.clone(), id, &party, Surprise::None, seed), &mut tally)
    });
    (tally.wins as f64 / 2000.0, tally.rounds as f64 / 2000.0)
}

#[test]
fn ordinary_fights_are_won_in_two_to_four_rounds() {
    for encounter in SHIPPED.encounters.iter().filter(|encounter| encounter.can_flee) {
        let (won, rounds) = measure(encounter, Policy::Sensible);
        assert!(won > 0.97 && (2.0..=4.0).contains(&rounds), "{}: {won} in {rounds}", encounter.id);
    }
}

#[test]
fn each_boss_beats_a_party_that_only_attacks_and_usually_loses_to_one_that_uses_everything() {
    let bosses: Vec<&Encounter> = SHIPPED.encounters.iter().filter(|encounter| !encounter.can_flee).collect();
    assert_eq!(bosses.len(), 3);
    for boss in bosses {
        let [plain, sensible] = [Policy::AttackOnly, Policy::Sensible].map(|policy| measure(boss, policy).0);
        assert!(plain < 0.02 && (0.75..0.99).contains(&sensible), "{}: {plain} and {sensible}", boss.id);
    }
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
