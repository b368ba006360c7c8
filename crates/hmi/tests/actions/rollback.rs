//! A small game under ggrs's sync test, which rewinds at every step and compares checksums.

use std::hash::{DefaultHasher, Hash, Hasher};

use gambade_hmi::{Devices, Step};
use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};

use crate::rig::Act::*;
use crate::rig::*;

struct Duel;

impl Config for Duel {
    type Input = Step<Act>;
    type InputPredictor = PredictRepeatLast;
    type State = [Fighter; 2];
    type Address = ();
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Hash)]
struct Fighter {
    x: i32,
    shots: u32,
    charged_shots: u32,
}

/// `cheat` may read something that a rewind does not put back.
fn duel(mut cheat: impl FnMut() -> i32) -> Result<[Fighter; 2], GgrsError> {
    let mut rig = Rig::new(&[
        (Walk, "wasd"),
        (Fire, r#"{"on": "f", "tap": 200}"#),
        (Charge, r#"{"on": "f", "hold": 200}"#),
    ]);
    rig.input.add_player(context("play", &[(Walk, "left-stick"), (Fire, "pad:a")]), Devices::PADS);
    for round in 0..20 {
        let line = [
            (0, "+d"),
            (3, "+f"),
            (5, "-f"),
            (7, "+pad:a"),
            (8, "-pad:a"),
            (9, "+pad:a"),
            (10, "-pad:a"),
            (100, "-d"),
        ];
        for (time, word) in line.into_iter().chain([(110, "+f"), (200, "lx=-1"), (400, "-f"), (400, "lx=0")])
        {
            rig.input.feed().send_at(event(word), ms(1 + 500 * round + time));
        }
    }

    let mut session = SessionBuilder::<Duel>::new().with_check_distance(7).start_synctest_session()?;
    let mut fighters = [Fighter::default(); 2];
    for frame in 1..=1000 {
        for (player, &step) in rig.input.step(ms(10 * frame)).iter().enumerate() {
            session.add_local_input(player, step)?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let mut hasher = DefaultHasher::new();
                    fighters.hash(&mut hasher);
                    cell.save(frame, Some(fighters), Some(hasher.finish().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => fighters = cell.load().unwrap(),
                GgrsRequest::AdvanceFrame { inputs } => {
                    for (fighter, (step, _)) in fighters.iter_mut().zip(inputs) {
                        fighter.x += step.axis(Walk) as i32 + cheat();
                        fighter.shots += u32::from(step.pressed(Fire));
                        fighter.charged_shots += u32::from(step.released(Charge));
                    }
                }
            }
        }
    }
    Ok(fighters)
}

#[test]
fn a_game_that_reads_only_its_steps_rewinds_to_the_same_state_with_every_press() {
    let expected =
        [Fighter { x: 200, shots: 20, charged_shots: 20 }, Fighter { x: -400, shots: 40, charged_shots: 0 }];
    assert_eq!(duel(|| 0).unwrap(), expected);
}

#[test]
fn the_sync_test_catches_a_game_that_reads_anything_else() {
    let mut calls = 0;
    let outcome = duel(|| {
        calls += 1;
        calls
    });
    assert!(matches!(outcome, Err(GgrsError::MismatchedChecksum { .. })));
}
