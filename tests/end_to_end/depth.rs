//! Talents, dangers and timed presses in the real window, with keys and with a pad.

use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::session::Session;

/// Presses or releases an action's control.
type Hands = fn(&mut Session<'_>, &str, bool);

fn keys(game: &mut Session<'_>, action: &str, is_down: bool) {
    let key = match action {
        "right" => "Right",
        "up" => "Up",
        "jump" => "space",
        "talent" => "f",
        _ => "c",
    };
    game.xdotool(&format!("{} {key}", if is_down { "keydown" } else { "keyup" }));
}

fn pad(game: &mut Session<'_>, action: &str, is_down: bool) {
    let button = match action {
        "right" => "dpad-right",
        "up" => "dpad-up",
        "jump" => "south",
        "talent" => "north",
        _ => "left-bumper",
    };
    game.pad(&format!("{} 0 {button}", if is_down { "press" } else { "release" }));
}

fn tap(game: &mut Session<'_>, hands: Hands, action: &str, event: &str) {
    hands(game, action, true);
    game.event(event);
    hands(game, action, false);
}

/// The lessons, from this cell.
fn lessons_from<'a>(desktop: &'a Desktop, column: u32, row: u32) -> Session<'a> {
    let mut level: Value = serde_json::from_str(include_str!("../../assets/interface/lessons.tmj")).unwrap();
    level["layers"][2]["objects"][0]["x"] = (16 * column).into();
    level["layers"][2]["objects"][0]["y"] = (16 * row).into();
    desktop.write("level.tmj", &level.to_string());
    let mut game =
        desktop.start_with(&["xbox360"], &["--level", desktop.file("level.tmj").to_str().unwrap()], |_| {});
    game.steps(2);
    game
}

fn uses_each_talent(hands: Hands) {
    let desktop = Desktop::new();
    let mut game = lessons_from(&desktop, 190, 18);
    hands(&mut game, "up", true);
    tap(&mut game, hands, "talent", "switch");
    hands(&mut game, "up", false);
    drop(game);

    let mut game = lessons_from(&desktop, 230, 18);
    tap(&mut game, hands, "swap", "swap");
    tap(&mut game, hands, "talent", "break");
    tap(game.event("slam"), hands, "swap", "swap");
    hands(&mut game, "talent", true);
    tap(&mut game, hands, "jump", "glide");
    tap(&mut game, hands, "swap", "swap");
    hands(&mut game, "talent", false);
    drop(game);

    // Swimming up keeps the hero off the ground, however long three swaps take.
    let mut game = lessons_from(&desktop, 355, 1);
    hands(&mut game, "up", true);
    (0..3).for_each(|_| tap(&mut game, hands, "swap", "swap"));
    tap(&mut game, hands, "talent", "leaf");
    hands(&mut game, "up", false);
}

#[test]
fn keys_use_each_talent() {
    uses_each_talent(keys);
}

#[test]
fn a_pad_uses_each_talent() {
    uses_each_talent(pad);
}

#[test]
fn a_pad_meets_each_danger_which_shows_itself_and_then_kills() {
    let desktop = Desktop::new();
    for (column, runs, warning) in
        [(383, false, "wake"), (397, false, "enter"), (403, false, "shot"), (431, true, "wake")]
    {
        let mut game = lessons_from(&desktop, column, 18);
        pad(&mut game, "right", runs);
        game.ever("game:event", json!({"name": warning}));
        pad(&mut game, "right", false);
        game.ever("game:event", json!({"name": "death"}));
    }
}

#[test]
fn the_window_counts_a_blow_in_and_takes_its_press_from_keys_and_from_a_pad() {
    for hands in [keys, pad] {
        let desktop = Desktop::new();
        // The widest and slowest windows, which a busy machine can meet too.
        desktop.write("Settings/options.json", r#"{"gameSpeed": 50, "widerWindows": 10}"#);
        let mut game = desktop.start_with(&["xbox360"], &["--encounter", "slimes"], |_| {});
        game.wait("ui:focus", json!({"id": "battle/attack"}));
        for topic in ["ui:focus", "battle:cue"] {
            hands(&mut game, "jump", true);
            game.wait(topic, json!({}));
            hands(&mut game, "jump", false);
        }
        let start =
            game.seen.iter().rfind(|line| line["topic"] == "battle:cue").unwrap()["ms"].as_f64().unwrap();
        game.wait_for("the window", |line| line["ms"].as_f64().unwrap() > start + 900.0);
        hands(&mut game, "jump", true);
        assert_eq!(game.wait("battle:press", json!({}))["timed"], true);
        hands(&mut game, "jump", false);
    }
}
