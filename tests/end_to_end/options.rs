//! The options: remapping, language and V-Sync, each kept across a restart.

use serde_json::json;

use crate::desktop::{Desktop, sample};
use crate::session::Session;

fn capture<'a, 'b>(game: &'a mut Session<'b>, slot: &str) -> &'a mut Session<'b> {
    game.go_to(slot).key("Return").wait("ui:capture", json!({"id": slot, "result": "started"}));
    game
}

fn bound(game: &mut Session<'_>, label: &str) {
    game.wait("ui:capture", json!({"result": "bound"}));
    assert_eq!(game.wait("ui:focus", json!({}))["text"], label);
}

#[test]
fn a_swap_of_game_keys_survives_a_restart_and_changes_play() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-game-keys"]);
    bound(capture(&mut game, "jeu/sauter/0").key("Shift_L"), "Shift");
    drop(game);
    let mut game = desktop.start(&["--level", &sample("levels/flat.tmj")]);
    game.key("Shift_R").event("jump").key("space").event("dash");
}

#[test]
fn a_swap_of_editor_keys_survives_a_restart() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-editor-keys"]);
    bound(capture(&mut game, "editeur/grille/0").key("ctrl+s"), "Ctrl+S");
    drop(game);
    desktop
        .start(&["--screen", "options-editor-keys"])
        .ever("ui:focus", json!({"id": "editeur/sauvegarder/0", "text": "F10"}));
}

#[test]
fn a_swap_made_with_a_pad_alone_survives_a_restart_and_changes_play() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&["dualsense"], &["--screen", "options-general"], |_| {});
    game.pad("tap 0 left-bumper")
        .screen("options-comfort")
        .pad("tap 0 left-bumper")
        .screen("options-assists")
        .pad("tap 0 left-bumper")
        .screen("options-controls")
        .pad("tap 0 left-bumper")
        .screen("options-gamepad")
        .walk_to("manette/sauter/0", |game| game.pad("tap 0 dpad-down"));
    game.pad("tap 0 south").wait("ui:capture", json!({"result": "started"}));
    bound(game.pad("tap 0 west"), "Square");
    drop(game);
    let mut game = desktop.start_with(&["switch-pro"], &["--level", &sample("levels/flat.tmj")], |_| {});
    let step = game.pad("tap 0 south").wait("game:step", json!({"interact_pressed": true}));
    assert_eq!(step["jump_pressed"], false);
    game.pad("tap 0 west").event("jump");
}

#[test]
fn a_cancelled_capture_changes_nothing_and_does_not_navigate() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-game-keys"]);
    capture(&mut game, "jeu/droite/0").key("Escape").wait("ui:capture", json!({"result": "cancelled"}));
    capture(&mut game, "jeu/haut/0").wait("ui:capture", json!({"result": "cancelled"}));
    game.go_to("jeu/bas/0");
    assert_eq!(game.count("ui:screen", json!({})), 1);
    assert!(!desktop.file("Settings/keybindings.json").exists());
}

#[test]
fn the_language_follows_the_system_switches_live_and_is_kept() {
    let desktop = Desktop::new();
    let in_quebec = |command: &mut std::process::Command| _ = command.env("LANG", "fr_CA.UTF-8");
    let mut game = desktop.start_with(&[], &[], in_quebec);
    game.ever("ui:focus", json!({"text": "Jouer"}));
    game.go_to("menu/options")
        .key("Return")
        .screen("options-general")
        .go_to("options/language")
        .key("Return Up Return");
    game.wait("ui:focus", json!({"id": "options/language", "text": "Language English"}));
    drop(game);
    desktop.start_with(&[], &[], in_quebec).ever("ui:focus", json!({"text": "Play"}));
}

#[test]
fn vsync_changes_the_real_window_both_ways_and_is_kept() {
    let desktop = Desktop::new();
    let mut game = desktop.start_with(&[], &["--screen", "options-general"], crate::desktop::on_opengl);
    game.ever("app:vsync", json!({"on": true}));
    for on in [false, true, false] {
        assert_eq!(game.key("Return").wait("app:vsync", json!({}))["on"], on);
    }
    game.go_to("options/language");
    drop(game);
    assert_eq!(desktop.start(&[]).ever("app:vsync", json!({}))["on"], false);
}

#[test]
fn a_french_keyboard_binds_by_label() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-game-keys", "--lang", "fr"]);
    // The first synthetic key gives the server its test keyboard, which the layout must be set on.
    game.go_to("jeu/droite/0");
    desktop.run("setxkbmap fr");
    // X key codes of the places where a US keyboard has W, the apostrophe and [.
    bound(capture(&mut game, "jeu/haut/0").key("25"), "Z");
    bound(capture(&mut game, "jeu/sauter/0").key("48"), "ù");
    bound(capture(&mut game, "jeu/dash/0").key("34"), "^");
    let keys = &desktop.read("Settings/keybindings.json")["jeu"];
    assert_eq!([&keys["haut"], &keys["sauter"], &keys["dash"]], [90, 222, 219]);
    game.key("Escape")
        .screen("menu")
        .key("Return")
        .screen("game")
        .key("48")
        .event("jump")
        .key("34")
        .event("dash");
}

#[test]
fn the_mouse_alone_remaps_clears_and_leaves() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    let click = |game: &mut Session<'_>, x, y, id: &str| {
        _ = game.point(x, y).xdotool("click 1").wait("ui:click", json!({"id": id}))
    };
    click(&mut game, 480, 259, "menu/options");
    click(game.screen("options-general"), 218, 69, "tab/options-game-keys");
    click(game.screen("options-game-keys"), 456, 264, "jeu/sauter/1");
    bound(game.xdotool("click 3"), "Right click");
    game.wait("app:frame", json!({}));
    click(&mut game, 371, 264, "jeu/sauter/0");
    click(&mut game, 864, 514, "options/back");
    assert_eq!(desktop.read("Settings/keybindings.json")["jeu"]["sauter"], 2);
}
