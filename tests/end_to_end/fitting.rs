//! Controls that fit any player, in the real window.

use serde_json::{Value, json};

use crate::desktop::{Desktop, sample};
use crate::session::Session;

const BINDINGS: &str = "Settings/keybindings.json";

fn in_a_level<'a>(desktop: &'a Desktop, pads: &[&str]) -> Session<'a> {
    desktop.start_with(pads, &["--level", &sample("levels/flat.tmj")], |_| {})
}

fn focus<'a, 'b>(game: &'a mut Session<'b>, id: &str) -> &'a mut Session<'b> {
    assert_eq!(game.wait("ui:focus", json!({}))["id"], id);
    game
}

fn capture<'a, 'b>(game: &'a mut Session<'b>, slot: &str) -> &'a mut Session<'b> {
    game.go_to(slot).key("Return").wait("ui:capture", json!({"id": slot, "result": "started"}));
    game
}

fn bound(game: &mut Session<'_>) -> Value {
    game.wait("ui:capture", json!({"result": "bound"}))["text"].take()
}

#[test]
fn a_players_own_keys_work_menus_and_battles_and_the_fixed_ones_win_a_conflict() {
    let desktop = Desktop::new();
    desktop.write(BINDINGS, r#"{"jeu": {"haut": 73, "bas": [75, 38], "sauter": 88}}"#);
    let mut game = desktop.start(&[]);
    focus(game.key("s k"), "menu/options");
    focus(game.key("Up"), "menu/play");
    game.key("k x").screen("options-general");
    let mut game = desktop.start(&["--encounter", "slimes"]);
    game.ever("ui:focus", json!({"id": "battle/attack"}));
    game.key("k i x").wait("ui:action", json!({"id": "battle/attack"}));
}

#[test]
fn the_places_of_wasd_move_the_hero_and_the_menus_unless_they_are_bound() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap fr");
    desktop.write(BINDINGS, r#"{"jeu": {"sauter": 90}}"#);
    let mut game = in_a_level(&desktop, &[]);
    game.key("q").wait("game:step", json!({"move_x": -1.0}));
    assert_eq!(game.key("z").wait("game:step", json!({"jump_pressed": true}))["move_y"], 0.0);
    focus(game.key("Escape").screen("pause").key("s"), "pause/retry");
}

#[test]
fn b_pauses_until_it_is_bound_and_the_right_stick_can_be_bound() {
    let desktop = Desktop::new();
    let mut game = in_a_level(&desktop, &["xbox360"]);
    game.pad("tap 0 east").screen("pause").go_to("pause/options").key("Return").screen("options-general");
    game.key("Next Next Next").screen("options-gamepad");
    assert_eq!(
        bound(capture(&mut game, "manette/sauter/0").pad("axis 0 right-y 1")),
        "Jump is now on Right stick: Up."
    );
    game.pad("axis 0 right-y 0");
    bound(capture(&mut game, "manette/dash/0").pad("tap 0 east"));
    assert_eq!(desktop.read(BINDINGS)["manette"]["sauter"], "stick-droit-haut");
    game.pad("tap 0 east").screen("pause").pad("tap 0 start").screen("game");
    game.pad("axis 0 right-y 1")
        .event("jump")
        .pad("tap 0 east")
        .event("dash")
        .pad("tap 0 start")
        .screen("pause");
}

#[test]
fn the_wheel_and_one_shift_can_be_bound() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-game-keys"]);
    game.point(20, 20);
    let said = bound(capture(&mut game, "jeu/sauter/0").key("62"));
    assert_eq!(said, "Jump is now on Right Shift, and Dash keeps Left Shift.");
    bound(capture(&mut game, "jeu/interagir/0").xdotool("click 5"));
    let stored = desktop.read(BINDINGS)["jeu"].take();
    assert_eq!(
        [&stored["sauter"], &stored["dash"], &stored["interagir"]],
        [&json!(161), &json!(160), &json!("molette-bas")]
    );
    assert_eq!(
        bound(capture(&mut game, "jeu/recommencer/0").key("37")),
        "Retry is now on Ctrl. Repeat for Left Ctrl alone."
    );
    assert_eq!(bound(capture(&mut game, "jeu/recommencer/0").key("37")), "Retry is now on Left Ctrl.");
    drop(game);
    let mut game = in_a_level(&desktop, &[]);
    assert_eq!(game.key("62").wait("game:step", json!({"jump_pressed": true}))["dash_pressed"], false);
    game.key("50")
        .event("dash")
        .point(20, 200)
        .xdotool("click 5")
        .wait("game:step", json!({"interact_pressed": true}));
}

#[test]
fn a_nintendo_pad_confirms_on_the_right_until_the_option_says_otherwise() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["switch-pro"], &[], |_| {});
    game.pad("tap 0 dpad-down").pad("tap 0 east").screen("options-general");
    game.key("Next Next Next").screen("options-gamepad").go_to("options/confirm").key("Right");
    game.wait("ui:focus", json!({"text": "Confirm with Bottom button"}));
    game.pad("tap 0 east").screen("menu");
    assert_eq!(desktop.read("Settings/input.json")["gamepad"]["confirm"], "south");
}

