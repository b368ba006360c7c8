//! What the running game is like: how soon it answers, how evenly it draws, and what it takes of the machine.

use std::io::Write;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::desktop::{Desktop, Process, on_opengl, root, sample};
use crate::luck::Luck;
use crate::session::Session;
use crate::{percentile, resident};

const SLOT_MS: f64 = 1000.0 / 60.0;

/// From asking xdotool for a key, to reading that the frame with its step has been swapped.
pub fn latency(desktop: &Desktop) {
    let (mut game, mut luck) = (desktop.start(&["--level", "meadow"]), Luck(1));
    let mut hand = Process(desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap());
    let mut once = |_| {
        game.steps(3);
        sleep(Duration::from_micros(luck.below(16_667) as u64));
        let start = Instant::now();
        writeln!(hand.0.stdin.as_ref().unwrap(), "key --delay 0 space").unwrap();
        game.wait("game:step", json!({"jump_pressed": true}));
        game.wait("app:frame", json!({}));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let times: Vec<f64> = (0..501).map(&mut once).skip(1).collect();
    hand.0.stdin.take();
    println!(
        "key to frame: median {:.1} ms, 99th percentile {:.1} ms",
        percentile(times.clone(), 50),
        percentile(times, 99)
    );
}

/// A frame's slot is on a grid of sixtieths, lined up with the median of its second.
pub fn pacing(desktop: &Desktop) {
    let replay = root().join("assets/replays/clockwork.json");
    let arguments = ["replay", replay.to_str().unwrap()];
    pace("", desktop.start(&arguments));
    pace(", on OpenGL", desktop.start_with(&[], &arguments, on_opengl));
}

fn pace(how: &str, mut game: Session<'_>) {
    let mut times = Vec::new();
    while times.len() < 3600 {
        game.steps(30);
        let play = std::iter::repeat_with(|| {
            game.wait_for("a frame", |line| line["topic"] == "app:frame" || line["topic"] == "game:end")
        });
        let mut frames: Vec<f64> = play
            .take_while(|line| line["topic"] == "app:frame")
            .take(3600 - times.len())
            .map(|line| line["ms"].as_f64().unwrap())
            .collect();
        frames.truncate(frames.len() / 60 * 60);
        times.extend(frames);
        game.key("Return");
    }
    let misses = times.chunks(60).flat_map(|second| {
        let offsets: Vec<f64> =
            second.iter().zip(0..).map(|(time, rank)| time - f64::from(rank) * SLOT_MS).collect();
        let grid = percentile(offsets.clone(), 50);
        offsets.into_iter().map(move |offset| (offset - grid).abs())
    });
    let misses: Vec<f64> = misses.collect();
    let within = misses.iter().filter(|miss| **miss <= 2.0).count() as f64 / 36.0;
    println!(
        "frames within 2 ms of their slot{how}: {within:.1}%; 99th percentile {:.2} ms",
        percentile(misses, 99)
    );
}

fn share_of_a_core(game: &Process) -> f64 {
    let spent = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap().flatten();
        threads
            .filter_map(|it| {
                std::fs::read_to_string(it.path().join("schedstat"))
                    .ok()?
                    .split(' ')
                    .next()?
                    .parse::<f64>()
                    .ok()
            })
            .sum::<f64>()
    };
    sleep(Duration::from_secs(6));
    let before = spent();
    sleep(Duration::from_secs(10));
    (spent() - before) / 1e8
}

pub fn rest(desktop: &Desktop) {
    let mut game = desktop.start_with(&["xbox360"], &[], |_| {});
    println!("a menu at rest: {:.2}% of a core", share_of_a_core(&game.game));
    game.key("Return").screen("game").xdotool("getactivewindow windowminimize");
    println!("a minimized level: {:.2}% of a core", share_of_a_core(&game.game));
}

/// A level that starts on a monster, right beside its exit, is loaded and won again and again.
pub fn memory(desktop: &Desktop) {
    let mut level: Value =
        serde_json::from_slice(&std::fs::read(root().join("assets/levels/meadow.tmj")).unwrap()).unwrap();
    let objects = level["layers"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .find_map(|layer| layer.get_mut("objects")?.as_array_mut())
        .unwrap();
    let start = objects.iter().find(|object| object["type"] == "start").unwrap().clone();
    let here = |class| json!({"type": class, "x": start["x"], "y": start["y"], "width": 16, "height": 16, "properties": [{"name": "encounter", "value": "newt"}]});
    objects.splice(0..0, [here("encounter"), here("exit")]);
    desktop.write("level.tmj", &level.to_string());
    desktop.write(
        "Rules/newt.json",
        &std::fs::read_to_string(sample("stored/1/Rules/newt.json"))
            .unwrap()
            .replace("\"health\": 6", "\"health\": 1"),
    );
    desktop.write("Settings/options.json", r#"{"battleSpeed": "instant"}"#);
    let mut game = desktop.start(&["--level", desktop.file("level.tmj").to_str().unwrap()]);
    let hand = Process(desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap());
    let mut loads = 0;
    while loads < 1000 {
        let line = game.wait_for("a choice", |line| line["topic"] == "ui:focus");
        writeln!(hand.0.stdin.as_ref().unwrap(), "key --delay 0 Return").unwrap();
        loads += usize::from(line["id"] == "finish/again");
        if line["id"] == "finish/again" && loads % 100 == 0 {
            println!("after {loads:>4} loads and battles: {:.1} MiB", resident(&game.game));
            game.seen.clear();
        }
    }
}
