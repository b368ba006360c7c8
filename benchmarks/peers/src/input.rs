//! What a frame of input costs, in instructions and allocations.

mod callgrind;
mod events;
mod peer;
#[path = "../../../crates/hmi/benches/input/workload.rs"]
mod workload;

use std::hint::black_box;
use std::time::Duration;

use gambade_hmi::gambade::{KeyBindings, to_player_input};
use gambade_hmi::{Device, InputConfig, InputEvent, InputModule, Intern};

use crate::headless::{self, Pace, enhanced, leafwing};
use crate::{Outcome, table};
use events::CYCLE;
use peer::Peer;
use workload::{Sending, Workload};

/// The command with which this program runs one contestant under callgrind.
pub const PLAY: &str = "--play";

const OURS: &str = "gambade-hmi";
const ONE_BY_ONE: &str = "gambade-hmi, one send an event";
const BARE: &str = "bare";
const LOADS: [usize; 3] = [0, 4, 100];
const FRAMES: u64 = 20 * CYCLE as u64;
/// A sixtieth of a second, rounded up so that each frame has one fixed step.
const FRAME: Duration = Duration::from_nanos(16_666_667);

pub fn compare() -> Outcome {
    for load in LOADS {
        check_ours(load);
        Peer::new(enhanced::app(FRAME, Pace::EachFrame), load).check(enhanced::NAME);
        Peer::new(leafwing::app(FRAME, Pace::EachFrame), load).check(leafwing::NAME);
    }
    let (bare, bare_allocations) = (instructions(BARE, 0)?, allocations(BARE, 0)?);
    let mut rows = Vec::new();
    for name in [OURS, enhanced::NAME, leafwing::NAME, ONE_BY_ONE] {
        let (less, fewer) = if name.starts_with(OURS) { (0, 0.0) } else { (bare, bare_allocations) };
        let counts = LOADS.iter().map(|&load| Ok(instructions(name, load)? - less));
        rows.push((name, counts.collect::<Outcome<Vec<u64>>>()?, allocations(name, 100)? - fewer));
    }
    table::head(
        "Instructions a frame of input",
        &["Library", "0 events", "4 events", "100 events", "Allocations at 100"],
    );
    for (name, counts, allocations) in &rows {
        let cell = |(&count, &reference): (&u64, &u64)| {
            format!("{} ({:.3}×)", table::grouped(count), count as f64 / reference as f64)
        };
        table::row(name, counts.iter().zip(&rows[1].1).map(cell).chain([format!("{allocations:.1}")]));
    }
    println!(
        "\nRatios are to {}. The Bevy rows leave out the {} instructions of an `App` with no input.\n",
        enhanced::NAME,
        table::grouped(bare)
    );
    Ok(())
}

pub fn play(name: &str, load: usize, frames: u64) -> Outcome {
    let mut frame = contestant(name, load)?;
    (0..frames).for_each(|_| frame());
    Ok(())
}

/// A function that plays the next frame.
fn contestant(name: &str, load: usize) -> Outcome<Box<dyn FnMut()>> {
    let app = match name {
        OURS | ONE_BY_ONE => {
            let mut workload =
                Workload::new(load, if name == OURS { Sending::Together } else { Sending::OneByOne });
            return Ok(Box::new(move || workload.frame(|notice| _ = black_box(notice))));
        }
        BARE => {
            let mut app = headless::bare(FRAME);
            return Ok(Box::new(move || app.update()));
        }
        enhanced::NAME => enhanced::app(FRAME, Pace::EachFrame),
        leafwing::NAME => leafwing::app(FRAME, Pace::EachFrame),
        _ => return Err(format!("no contestant is named {name:?}").into()),
    };
    let mut peer = Peer::new(app, load);
    Ok(Box::new(move || peer.frame()))
}

/// The difference between two runs leaves out start-up.
fn instructions(name: &str, load: usize) -> Outcome<u64> {
    let count = |frames: u64| callgrind::count(&[PLAY, name, &load.to_string(), &frames.to_string()]);
    Ok((count(2 * FRAMES)? - count(FRAMES)?) / FRAMES)
}

fn allocations(name: &str, load: usize) -> Outcome<f64> {
    let mut frame = contestant(name, load)?;
    let mut play = || (0..FRAMES).for_each(|_| frame());
    play();
    Ok(allocation_counter::measure(play).count_total as f64 / FRAMES as f64)
}

/// Checks that the peers' events bring as many notices as the workload's own, and that presses reach the game.
fn check_ours(load: usize) {
    let (mut workload, bindings) = (Workload::new(load, Sending::Together), KeyBindings::default());
    let mut input = InputModule::new(InputConfig::default());
    input.feed().send(InputEvent::PadConnected(Device(0), Intern::default()));
    input.process();
    let subscriber = input.bus().subscribe(&["input:.*"]).expect("the pattern matches");
    let mut jumps = 0;
    for rank in 0..CYCLE {
        events::frame(load, rank).into_iter().for_each(|event| input.feed().send(event.into()));
        input.process();
        let (mut notices, mut expected) = (0, 0);
        input.bus().pull_all(&subscriber, |_| notices += 1);
        workload.frame(|_| expected += 1);
        assert_eq!(notices, expected, "frame {rank} of {load} events differs from the workload");
        jumps += u32::from(to_player_input(input.state(), &bindings.game, &bindings.gamepad).jump_pressed);
        input.end_step(bindings.controls());
    }
    assert_eq!(jumps > 0, load > 0, "{OURS} saw {jumps} jumps at {load} events");
}
