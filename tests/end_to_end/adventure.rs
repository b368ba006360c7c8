//! The adventure in the real window: saving, playing together and replays.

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
    game.game.0.kill().unwrap();
    drop(game);

    let mut game = desktop.start(&[]);
    let first = game.key("Return").wait("game:step", json!({}));
    assert_eq!(first["step"], saved["step"].as_u64().unwrap() + 1);
    assert_eq!((&first["x"], &first["y"]), (&saved["x"], &saved["y"]));
}

#[test]
fn closing_the_window_or_a_signal_saves_the_very_step() {
    let (desktop, mut next_step) = (Desktop::new(), 1);
    for ending in ["wmctrl -c Gambade", "kill -TERM", "kill -INT", "kill -HUP", "kill -KILL"] {
        let mut game = desktop.start(&[]);
        assert_eq!(game.key("Return").steps(1)["step"], next_step, "before {ending}");
        game.steps(20);
        let process = if ending.starts_with("kill") { game.game.0.id().to_string() } else { String::new() };
        assert!(
            desktop.command("sh").args(["-c", &format!("{ending} {process}")]).status().unwrap().success()
        );
        if game.game.0.wait().unwrap().success() {
            game.wait("game:saved", json!({}));
            next_step = 1 + game.seen.iter().rfind(|line| line["topic"] == "game:step").unwrap()["step"]
                .as_u64()
                .unwrap();
        } else {
            assert_eq!(ending, "kill -KILL");
        }
    }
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
