//! How hard the shipped encounters are.

use gambade_core::Surprise;
use gambade_core::battle::*;

use crate::ring::SHIPPED;

/// The share of battles won, and the mean number of rounds.
fn measure(encounter: &Encounter, policy: Policy) -> (f64, f64) {
    let (id, party, mut tally) = (
        SHIPPED.encounter(&encounter.id).unwrap(),
        Party::at_level(&SHIPPED, encounter.level),
        Tally::default(),
    );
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
fn the_boss_beats_a_party_that_only_attacks_and_usually_loses_to_one_that_uses_everything() {
    let boss = SHIPPED.encounters.last().unwrap();
    let [plain, sensible] = [Policy::AttackOnly, Policy::Sensible].map(|policy| measure(boss, policy).0);
    assert!(plain < 0.02 && (0.75..0.99).contains(&sensible), "{plain} and {sensible}");
}

#[test]
fn fighting_each_encounter_once_keeps_the_party_at_the_level_of_the_next() {
    let mut party = Party::at_level(&SHIPPED, 1);
    for encounter in &SHIPPED.encounters {
        assert!(party.level(&SHIPPED) >= encounter.level, "{} with {}", encounter.id, party.experience);
        party.experience += encounter.enemies.iter().map(|&enemy| SHIPPED[enemy].experience).sum::<u32>();
    }
}
