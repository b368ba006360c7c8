//! Battles a second on one core, for each built-in encounter.
//!
//!     cargo bench -p gambade-content --bench battles

use std::time::Instant;

use gambade_content::Rulebook;
use gambade_core::Surprise;
use gambade_core::battle::{Battle, BattleOptions, EncounterId, Party, Policy, Setup, Tally};

const RUNS: u64 = 50_000;

fn main() {
    let Rulebook { rules, tactics, .. } = Rulebook::built_in();
    let setup = Setup::new(tactics, BattleOptions::default());
    for (encounter, id) in rules.encounters.iter().zip((0..).map(EncounterId)) {
        let (party, mut tally, start) =
            (Party::at_level(&rules, encounter.level), Tally::default(), Instant::now());
        for seed in 0..RUNS {
            let mut battle =
                Battle::with_setup(rules.clone(), id, &party, Surprise::None, seed, setup.clone());
            Policy::Sensible.play(&mut battle, &mut tally);
        }
        let (rate, rounds) = (RUNS as f64 / start.elapsed().as_secs_f64(), tally.rounds as f64 / RUNS as f64);
        println!("{:<16}{rate:>9.0} battles a second, of {rounds:.1} rounds", encounter.id);
    }
}
