//! The input module with real events: the bus, many pads, reloading and rumble.

use std::io::Write;

use serde_json::json;

use crate::desktop::{Desktop, sample};

#[test]
fn moves_clicks_and_keys_all_cross_from_x_to_a_ui_topic_and_a_frame() {
    const ROUNDS: usize = 10;
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-controls"]);
    let cross = |game: &mut crate::session::Session<'_>, input: &str, ui: &str, id: &str| {
        game.wait(input, json!({}));
        game.wait(ui, json!({"id": id}));
        game.wait("app:frame", json!({}));
    };
    for _ in 0..ROUNDS {
        cross(game.point(480, 156), "input:mouse:move", "ui:hover", "options/press-overlay");
        cross(game.point(480, 120), "input:mouse:move", "ui:hover", "options/opposites");
        cross(game.xdotool("click 1"), "input:mouse:button", "ui:click", "options/opposites");
        cross(game.key("Return"), "input:keyboard:key", "ui:action", "options/opposites");
    }
    game.xdotool("click --repeat 20 --delay 1 1")
        .key(&format!("--delay 1{}", " Return".repeat(20)))
        .xdotool("click 4");
    game.wait("input:mouse:wheel", json!({"delta": 1}));
    game.key("Escape").screen("menu");
    assert_eq!(
        [game.count("ui:click", json!({})), game.count("ui:action", json!({}))],
        [ROUNDS + 20, 2 * ROUNDS + 40]
    );
}

#[test]
fn five_pads_of_mixed_models_come_and_go() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "monitor"]);
    let topic = "input:gamepad:connected";
    for (slot, (model, family)) in [
        ("xbox360", "xbox"),
        ("dualshock4", "playstation"),
        ("switch-pro", "nintendo"),
        ("generic", "joystick"),
    ]
    .iter()
    .enumerate()
    {
        game.pad(&format!("plug {slot} {model}"))
            .wait(topic, json!({"id": slot, "connected": true, "family": family}));
    }
    game.pad("plug 4 dualsense")
        .pad("tap 4 north")
        .pad("tap 3 button-7")
        .wait("input:gamepad:button", json!({"id": 3, "button": 19}));
    assert_eq!([game.count(topic, json!({})), game.count("input:gamepad:button", json!({}))], [4, 1]);
    game.pad("unplug 1").wait(topic, json!({"id": 1, "connected": true}));
    game.pad("tap 4 north").wait("input:gamepad:button", json!({"id": 1, "button": 3}));
    game.pad("unplug 0")
        .pad("unplug 2")
        .pad("plug 5 switch-pro")
        .wait(topic, json!({"id": 2, "connected": true}));
    game.pad("unplug 3").pad("unplug 4").pad("unplug 5").wait(topic, json!({"id": 2, "connected": false}));
    assert_eq!([true, false].map(|connected| game.count(topic, json!({"connected": connected}))), [6, 6]);
}

#[test]
fn pads_plugged_at_the_same_instant_all_arrive() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.pad(
        "nowait plug 0 xbox360\nnowait plug 1 dualsense\nnowait plug 2 switch-pro\nnowait plug 3 generic",
    );
    game.ever("input:gamepad:connected", json!({"id": 3}));
    game.pad("tap 1 dpad-down").wait("ui:focus", json!({"id": "menu/options"}));
}

#[test]
fn all_fifteen_buttons_and_six_axes_have_the_numbers_of_sdl() {
    let buttons = "south east west north select mode start left-stick right-stick left-bumper right-bumper dpad-up dpad-down dpad-left dpad-right";
    let axes = [
        ("left-x 1", 1.0),
        ("left-y 1", -1.0),
        ("right-x -1", -1.0),
        ("right-y -1", 1.0),
        ("left-trigger 1", 1.0),
        ("right-trigger 1", 1.0),
    ];
    let desktop = Desktop::new();
    for model in ["xbox360", "dualsense", "switch-pro", "series-usb", "series-bluetooth"] {
        let (mut game, slot) = (desktop.start_with(&[model], &["--screen", "pause"], |_| {}), 0);
        for (number, name) in buttons.split(' ').enumerate() {
            game.pad(&format!("tap {slot} {name} 1"));
            for pressed in [true, false] {
                let line = game.wait("input:gamepad:button", json!({}));
                assert_eq!(
                    (&line["id"], &line["button"], &line["pressed"]),
                    (&json!(slot), &json!(number), &json!(pressed))
                );
            }
        }
        for (number, (motion, sign)) in axes.into_iter().enumerate() {
            game.pad(&format!("axis {slot} {motion}")).wait_for(motion, |line| {
                line["id"] == slot
                    && line["axis"] == number
                    && line["raw"].as_f64().is_some_and(|raw| raw * sign > 0.98)
            });
        }
        game.pad(&format!("axis {slot} left-x 0 left-y 0"));
    }
}

