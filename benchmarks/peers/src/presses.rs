//! How many short taps a fixed step sees exactly once, in simulated time.

use std::mem;
use std::time::Duration;

use bevy::prelude::{App, KeyCode};
use gambade_core::FixedTimestep;
use gambade_hmi::gambade::contexts::Setup;
use gambade_hmi::gambade::{Act, AllBindings};
use gambade_hmi::{Devices, Input, InputEvent, Key};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

use crate::headless::{self, Pace, Seen, enhanced, leafwing};
use crate::{Outcome, table};

const TAPS: usize = 1000;
const LENGTHS_MS: [u64; 4] = [2, 10, 30, 80];
const FRAME_RATES: [u32; 3] = [240, 60, 20];
const SEED: u64 = 1;
/// A tap starts anywhere in this time, which is a whole number of steps and of frames at each rate.
const PHASES: Duration = Duration::from_millis(50);
/// Each tap has a fifth of a second to itself, by the end of which steps have run since its release.
const TAPS_A_SECOND: u32 = 5;

/// A game that jumps on Space.
trait Game {
    fn space(&mut self, pressed: bool);
    /// Runs a frame, and says how many of its steps saw a press.
    fn frame(&mut self) -> u32;
}

struct Gambade {
    input: Input<Act>,
    now: Duration,
    clock: FixedTimestep,
    frame: Duration,
}

impl Gambade {
    fn new(frame: Duration) -> Self {
        let mut input = Input::default();
        input.add_player(Setup::new(&AllBindings::default()).action_map(), Devices::ALL);
        Self { input, now: Duration::ZERO, clock: FixedTimestep::default(), frame }
    }
}

impl Game for Gambade {
    fn space(&mut self, pressed: bool) {
        self.input.feed().send(InputEvent::key(Key::SPACE, pressed));
    }

    fn frame(&mut self) -> u32 {
        self.now += self.frame;
        self.input.update(self.now);
        (0..self.clock.advance(self.frame, 100))
            .map(|_| u32::from(self.input.end_step()[0].pressed(Act::Jump)))
            .sum()
    }
}

impl Game for App {
    fn space(&mut self, pressed: bool) {
        self.world_mut().write_message(headless::key(KeyCode::Space, pressed));
    }

    fn frame(&mut self) -> u32 {
        self.update();
        mem::take(&mut self.world_mut().resource_mut::<Seen>().presses)
    }
}

pub fn compare() -> Outcome {
    table::head(
        "Taps that a 60 Hz fixed step sees exactly once, of 1,000",
        &["Library", "Frames a second", "2 ms", "10 ms", "30 ms", "80 ms"],
    );
    rows("gambade-hmi", Gambade::new);
    rows(enhanced::NAME, |frame| enhanced::app(frame, Pace::EachStep));
    rows(leafwing::NAME, |frame| leafwing::app(frame, Pace::EachStep));
    println!();
    Ok(())
}

fn rows<G: Game>(name: &str, new_game: impl Fn(Duration) -> G) {
    for rate in FRAME_RATES {
        let frame = Duration::from_secs_f64(1.0 / f64::from(rate));
        let counts = LENGTHS_MS.map(|length| seen_once(new_game(frame), rate, Duration::from_millis(length)));
        assert_eq!(counts[3], TAPS, "{name} is badly set up: it misses taps that outlast a frame and a step");
        table::row(name, [rate.to_string()].into_iter().chain(counts.map(|it| table::grouped(it as u64))));
    }
}

/// Every game is given the same taps. An event arrives with the first frame after it.
fn seen_once(mut game: impl Game, rate: u32, length: Duration) -> usize {
    let mut dice = Pcg32::seed_from_u64(SEED);
    let presses_of_a_tap = |_| {
        let start = PHASES.mul_f64(f64::from(dice.next_u32()) / f64::from(u32::MAX));
        let mut edges = [(start, true), (start + length, false)].into_iter().peekable();
        let mut presses = 0;
        for frame in 1..=rate / TAPS_A_SECOND {
            let now = Duration::from_secs(frame.into()) / rate;
            while let Some((_, pressed)) = edges.next_if(|(time, _)| *time <= now) {
                game.space(pressed);
            }
            presses += game.frame();
        }
        presses
    };
    (0..TAPS).map(presses_of_a_tap).filter(|&presses| presses == 1).count()
}
