//! The adventure in the real window: saving, playing together, replays and sound.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use serde_json::{Value, json};

use crate::command_line::gambade;
use crate::desktop::{Desktop, root, sample};

#[test]
fn a_new_game_is_there_to_continue_after_quitting() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    assert_eq!(game.focus, "menu/play");
    game.key("Return").screen("game").key("Escape").screen("pause").go_to("pause/map").key("Return");
    game.screen("map").key("Escape").screen("menu");
    quit(game);

    let mut game = desktop.start(&[]);
    assert_eq!(game.focus, "menu/continue");
    assert_eq!(game.key("Return").screen("map").focus, "map/meadow");
}

#[test]
fn continue_goes_on_from_the_very_step_of_a_rest_at_a_checkpoint() {
    let desktop = Desktop::new();
    for name in ["Saves/slot-1.json", "Rules/newt.json"] {
        desktop.write(name, &std::fs::read_to_string(sample(&format!("stored/1/{name}"))).unwrap());
    }
    let mut game = desktop.start(&[]);
    game.key("Return").steps(30);
    let saved = game.key("e").wait("game:step", json!({"interact_pressed": true}));
    game.wait("game:saved", json!({"slot": 1}));
    game.key("Escape").screen("pause").go_to("pause/quit").key("Return").screen("menu");
    quit(game);

    let mut game = desktop.start(&[]);
    let first = game.key("Return").wait("game:step", json!({}));
    assert_eq!(first["step"], saved["step"].as_u64().unwrap() + 1);
    assert_eq!((&first["x"], &first["y"]), (&saved["x"], &saved["y"]));
}

fn quit(mut game: crate::session::Session<'_>) {
    game.go_to("menu/quit").xdotool("keydown Return");
    assert!(game.game.0.wait().unwrap().success());
    game.xdotool("keyup Return");
}

#[test]
fn two_pads_play_together_and_one_who_lags_is_brought_along() {
    let desktop = Desktop::new();
    let mut game =
        desktop.start_with(&["xbox360", "dualsense"], &["--level", &sample("levels/flat.tmj")], |_| {});
    game.pad("tap 0 south")
        .event("land")
        .pad("tap 1 start")
        .wait("game:event", json!({"name": "join", "player": 1}));
    game.event("rejoin").pad("tap 1 south").wait("game:event", json!({"name": "jump", "player": 1}));
    game.pad("press 1 dpad-left").wait("game:step", json!({"player": 1, "move_x": -1.0}));
    game.pad("press 0 dpad-right").wait("game:step", json!({"player": 0, "move_x": 1.0}));
    game.wait("game:event", json!({"name": "lag", "player": 1}));
    game.wait("game:event", json!({"name": "exit", "player": 0}));
    assert_eq!(game.count("game:event", json!({"name": "jump"})), 2);
}

#[test]
fn a_solved_level_gives_a_replay_that_ends_the_same_in_the_window_and_without_one() {
    let desktop = Desktop::new();
    let file = desktop.file("route.json").display().to_string();
    assert_eq!(gambade(&["solve", &sample("levels/flat.tmj"), "--replay", &file]).0, 0);
    let figures: Value = serde_json::from_str(&gambade(&["replay", &file, "--headless"]).1).unwrap();
    assert_eq!((&figures["level"], &figures["finished"]), (&json!("flat"), &json!(true)));
    let end = desktop.start(&["replay", &file]).wait("game:end", json!({}));
    assert_eq!((&end["checksum"], &end["steps"]), (&figures["checksum"], &figures["steps"]));
}

#[test]
fn a_release_build_gives_each_replay_the_checksum_that_this_one_does() {
    let replays: Vec<_> =
        root().join("assets/replays").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    let build =
        escargot::CargoBuild::new().manifest_path(root().join("Cargo.toml")).package("gambade-content");
    let output =
        build.example("checksums").release().run().unwrap().command().args(&replays).output().unwrap();
    let ours = replays.iter().map(|path| {
        let figures: Value =
            serde_json::from_str(&gambade(&["replay", path.to_str().unwrap(), "--headless"]).1).unwrap();
        format!("{}\n", figures["checksum"].as_str().unwrap())
    });
    assert_eq!(String::from_utf8(output.stdout).unwrap(), ours.collect::<String>());
}

#[test]
fn with_no_sound_device_the_game_does_not_complain() {
    let desktop = Desktop::new();
    desktop.write("alsa.conf", "");
    let mut game = desktop.start_with(&[], &["--screen", "game"], |command| {
        _ = command.env("ALSA_CONFIG_PATH", desktop.file("alsa.conf"))
    });
    assert!(!game.key("space").event("land").log().to_lowercase().contains("alsa"));
}

/// The sound card is a pipe, which ALSA's file plugin writes samples to.
#[test]
fn the_tune_reaches_the_sound_device() {
    let (desktop, mut samples) = (Desktop::new(), [0; 4096]);
    let pipe = desktop.file("card");
    desktop.write(
        "alsa.conf",
        &format!("pcm.default {{ type file slave.pcm {{ type null }} file \"{}\" }}", pipe.display()),
    );
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (heard, hearing) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut card = File::open(pipe).unwrap();
        while card.read_exact(&mut samples).is_ok() && samples.iter().all(|byte| *byte == 0) {}
        _ = heard.send((samples, card));
    });
    let _game = desktop
        .start_with(&[], &[], |command| _ = command.env("ALSA_CONFIG_PATH", desktop.file("alsa.conf")));
    assert!(hearing.recv_timeout(crate::session::PATIENCE).unwrap().0.iter().any(|byte| *byte != 0));
}
