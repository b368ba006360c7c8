//! How a battle goes for a party that chooses well and times no press.

use gambade_content::Rulebook;
use gambade_core::Surprise;
use gambade_core::battle::{Battle, BattleOptions, EncounterId, Party, Policy, Setup, Tally};

/// Enough for a win rate to be within 7 points, 19 times in 20.
const RUNS: u64 = 200;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Odds {
    /// From 0 to 1.
    pub win_rate: f64,
    pub mean_rounds: f64,
}

impl Odds {
    pub fn of(rulebook: &Rulebook, encounter: EncounterId, party: &Party) -> Self {
        let (setup, mut tally) =
            (Setup::new(rulebook.tactics.clone(), BattleOptions::default()), Tally::default());
        for seed in 0..RUNS {
            let mut battle = Battle::with_setup(
                rulebook.rules.clone(),
                encounter,
                party,
                Surprise::None,
                seed,
                setup.clone(),
            );
            Policy::Sensible.play(&mut battle, &mut tally);
        }
        Self { win_rate: tally.wins as f64 / RUNS as f64, mean_rounds: tally.rounds as f64 / RUNS as f64 }
    }
}
