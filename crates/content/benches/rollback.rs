//! How long it takes to restore a run of four players and step it 8 times, all along each shipped route.
//!
//!     cargo bench -p gambade-content --bench rollback

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use gambade_content::{Pack, Replay};
use gambade_core::{Run, RunCommand};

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

fn main() {
    let mut times = Vec::new();
    for id in Pack::built_in().levels.iter().map(|level| &level.id) {
        let path = Path::new(env!("ASSETS")).join(format!("replays/{id}.json"));
        let replay = Replay::open(&path).expect("it is shipped");
        let four = |command: &RunCommand| {
            if let RunCommand::Step(inputs) = command {
                RunCommand::Step([inputs[0]; 4].into_iter().collect())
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
