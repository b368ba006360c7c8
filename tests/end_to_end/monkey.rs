//! Random events on every screen, after which a pad alone must still get home, with nothing stuck.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::desktop::{Desktop, sample};
use crate::rng::{Rng, effort};
use crate::session::Session;

const KEYS: &str = "Return Return Escape space space Up Down Down Left Right Right Tab Prior Next Delete Shift_L Control_L e p b m v z F1 F2 F5 minus equal";
const BUTTONS: &str = "south south east west north start dpad-up dpad-down dpad-down dpad-left dpad-right left-bumper right-bumper select";
const SCREENS: &str = "game battle editor monitor options-general options-game-keys options-editor-keys options-gamepad options-controls options-assists options-comfort saves players levels packs story party shop finish campaign boss-rush";
const BURST: usize = 50;

/// Sends one burst of events, all to the window or all to the pads.
fn burst(game: &mut Session<'_>, rng: &mut Rng) {
    if rng.below(3) == 0 {
        let event = |_| match (rng.below(2), rng.below(5)) {
            (pad, 0) => format!(
                "nowait axis {pad} {} {}",
                rng.pick("left-x left-y right-x"),
                rng.pick("-1 -0.4 0 0 0.2 1")
            ),
            (pad, _) => format!("nowait {} {pad} {}", rng.pick("press release release"), rng.pick(BUTTONS)),
        };
        game.try_pads(&(0..BURST).map(event).collect::<Vec<_>>().join("\n"));
        return;
    }
    // The pointer stays inside the smallest window, as a click on its frame would close it.
    let event = |_| match rng.below(8) {
        0 | 1 => format!("mousemove --window %1 {} {}", rng.below(940), rng.below(520)),
        2 => format!("mouse{} {}", rng.pick("down up up"), rng.pick("1 1 1 2 3 4 5")),
        _ => format!("key{} --window 0 --delay 0 {}", rng.pick("down up up"), rng.pick(KEYS)),
    };
    let events = (0..BURST).map(event).collect::<Vec<_>>().join(" ");
    // The window may be being made again for V-Sync, and the burst is then lost.
    game.desktop
        .try_run(&format!("xdotool search --onlyvisible --name Gambade mousemove --window %1 9 9 {events}"));
}

fn upset(game: &mut Session<'_>, rng: &mut Rng) {
    let window = "xdotool search --onlyvisible --name Gambade";
    match rng.below(12) {
        0 => {
            _ = game.desktop.try_run(&format!(
                "{window} windowsize %1 {} {}",
                960 + rng.below(400),
                540 + rng.below(300)
            ))
        }
        1 => _ = game.desktop.try_run(&format!("{window} windowminimize %1 sleep 0.05 windowactivate %1")),
        2 => _ = game.try_pads(&format!("unplug 1\nplug 1 {}", rng.pick("dualsense xbox360 dualshock4"))),
        3 => {
            let options = json!({"vsync": rng.below(2) == 0, "language": rng.pick("en fr"), "largeText": rng.below(2) == 0, "battleSpeed": "double"});
            fs::write(game.desktop.file("next.json"), options.to_string()).unwrap();
            fs::rename(game.desktop.file("next.json"), game.desktop.file("Settings/options.json")).unwrap();
        }
        _ => {}
    }
}

fn let_go(game: &mut Session<'_>) {
    let buttons =
        BUTTONS.split(' ').flat_map(|button| [0, 1].map(|pad| format!("nowait release {pad} {button}")));
    let sticks = [0, 1].map(|pad| format!("nowait axis {pad} left-x 0 left-y 0 right-x 0"));
    game.try_pads(&buttons.chain(sticks).collect::<Vec<_>>().join("\n"));
    game.desktop.run(&format!("xdotool mouseup 1 mouseup 2 mouseup 3 keyup --delay 0 {KEYS}"));
}

/// Taps a button, and reads the trace up to where the game has answered it.
fn tap(game: &mut Session<'_>, button: &str) {
    game.catch_up(&format!("press 0 {button}\nrelease 0 {button}"));
}