#[test]
fn a_users_sdl_mapping_names_an_unknown_joysticks_buttons() {
    let desktop = Desktop::new();
    let mapping = "03000000091200000100000010010000,Home-made,a:b4,b:b5,leftx:a0,lefty:a1,platform:Linux,";
    let mut game =
        desktop.start_with(&["generic"], &[], |command| _ = command.env("SDL_GAMECONTROLLERCONFIG", mapping));
    game.ever("input:gamepad:connected", json!({"name": "Home-made"}));
    game.pad("tap 0 button-5").screen("game");
}

#[test]
fn the_deadzone_changes_live_with_a_key_held() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["xbox360"], &["--level", &sample("levels/flat.tmj")], |_| {});
    game.xdotool("keydown Up")
        .pad("axis 0 left-x -0.4")
        .wait("game:step", json!({"move_x": -0.31, "move_y": -1.0}));
    let from = game.seen.len();
    desktop.write("Settings/input.json", r#"{"gamepad": {"deadz"#);
    game.wait("app:warning", json!({}));
    assert_eq!(game.steps(2)["move_x"], -0.31, "half a file changes nothing");
    desktop.write("Settings/input.json", r#"{"gamepad": {"deadzone": 0.5}}"#);
    game.wait("game:step", json!({"move_x": 0.0}));
    assert!(
        game.seen[from..]
            .iter()
            .filter(|line| line["topic"] == "game:step")
            .all(|step| step["move_y"] == -1.0)
    );
    game.xdotool("keyup Up").wait("game:step", json!({"move_y": 0.0}));
}

#[test]
fn bindings_and_languages_reload_when_their_files_change() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-game-keys"]);
    desktop.write("Settings/keybindings.json", r#"{"jeu": {"gauche": 32}}"#);
    game.wait("ui:focus", json!({"text": "Space"}));
    desktop.write("locales/en/mine.ftl", "key-space = <b>Long one</b>");
    game.wait("ui:focus", json!({"text": "<b>Long one</b>"}));
}

#[test]
fn a_dash_rumbles_the_pad_as_hard_as_the_option_says() {
    let desktop = Desktop::new();
    let [full, half] = [100, 50].map(|percent| {
        desktop.write("Settings/options.json", &json!({"rumble": percent}).to_string());
        let mut game = desktop.start_with(&["xbox360"], &["--level", &sample("levels/flat.tmj")], |_| {});
        // A busy machine can sleep through so short an effect, so the dash is tried until one is felt.
        let weak_motor = (0..20).find_map(|_| {
            game.pad("tap 0 right-bumper").steps(20);
            let log = game.ask_pads("rumble 0");
            log.split(' ')
                .filter_map(|change| change.split(',').nth(1)?.parse::<u32>().ok())
                .find(|level| *level > 0)
        });
        weak_motor.unwrap()
    });
    assert_eq!((full, half), (40_000, 20_000));
}

#[test]
fn the_script_back_end_reads_standard_input_instead_of_the_devices() {
    let desktop = Desktop::new();
    desktop.write("Settings/input.json", r#"{"backend": "script", "logLevel": "trace"}"#);
    let mut game = desktop.start(&[]);
    let line = json!({"topic": "input:keyboard:key", "key": 40, "scancode": 81, "pressed": true});
    writeln!(game.key("Return").game.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    game.wait("ui:focus", json!({"id": "menu/options"}));
    assert_eq!(game.count("ui:action", json!({})), 0);
    assert!(game.log().contains("TRACE"));
}
