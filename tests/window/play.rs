//! What the running game is like: how soon it answers, and whether its memory grows.

use std::io::Write;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::desktop::{Desktop, Process, root, sample};
use crate::rng::Rng;
use crate::{percentile, resident};

/// From asking xdotool for a key, to reading that the frame with its step has been swapped.
pub fn latency(desktop: &Desktop) {
    let (mut game, mut rng) = (desktop.start(&["--level", "meadow"]), Rng(1));
    let mut hand = Process(desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap());
    let mut once = |_| {
        game.steps(3);
        sleep(Duration::from_micros(rng.below(16_667) as u64));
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
    let here = |class| json!({"type": class, "x": start["x"], "y": start["y"], "gid": start["gid"], "width": 16, "height": 16, "properties": [{"name": "encounter", "value": "newt"}]});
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