fn go_home(game: &mut Session<'_>) {
    for _ in 0..60 {
        let screen = game.seen.iter().rfind(|line| line["topic"] == "ui:screen").unwrap()["name"].clone();
        let button = match (screen.as_str().unwrap(), game.focus.as_str()) {
            ("menu", _) => return,
            // A level has no focus, so the last that was traced may be another screen's.
            ("pause", "pause/quit" | "pause/editor" | "pause/really-leave")
            | ("editor", "editor/discard") => "south",
            ("pause", "pause/really-restart" | "pause/cancel") => "east",
            ("pause", _) | ("editor", "editor/save-first") => "dpad-down",
            ("battle", _) => "start",
            _ => "east",
        };
        tap(game, button);
    }
    panic!("a pad could not get home from {}: {:#?}", game.focus, &game.seen[game.seen.len() - 30..]);
}

fn go_to_levels(game: &mut Session<'_>) {
    for _ in 0..30 {
        if game.focus == "menu/levels" {
            return;
        }
        tap(game, "dpad-down");
        go_home(game);
    }
    panic!("a pad could not move on from {}", game.focus);
}

/// Some screens have no `--screen` of their own, and are reached by playing.
fn start_on<'a>(desktop: &'a Desktop, screen: &str, draw: fn(&mut Command)) -> Session<'a> {
    let start = |arguments: &[&str]| desktop.start_with(&["xbox360", "dualsense"], arguments, draw);
    let mut game;
    match screen {
        "finish" => {
            game = start(&["--level", &sample("levels/flat.tmj")]);
            game.xdotool("keydown Right").screen("finish").xdotool("keyup Right");
        }
        "campaign" => {
            game = start(&["--screen", "editor"]);
            game.walk_to("editor/campaigns", |game| game.key("Tab")).key("Return").screen("campaigns");
            game.key("Return").wait("ui:focus", json!({"id": "editor/field"}));
            game.key("a Return").screen(screen);
        }
        "story" | "party" | "shop" | "boss-rush" => {
            let party = &desktop.read("Saves/slot-1.json")["party"];
            let cleared = if screen == "boss-rush" { 12 } else { 11 };
            let told = if screen == "story" { 0 } else { cleared };
            let save = json!({"cleared": cleared, "told": told, "gems": [], "steps": 0, "deaths": 0, "party": party});
            desktop.write("Saves/slot-1.json", &save.to_string());
            game = start(&[]);
            game.key("Return");
            if screen != "story" {
                game.screen("map").key("Down").wait("ui:focus", json!({"id": "map/party"}));
                let id = format!("map/{}", screen.trim_start_matches("boss-"));
                game.walk_to(&id, |game| game.key("Right")).key("Return");
            }
            game.screen(screen);
        }
        _ => game = start(&["--screen", screen]),
    }
    game
}

#[test]
fn after_random_events_a_pad_alone_gets_home_and_nothing_is_stuck() {
    let (desktop, bursts) = (Desktop::new(), effort(8, 28));
    let (mut rng, mut screens) = (Rng(7), std::collections::BTreeSet::new());
    for (round, first) in SCREENS.split(' ').cycle().take(effort(4, 80)).enumerate() {
        // The screens are an odd number, so each is drawn both ways in turn.
        let draw = if round % 2 == 0 { crate::desktop::on_opengl } else { |_: &mut Command| {} };
        _ = fs::remove_dir_all(desktop.file(""));
        assert!(
            Command::new("cp")
                .args(["-r", &sample("stored/1")])
                .arg(desktop.file(""))
                .status()
                .unwrap()
                .success()
        );
        let mut game = start_on(&desktop, first, draw);
        for _ in 0..bursts {
            burst(&mut game, &mut rng);
            upset(&mut game, &mut rng);
            if !game.catch_up("") {
                let_go(&mut game);
                game = start_on(&desktop, "saves", draw);
            }
        }
        let_go(&mut game);
        if !game.catch_up("") || !game.catch_up_with_keys() {
            continue;
        }
        go_home(&mut game);
        screens.extend(
            game.seen.iter().filter(|line| line["topic"] == "ui:screen").map(|line| line["name"].to_string()),
        );
        go_to_levels(&mut game);
        tap(&mut game, "south");
        tap(&mut game, "south");
        if game.focus == "records/play" {
            tap(&mut game, "south");
        }
        let step: Value = game.steps(3);
        assert_eq!(
            (&step["move_x"], &step["move_y"], &step["jump_held"]),
            (&json!(0.0), &json!(0.0), &json!(false))
        );
    }
    println!("screens seen: {screens:?}");
    assert!(screens.len() >= effort(5, 19), "{screens:?}");
}
