//! The input library's example, which is another game on winit.

use serde_json::json;

use crate::desktop::{Desktop, built};
use crate::session::Session;

fn start<'a>(desktop: &'a Desktop, pads: &[&str]) -> Session<'a> {
    desktop.start_program(&built("twin-stick"), pads, |command| _ = command.arg(desktop.file("")))
}

#[test]
fn two_play_on_one_keyboard_by_the_keys_places_and_a_held_key_charges() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap fr");
    let mut game = start(&desktop, &[]);
    game.key("space").wait("hit", json!({"player": 1, "score": 1}));
    game.xdotool("keydown 62 sleep 0.8 keyup 62").wait("shot", json!({"player": 2, "charged": true}));
    game.wait("hit", json!({"player": 2, "score": 4}));
    let shot = game.key("z g space").wait("shot", json!({"player": 1, "charged": false, "aim": [0.0, 1.0]}));
    assert!(shot["from"][1].as_f64().unwrap() < 225.0, "{shot}");
    assert_eq!(game.count("shot", json!({})), 3);
}

#[test]
fn each_pad_aims_and_shoots_for_its_own_player() {
    let desktop = Desktop::new();
    let mut game = start(&desktop, &["xbox360", "xbox360"]);
    game.pad("axis 1 right-y 1").pad("axis 1 right-trigger 1").pad("axis 1 right-trigger 0");
    let first = game.wait("shot", json!({"charged": false}));
    assert!(first["aim"][1].as_f64().unwrap() < -0.99, "{first}");
    game.pad("axis 0 right-trigger 1").xdotool("sleep 0.8").pad("axis 0 right-trigger 0");
    assert_ne!(game.wait("shot", json!({"charged": true}))["player"], first["player"]);
}

#[test]
fn the_pause_takes_every_press_and_a_remap_is_there_at_the_next_launch() {
    let desktop = Desktop::new();
    let mut game = start(&desktop, &[]);
    game.key("Escape").wait("pause", json!({"on": true}));
    game.key("space Return").wait("capturing", json!({"button": "space"}));
    game.key("Escape").wait("refused", json!({"why": "escape is reserved"}));
    game.key("Return").wait("capturing", json!({}));
    game.key("x").wait("remapped", json!({"action": "shoot", "button": "x"}));
    assert_eq!(game.count("shot", json!({})), 0);
    assert_eq!(desktop.read("twin-stick-1.json")["play"]["charge"][0], json!({"on": "x", "hold": 400}));
    drop(game);

    let mut game = start(&desktop, &[]);
    game.key("space x").wait("hit", json!({"player": 1}));
    assert_eq!(game.count("shot", json!({})), 1);
}