#[test]
fn a_model_of_pad_keeps_a_profile_of_its_own() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["dualsense"], &["--screen", "options-gamepad"], |_| {});
    game.go_to("options/profile").key("Return").wait("ui:focus", json!({"text": "Own profile On"}));
    game.walk_to("options/deadzone", |game| game.key("Up")).key("Right Right Right Right Right");
    game.wait("ui:focus", json!({"text": "Deadzone 40%"}));
    game.walk_to("manette/sauter/0", |game| game.key("shift+Tab"));
    bound(capture(&mut game, "manette/sauter/0").pad("tap 0 north"));
    assert!(!desktop.file(BINDINGS).exists() && !desktop.file("Settings/input.json").exists());
    drop(game);

    let mut game = in_a_level(&desktop, &["xbox360", "dualsense"]);
    game.pad("tap 1 south").pad("tap 0 north").pad("axis 1 left-x 0.35").steps(20);
    assert_eq!(
        [json!({"jump_pressed": true}), json!({"move_x": 0.0})].map(|it| game.count("game:step", it)),
        [0, game.count("game:step", json!({}))]
    );
    game.pad("tap 1 north").event("jump").event("land").pad("tap 0 south").event("jump");
    game.pad("axis 0 left-x 0.35").wait_for("a walk", |line| line["move_x"].as_f64() > Some(0.0));
}

#[test]
fn two_share_the_keyboard_and_the_seats_are_remembered() {
    let desktop = Desktop::new();
    let mut game = in_a_level(&desktop, &["xbox360", "dualsense"]);
    game.pad("tap 0 north").pad("tap 1 start").event("join");
    game.key("Escape").screen("pause").go_to("pause/players").key("Return").screen("players");
    game.go_to("players/share").key("Return").wait("ui:focus", json!({"text": "Two on the keyboard On"}));
    drop(game);

    let mut game = in_a_level(&desktop, &["dualsense", "xbox360"]);
    game.key("d").wait("game:step", json!({"player": 0, "move_x": 1.0}));
    game.key("Left").wait("game:step", json!({"player": 2, "move_x": -1.0}));
    game.key("62").wait("game:step", json!({"player": 2, "dash_pressed": true}));
    game.pad("tap 0 south").wait("game:step", json!({"player": 1, "jump_pressed": true}));
    game.pad("tap 1 south").wait("game:step", json!({"player": 0, "jump_pressed": true}));
    assert_eq!(game.count("game:step", json!({"dash_pressed": true})), 1);
}

#[test]
fn unplugging_a_pad_that_nobody_used_does_not_pause() {
    let desktop = Desktop::new();
    let mut game = in_a_level(&desktop, &["xbox360", "dualsense"]);
    game.pad("tap 0 south")
        .event("jump")
        .pad("unplug 1")
        .wait("input:gamepad:connected", json!({"connected": false}));
    game.steps(5);
    game.pad("unplug 0").screen("pause");
}

#[test]
fn an_axial_deadzone_ignores_a_slight_tilt() {
    let tilts = ["round", "axial"].map(|shape| {
        let desktop = Desktop::new();
        desktop.write("Settings/input.json", &json!({"gamepad": {"deadzoneShape": shape}}).to_string());
        let mut game = in_a_level(&desktop, &["xbox360"]);
        game.pad("axis 0 left-y 0.12 left-x -1").wait("game:step", json!({"move_x": -1.0}));
        game.steps(3)["move_y"] != 0.0
    });
    assert_eq!(tilts, [true, false]);
}

#[test]
fn a_roll_of_the_thumb_changes_no_option() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["xbox360"], &["--screen", "options-assists"], |_| {});
    game.pad("press 0 dpad-down").wait("ui:focus", json!({"id": "options/game-speed"}));
    // Written at once, so that a busy machine cannot stretch the roll.
    game.pad("nowait press 0 dpad-left\nnowait release 0 dpad-down\nnowait release 0 dpad-left");
    game.pad("tap 0 east").screen("menu");
    assert_eq!(game.count("ui:action", json!({})), 0);
}

#[test]
fn a_run_can_be_a_toggle_and_holding_retry_goes_back_to_the_checkpoint() {
    let desktop = Desktop::new();
    desktop.write("Settings/options.json", r#"{"toggleRun": true}"#);
    let mut game = in_a_level(&desktop, &[]);
    let start = game.steps(1)["x"].clone();
    game.key("Right").wait("input:keyboard:key", json!({"pressed": false}));
    assert_eq!(game.steps(10)["move_x"], 1.0);
    game.key("Right").wait("game:step", json!({"move_x": 0.0}));
    assert_ne!(game.key("r").steps(40)["x"], start);
    game.xdotool("keydown r").event("retry").wait("game:step", json!({"x": start}));
    assert_eq!(game.count("game:event", json!({"name": "retry"})), 1);
}

#[test]
fn the_monitor_says_why_a_press_did_nothing() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "monitor"]);
    game.key("j").wait("ui:explanation", json!({"press": "J", "reason": "not bound to anything"}));
    game.key("Tab").wait(
        "ui:explanation",
        json!({"press": "Tab did not give Next", "reason": "the context “Menus” is off"}),
    );
    let short = game.key("r").wait("ui:explanation", json!({"press": "R did not give Retry"}));
    assert!(short["reason"].as_str().unwrap().ends_with(" ms short"));
}
