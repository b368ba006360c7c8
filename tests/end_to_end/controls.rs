//! The window's real controls: text fields, the file dialog, dropped files, sliders and scrolling.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::desktop::{Desktop, Process, sample};
use crate::session::Session;

#[track_caller]
fn field_says<'a, 'b>(game: &'a mut Session<'b>, text: &str) -> &'a mut Session<'b> {
    game.wait("ui:focus", json!({"id": "editor/field", "text": text}));
    game
}

#[test]
fn a_field_selects_undoes_and_shares_the_desktops_clipboard() {
    let desktop = Desktop::new();
    let mut copy = Process(
        desktop
            .command("xclip")
            .args(["-quiet", "-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    copy.0.stdin.take().unwrap().write_all("迷路 <b>".as_bytes()).unwrap();
    let mut game = desktop.start(&["--screen", "editor"]);
    // No key is lost, though they all come before the field is drawn.
    field_says(game.key("--delay 0 F2 O n e space"), "One ");
    field_says(game.key("ctrl+v"), "One 迷路 <b>");
    field_says(game.key("ctrl+z"), "One ");
    field_says(game.key("Home shift+Right shift+Right ctrl+x"), "e ");
    assert_eq!(desktop.run("xclip -o -selection clipboard"), "On");
    game.key("Return").wait("ui:focus", json!({"id": "editor/nouveau"}));
    assert_eq!(game.count("editor:action", json!({})), 1);
}

#[test]
fn a_field_composes_accents() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "editor"]);
    // The first synthetic key gives the server its test keyboard, which the layout must be set on.
    field_says(game.key("F2"), "");
    desktop.run("setxkbmap fr");
    // X key codes of the places where a US keyboard has [ and E.
    field_says(game.key("34 26"), "ê").ever("input:keyboard:text", json!({"text": "ê"}));
}

#[test]
fn a_sign_is_written_on_several_lines_and_a_script_of_that_does_the_same() {
    let write = |game: &mut Session<'_>| {
        game.point(109, 381).xdotool("click 1").wait("ui:click", json!({"id": "editor/palette/sign"}));
        game.point(480, 200).xdotool("click 1").wait("input:mouse:button", json!({"pressed": false}));
        game.wait("app:frame", json!({}));
        game.walk_to("editor/property/text", |game| game.key("Tab"));
        field_says(game.key("Return"), "");
        field_says(game.key("O n e shift+Return T w x BackSpace o"), "One\nTwo").key("Return");
    };
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "editor"]);
    write(&mut game);
    let written = json!({"id": "editor/property/text", "text": "One Two"});
    game.wait("ui:focus", written.clone());
    let trace: String = game.seen.iter().map(|line| format!("{line}\n")).collect();

    let desktop = Desktop::new();
    desktop.write("trace.jsonl", &trace);
    let script = desktop.file("trace.jsonl");
    desktop.start(&["--screen", "editor", "--script", script.to_str().unwrap()]).wait("ui:focus", written);
}

#[test]
fn the_file_dialog_saves_a_level_under_a_typed_name_and_opens_it() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "editor"]);
    let browse = |game: &mut Session<'_>| {
        game.walk_to("editor/browse", |game| game.key("shift+Tab")).key("Return");
        game.wait("ui:action", json!({"id": "editor/browse"}));
        game.wait("app:frame", json!({}));
    };
    browse(field_says(game.key("ctrl+shift+s"), ""));
    // Qt's own dialog: its name field, then its Save button.
    game.point(480, 377).xdotool("click 1").key("ctrl+a").xdotool("type cave");
    let file = game.point(589, 402).xdotool("click 1").wait("editor:saved", json!({}))["file"].clone();
    assert_eq!(file, desktop.file("Levels/cave.tmj").to_str().unwrap());
    game.key("ctrl+o").wait("ui:focus", json!({"text": "cave"}));
    browse(&mut game);
    game.key("Escape").wait("ui:focus", json!({"id": "editor/nouveau"}));
    game.key("ctrl+o").wait("ui:focus", json!({"text": "cave"}));
    browse(&mut game);
    // Its list fills in the background.
    game.point(400, 205)
        .xdotool("sleep 1 click 1")
        .point(589, 402)
        .xdotool("click 1")
        .wait("editor:opened", json!({"file": file}));
}

#[test]
fn a_level_that_is_dropped_on_the_window_is_played() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.drop_file(&sample("levels/flat.tmj")).ever("ui:screen", json!({"name": "game"}));
}

#[test]
fn a_slider_follows_a_drag() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-comfort"]);
    game.point(500, 120).xdotool("mousedown 1").point(400, 120).point(100, 120).xdotool("mouseup 1");
    game.wait("ui:focus", json!({"text": "Music 0%"}));
    // The next tab's rows take these controls over, which must set nothing.
    game.key("Prior").screen("options-assists").key("Prior").screen("options-controls");
    assert_eq!(desktop.read("Settings/options.json"), json!({"version": 1, "musicVolume": 0}));
}

/// The control that is in the first row of the list now.
fn first_row(game: &mut Session<'_>) -> Value {
    game.wait("app:frame", json!({}));
    game.point(330, 118).wait("ui:hover", json!({}))["id"].clone()
}

#[test]
fn a_list_scrolls_by_the_distance_of_a_touchpad_and_by_its_bar() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "options-editor-keys", "--script", "-"]);
    let mut send = |line: Value| writeln!(game.game.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    send(json!({"topic": "input:mouse:move", "x": 100, "y": 300}));
    // Half a notch in all, which is one row.
    (0..10).for_each(|_| send(json!({"topic": "input:mouse:wheel", "delta": -0.05})));
    (0..10).for_each(|_| _ = game.wait("input:mouse:wheel", json!({})));
    assert_eq!(first_row(&mut game), "editeur/annuler/0");

    game.point(654, 160).xdotool("mousedown 1").point(654, 300).point(654, 530).xdotool("mouseup 1");
    game.wait("input:mouse:button", json!({"pressed": false}));
    assert_eq!(game.point(400, 455).wait("ui:hover", json!({}))["id"], "options/reset");
}
