//! Playing a level, and what interrupts it.

use serde_json::json;

use crate::desktop::{Desktop, sample};

#[test]
fn the_keyboard_plays_a_level_to_its_exit() {
    let desktop = Desktop::new();
    let mut game =
        desktop.start_with(&[], &["--level", &sample("levels/flat.tmj")], crate::desktop::on_opengl);
    game.key("space").event("jump").event("land").xdotool("keydown Right").key("Shift_L").event("dash");
    game.event("exit").screen("finish").xdotool("keyup Right");
    assert_eq!(game.count("game:step", json!({"jump_pressed": true})), 1);
    game.go_to("finish/menu").key("Return").screen("menu").go_to("menu/quit").xdotool("keydown Return");
    assert!(game.game.0.wait().unwrap().success());
}

#[test]
fn a_pad_alone_starts_the_game_runs_at_any_speed_and_pauses() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["xbox360"], &[], |_| {});
    game.pad("press 0 south").screen("game");
    assert_eq!(game.steps(10)["jump_held"], false, "the A that chose Play does not jump");
    game.pad("release 0 south").pad("axis 0 left-x 0.575").wait("game:step", json!({"move_x": 0.53}));
    game.pad("axis 0 left-x 0")
        .pad("tap 0 south")
        .event("jump")
        .event("land")
        .pad("tap 0 right-bumper")
        .event("dash");
    game.pad("tap 0 start").screen("pause").walk_to("pause/quit", |game| game.pad("tap 0 dpad-down"));
    game.pad("tap 0 south").screen("menu");
    assert_eq!(game.count("game:event", json!({"name": "jump"})), 1);
}

#[test]
fn a_key_that_repeats_jumps_once() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--level", &sample("levels/flat.tmj")]);
    game.xdotool("keydown space");
    (0..10).for_each(|_| _ = game.wait("input:keyboard:key", json!({"repeat": true})));
    assert_eq!(game.count("game:step", json!({"jump_pressed": true})), 1);
}

#[test]
fn lost_focus_pauses_and_leaves_no_key_stuck() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--level", &sample("levels/flat.tmj")]);
    let window = desktop.active_window();
    game.xdotool("keydown Left").wait("game:step", json!({"move_x": -1.0}));
    game.xdotool(&format!("windowminimize {window}")).wait("ui:screen", json!({"name": "pause"}));
    game.xdotool("keyup Left").xdotool(&format!("windowactivate {window}"));
    game.wait("input:window:focus", json!({"focused": true}));
    assert_eq!(game.key("Return").screen("game").steps(5)["move_x"], 0.0);
    game.xdotool("keydown Left").wait("game:step", json!({"move_x": -1.0}));
}

#[test]
fn an_unplugged_pad_pauses_and_lets_go() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["dualshock4"], &["--level", &sample("levels/flat.tmj")], |_| {});
    game.pad("press 0 dpad-left").wait("game:step", json!({"move_x": -1.0}));
    game.pad("unplug 0").screen("pause");
    assert_eq!(game.key("Return").screen("game").steps(5)["move_x"], 0.0);
}

#[test]
fn a_bad_level_opens_the_menu_and_says_why() {
    let desktop = Desktop::new();
    desktop.write("bad.tmj", "{\n\"width\": 3,\n}");
    let mut game = desktop.start(&["--level", desktop.file("bad.tmj").to_str().unwrap()]);
    assert!(
        game.ever("app:warning", json!({}))["text"].as_str().unwrap().contains("bad.tmj, line 3, column 1")
    );
    assert_eq!(game.focus, "menu/play");
}

#[test]
fn without_opengl_the_game_draws_in_software() {
    let desktop = Desktop::new();
    let mut game = desktop
        .start_with(&[], &["--screen", "game"], |command| _ = command.env("QT_XCB_GL_INTEGRATION", "none"));
    game.key("space").event("jump").wait("app:frame", json!({}));
}

#[test]
fn a_level_runs_under_a_wayland_compositor_that_has_no_seat() {
    let desktop = Desktop::new();
    let mut weston = desktop.command("weston");
    weston.args(["--backend=headless-backend.so", "--use-pixman", "--no-config", "--socket=wayland"]);
    let _weston = crate::desktop::Process(weston.stderr(std::process::Stdio::null()).spawn().unwrap());
    crate::desktop::until("Weston", || desktop.home.path().join("wayland").exists());
    let mut game = desktop.start_with(&[], &["--screen", "game"], |command| {
        command.env("QT_QPA_PLATFORM", "wayland").env("WAYLAND_DISPLAY", "wayland").env_remove("DISPLAY");
    });
    assert_eq!(game.steps(30)["grounded"], true);
    game.wait("app:frame", json!({}));
}

#[test]
fn a_trace_fed_back_as_a_script_does_the_same_things() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["dualsense"], &[], |_| {});
    game.key("Return").screen("game").key("space").event("land").pad("tap 0 right-bumper").event("dash");
    game.key("Escape").screen("pause");
    let trace: String = game.seen.iter().map(|line| format!("{line}\n")).collect();
    drop(game);
    // The first has a save now, which would go on from the middle of the dash.
    let desktop = Desktop::new();
    desktop.write("trace.jsonl", &trace);
    let mut again = desktop.start(&["--script", desktop.file("trace.jsonl").to_str().unwrap()]);
    again.screen("game").event("jump").event("dash").screen("pause");
}
