//! How evenly frames come at each rate of the display, beside a bare loop that sleeps in the same run.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, on_opengl, root};
use crate::percentile;
use crate::session::Session;

const SECONDS: usize = 20;

pub fn compare(desktop: &Desktop) {
    let replay = root().join("assets/replays/clockwork.json");
    let arguments = ["replay", replay.to_str().unwrap()];
    report("60 Hz on OpenGL", 60, desktop.start_with(&[], &arguments, on_opengl));
    for rate in [60, 75, 144] {
        desktop.set_refresh_rate(rate);
        report(&format!("{rate} Hz"), rate, desktop.start(&arguments));
    }
}

fn report(name: &str, rate: usize, game: Session<'_>) {
    let is_over = AtomicBool::new(false);
    let (frames, wakings) = thread::scope(|scope| {
        let bare_loop = scope.spawn(|| wakings(rate, &is_over));
        let frames = frames(game, rate);
        is_over.store(true, Ordering::Relaxed);
        (frames, bare_loop.join().unwrap())
    });
    let [game, bare] = [frames, wakings].map(|times| percent_on_time(&times, rate));
    println!("frames within 2 ms of their slot at {name}: {game:.1}%; a bare loop: {bare:.1}%");
}

/// In milliseconds, in whole seconds of play.
fn frames(mut game: Session<'_>, rate: usize) -> Vec<f64> {
    let mut times = Vec::new();
    while times.len() < SECONDS * rate {
        game.steps(30);
        let lines = std::iter::repeat_with(|| {
            game.wait_for("a frame", |line| line["topic"] == "app:frame" || line["topic"] == "game:end")
        });
        let frames = lines.take_while(|line| line["topic"] == "app:frame").take(SECONDS * rate - times.len());
        times.extend(frames.map(|line| line["ms"].as_f64().unwrap()));
        times.truncate(times.len() / rate * rate);
        game.key("Return");
    }
    times
}

fn wakings(rate: usize, is_over: &AtomicBool) -> Vec<f64> {
    let start = Instant::now();
    let wake = |frame: u32| {
        sleep((Duration::from_secs(frame.into()) / rate as u32).saturating_sub(start.elapsed()));
        start.elapsed().as_secs_f64() * 1000.0
    };
    (1..).map(wake).take_while(|_| !is_over.load(Ordering::Relaxed)).collect()
}

/// A frame's slot is on a grid of the display's rate, lined up with the median of its second.
fn percent_on_time(times: &[f64], rate: usize) -> f64 {
    let on_time = times.chunks(rate).map(|second| {
        let slots = (0..).map(|index| f64::from(index) * 1000.0 / rate as f64);
        let offsets: Vec<f64> = second.iter().zip(slots).map(|(time, slot)| time - slot).collect();
        let grid = percentile(offsets.clone(), 50);
        offsets.iter().filter(|offset| (**offset - grid).abs() <= 2.0).count()
    });
    100.0 * on_time.sum::<usize>() as f64 / times.len() as f64
}
