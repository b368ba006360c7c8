//! What a frame of input costs, in instructions and allocations.

mod callgrind;
mod events;
mod peer;
#[path = "../../../crates/hmi/benches/input/workload.rs"]
mod workload;

use std::time::Duration;

use crate::headless::{self, Pace, enhanced, leafwing, rich};
use crate::{Outcome, table};
use events::CYCLE;
use peer::Peer;
use workload::Workload;

/// The command with which this program runs one contestant under callgrind.
pub const PLAY: &str = "--play";

const OURS: &str = "gambade-hmi";
const OURS_RICH: &str = "gambade-hmi, rich";
const BARE: &str = "bare";
const LOADS: [usize; 3] = [0, 4, 100];
const FRAMES: u64 = 20 * CYCLE as u64;
/// A sixtieth of a second, rounded up so that each frame has one fixed step.
const FRAME: Duration = Duration::from_nanos(16_666_667);

pub fn compare() -> Outcome {
    for load in LOADS {
        Peer::new(enhanced::app(FRAME, Pace::EachFrame), load).check(enhanced::NAME);
        Peer::new(leafwing::app(FRAME, Pace::EachFrame), load).check(leafwing::NAME);
        Peer::new(rich::app(FRAME), load).check_presses(rich::NAME);
        check_ours(load);
    }
    print_table("the plain workload", &[OURS, enhanced::NAME, leafwing::NAME])?;
    print_table("the rich workload", &[OURS_RICH, rich::NAME])
}

/// The ratios are to the second contestant.
fn print_table(workload: &str, names: &[&str]) -> Outcome {
    let (bare, bare_allocations) = (instructions(BARE, 0)?, allocations(BARE, 0)?);
    let mut rows = Vec::new();
    for &name in names {
        let (less, fewer) = if name.starts_with(OURS) { (0, 0.0) } else { (bare, bare_allocations) };
        let counts = LOADS.iter().map(|&load| Ok(instructions(name, load)? - less));
        rows.push((name, counts.collect::<Outcome<Vec<u64>>>()?, allocations(name, 100)? - fewer));
    }
    table::head(
        &format!("Instructions a frame of input, on {workload}"),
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
        names[1],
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
        OURS => {
            let mut workload = Workload::plain(load);
            return Ok(Box::new(move || workload.frame()));
        }
        OURS_RICH => {
            let mut workload = Workload::rich(load);
            return Ok(Box::new(move || workload.frame()));
        }
        BARE => {
            let mut app = headless::bare(FRAME);
            return Ok(Box::new(move || app.update()));
        }
        enhanced::NAME => enhanced::app(FRAME, Pace::EachFrame),
        rich::NAME => rich::app(FRAME),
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

/// Checks that the workload has at least as many events as the peers get, and that its presses reach actions.
fn check_ours(load: usize) {
    let (mut plain, mut rich) = (Workload::plain(load), Workload::rich(load));
    for _ in 0..CYCLE {
        plain.frame();
        rich.frame();
    }
    let sent: usize = (0..CYCLE).map(|index| events::frame(load, index).len()).sum();
    assert!(plain.notices.min(rich.notices) >= sent, "{OURS} has fewer events than its peers at {load}");
    assert_eq!(
        plain.action_events.min(rich.action_events) > 0,
        load > 0,
        "{OURS}'s presses at {load} events"
    );
}
