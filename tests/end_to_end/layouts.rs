//! Keyboard layouts on Wayland and on X11: labels, presets and shortcuts are right from the first press.

use std::process::Stdio;

use serde_json::json;

use crate::desktop::{Desktop, Process, until};
use crate::session::Session;

/// Each layout, the X key code that undoes with Ctrl, and what it has where a US keyboard has WASD.
const LAYOUTS: [(&str, &str, &str); 4] =
    [("de", "29", "WASD"), ("fr", "25", "ZQSD"), ("us(dvorak)", "61", ",AOE"), ("ru", "52", "ЦФЫВ")];

fn set_layout(desktop: &Desktop, layout: &str) {
    // The first synthetic key gives the server its test keyboard, which the layout must be set on.
    desktop.run("xdotool key 37");
    desktop.run(&format!("setxkbmap -option grp:caps_toggle {layout}"));
}

/// A compositor in a window of the X server, from which it takes its keys and their layout.
fn start_weston(desktop: &Desktop) -> Process {
    let mut weston = desktop.command("weston");
    weston.args([
        "--backend=x11-backend.so",
        "--use-pixman",
        "--no-config",
        "--socket=wayland",
        "--shell=kiosk-shell.so",
    ]);
    let weston = Process(weston.stderr(Stdio::null()).spawn().unwrap());
    until("Weston", || desktop.home.path().join("wayland").exists());
    desktop.active_window();
    weston
}

fn start_on<'a>(desktop: &'a Desktop, platform: &str, screen: &str) -> Session<'a> {
    let mut game = desktop.start_with(&[], &["--screen", screen], |command| {
        command.env("QT_QPA_PLATFORM", platform).env("WAYLAND_DISPLAY", "wayland");
    });
    game.ever("input:window:focus", json!({"focused": true}));
    game
}

fn undoes(game: &mut Session<'_>, key: &str) {
    game.desktop.ask_x11(&format!("chord 37 {key}"));
    assert_eq!(game.wait("editor:action", json!({}))["name"], "annuler");
}

fn follows_each_layout(platform: &str) {
    for (layout, undo, letters) in LAYOUTS {
        let desktop = Desktop::new();
        set_layout(&desktop, layout);
        let _weston = (platform == "wayland").then(|| start_weston(&desktop));
        undoes(&mut start_on(&desktop, platform, "editor"), undo);
        let mut game = start_on(&desktop, platform, "options-game-keys");
        game.go_to("options/preset/arrows").key("Right Return");
        game.wait("ui:focus", json!({"id": "options/preset/letters", "text": letters}));
        game.key("Escape").screen("menu").key("Return").screen("game");
        game.xdotool("keydown 38").wait("game:step", json!({"move_x": -1.0}));
        let left = u32::from(if layout == "fr" { 'Q' } else { 'A' });
        assert_eq!(desktop.read("Settings/keybindings.json")["jeu"]["gauche"], left, "{layout}");
    }
}

#[test]
fn the_game_follows_each_layout_on_wayland() {
    follows_each_layout("wayland");
}

#[test]
fn the_game_follows_each_layout_on_x11() {
    follows_each_layout("xcb");
}

#[test]
fn a_switch_of_layout_on_wayland_counts_from_the_next_press() {
    let desktop = Desktop::new();
    set_layout(&desktop, "us,de");
    let _weston = start_weston(&desktop);
    let mut game = start_on(&desktop, "wayland", "editor");
    undoes(&mut game, "52");
    desktop.ask_x11("chord 66");
    undoes(&mut game, "29");
}
