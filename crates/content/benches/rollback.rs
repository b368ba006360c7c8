//! How long it takes to restore a run of four players and step it 8 times, all along each shipped route
//! and through the lessons, which have every talent and danger.
//!
//!     cargo bench -p gambade-content --bench rollback

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use gambade_content::{LevelFile, Map, Pack, Replay, built_in};
use gambade_core::battle::Party;
use gambade_core::{Inputs, PlayerInput, Run, RunCommand, TalentInput};

const STEPS: usize = 8;
const TRIES: usize = 5;

/// The quickest of a few tries, which leaves out the machine's other work.
fn rollback(replay: &Replay, snapshot: &Run, cues: &[RunCommand]) -> Duration {
    let once = |_| {
        let start = Instant::now();
        let mut run = snapshot.clone();
        for &command in cues {
            run.take(&replay.map.level, command);
        }
        black_box(run.state_checksum());
        start.elapsed()
    };
    (0..TRIES).map(once).min().unwrap_or_default()
}

/// Five seconds of running, jumping and using talents, from this column on.
fn lesson(pack: &Pack, column: i64) -> Replay {
    let file = LevelFile::open(built_in::LESSONS.as_ref()).expect("it is shipped");
    let start = gambade_core::Rect::of_cell(column, 18).feet();
    let map = Map::build(&file, None, Some(start)).expect("a hero can stand there");
    let step = |step: u32| {
        let input = PlayerInput {
            move_x: 100,
            jump_pressed: step.is_multiple_of(30),
            jump_held: true,
            ..Default::default()
        };
        Inputs::from_iter([(input, TalentInput::new(step % 30 == 15, true, false))])
    };
    Replay::new(file, map, &pack.rulebook, Party::at_level(pack.rules(), 1), 0)
        .following_steps((0..300).map(step))
}

fn main() {
    let mut times = Vec::new();
    let pack = Pack::built_in();
    let shipped = pack.levels.iter().map(|level| {
        Replay::open(&Path::new(env!("ASSETS")).join(format!("replays/{}.json", level.id)))
            .expect("it is shipped")
    });
    for replay in shipped.chain([166, 262, 342, 376, 426].map(|column| lesson(&pack, column))) {
        let four = |command: &RunCommand| {
            if let RunCommand::Step(inputs) = command {
                RunCommand::Step([(inputs[0], inputs.talent(0)); 4].into_iter().collect())
            } else {
                *command
            }
        };
        let (cues, mut run) = (replay.cues.iter().map(four).collect::<Vec<_>>(), replay.start());
        for window in cues.windows(STEPS) {
            times.push(rollback(&replay, &run, window));
            run.take(&replay.map.level, window[0]);
        }
    }
    times.sort();
    println!(
        "{} rollbacks: median {:.1?}, slowest {:.1?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
