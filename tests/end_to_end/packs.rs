//! Packs, from the maker's command line to the player's window.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::desktop::{BINARY, Desktop, Process, sample, until};
use crate::rng::{Rng, effort};
use crate::session::Session;

/// A copy of the sample in `../moons`, beside the user folder.
fn with_a_maker() -> Desktop {
    let desktop = Desktop::new();
    desktop.run(&format!("cp -r {} {}", sample("packs/three-moons"), path(&desktop, "moons")));
    desktop
}

fn path(desktop: &Desktop, name: &str) -> String {
    desktop.home.path().join(name).display().to_string()
}

/// The exit code, and all that is printed.
fn gambade(desktop: &Desktop, line: &str) -> (i32, String) {
    let mut command = desktop.command(&*BINARY);
    let output = command
        .current_dir(desktop.home.path())
        .args(["--user-dir", "user"])
        .args(line.split(' '))
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn succeed(desktop: &Desktop, line: &str) -> String {
    let (code, said) = gambade(desktop, line);
    assert_eq!(code, 0, "{line}: {said}");
    said
}

fn edit_manifest(desktop: &Desktop, change: impl FnOnce(&mut Value)) {
    let mut manifest = desktop.read("../moons/pack.json");
    change(&mut manifest);
    desktop.write("../moons/pack.json", &manifest.to_string());
}

/// Waits until the sample's monster, which alone is magenta, is on this row of the window.
fn see_the_monster(desktop: &Desktop, row: u32) {
    let window = desktop.active_window();
    until("the monster", || desktop.ask_x11(&format!("row {window} {row}")).contains("ff00ff"));
}

fn run_to_the_exit(game: &mut Session<'_>) {
    game.xdotool("keydown Right").screen("finish").xdotool("keyup Right").key("Return");
}

#[test]
fn a_pack_is_built_installed_played_to_its_ending_updated_and_continued() {
    let desktop = with_a_maker();
    desktop.write("Settings/options.json", r#"{"battleSpeed": "instant"}"#);
    succeed(&desktop, "pack build moons moons.zip");
    succeed(&desktop, "pack install moons.zip");
    assert!(succeed(&desktop, "list packs").lines().any(|id| id == "three-moons"));

    let mut game = desktop.start(&["--pack", "three-moons"]);
    game.key("Return").screen("game");
    see_the_monster(&desktop, 600);
    game.xdotool("keydown Right").wait("battle:start", json!({"encounter": "grumpkin"}));
    game.xdotool("keyup Right");
    see_the_monster(&desktop, 450);
    loop {
        let line = game.wait_for("a choice", |line| line["topic"] == "ui:focus" || line["name"] == "game");
        if line["name"] == "game" {
            break;
        }
        game.key("Return");
    }
    run_to_the_exit(&mut game);
    assert_eq!(game.screen("map").focus, "map/two");
    run_to_the_exit(game.key("Return").screen("game"));
    game.screen("story").key("Return").screen("map").key("Escape").screen("menu");

    fs::copy(path(&desktop, "moons/levels/two.tmj"), path(&desktop, "moons/levels/three.tmj")).unwrap();
    edit_manifest(&desktop, |it| {
        it["chapters"].as_array_mut().unwrap().push(json!({"level": "levels/three.tmj"}))
    });
    succeed(&desktop, "pack build moons moons.zip");
    game.drop_file(&path(&desktop, "moons.zip"))
        .ever("pack:installed", json!({"id": "three-moons", "update": true}));
    assert_eq!(game.count("app:warning", json!({})), 0);
    drop(game);

    let mut game = desktop.start(&[]);
    assert_eq!(game.focus, "menu/play", "the adventure has no save");
    game.go_to("menu/packs").key("Return").screen("packs");
    assert_eq!(game.focus, "packs/three-moons/play");
    assert_eq!(game.key("Return").screen("menu").focus, "menu/continue");
    assert_eq!(game.key("Return").screen("map").focus, "map/three");
}

#[test]
fn a_saved_picture_shows_at_once_in_a_game_at_rest() {
    let desktop = with_a_maker();
    fs::copy(sample("levels/plain.png"), path(&desktop, "moons/art/grumpkin.png")).unwrap();
    let mut game = desktop.start(&["--pack", &path(&desktop, "moons")]);
    fs::copy(sample("packs/three-moons/art/grumpkin.png"), path(&desktop, "moons/art/grumpkin.png")).unwrap();
    game.wait("pack:reloaded", json!({"id": "three-moons"}));
    see_the_monster(&desktop, 580);
}

#[test]
fn the_subcommands_work_in_a_pack_and_say_why_they_cannot() {
    let desktop = with_a_maker();
    assert_eq!(succeed(&desktop, "--pack moons list levels"), "one\ntwo\n");
    assert!(succeed(&desktop, "simulate grumpkin --json --pack moons").contains("\"wins\":1000"));
    succeed(&desktop, "--pack moons solve one --replay route.json");
    assert!(succeed(&desktop, "replay route.json --headless").contains("\"finished\":true"));
    succeed(&desktop, "--pack moons check moons moons/levels/one.tmj");

    let refuses = |line, cause| {
        let (code, said) = gambade(&desktop, line);
        assert!(code == 1 && said.contains(cause), "{line}: {said}");
    };
    succeed(&desktop, "check moons/levels/one.tmj");
    succeed(&desktop, "convert moons/levels/one.tmj loose.tmj");
    refuses("check loose.tmj", "“grumpkin” does not exist");
    refuses("--pack lighthose list levels", "Did you mean “lighthouse”?");
    edit_manifest(&desktop, |it| it["chapters"][1]["level"] = json!("levels/twoo.tmj"));
    for line in
        ["check moons", "pack build moons moons.zip", "pack install moons", "--pack moons list levels"]
    {
        refuses(
            line,
            "moons/pack.json, chapters[1].level: the pack has no file “levels/twoo.tmj”. Did you mean",
        );
    }
    assert!(!desktop.file("../moons.zip").exists() && !desktop.file("Packs/three-moons.zip").exists());
}

#[test]
fn a_kill_in_the_middle_of_installing_leaves_the_old_pack_or_the_new_one() {
    let (desktop, mut rng) = (with_a_maker(), Rng(1));
    // It is stored as it is, so that writing takes a good part of the time.
    fs::write(path(&desktop, "moons/art/unused.png"), vec![7; 8 << 20]).unwrap();
    let versions = ["old", "new"].map(|title| {
        edit_manifest(&desktop, |it| it["title"] = json!(title));
        succeed(&desktop, &format!("pack build moons {title}.zip"));
        fs::read(path(&desktop, &format!("{title}.zip"))).unwrap()
    });
    let start = Instant::now();
    succeed(&desktop, "pack install old.zip");
    let (time, installed) = (start.elapsed().as_micros() as usize, desktop.file("Packs/three-moons.zip"));
    for _ in 0..effort(12, 334) {
        fs::write(&installed, &versions[0]).unwrap();
        let mut command = desktop.command(&*BINARY);
        command.current_dir(desktop.home.path()).args(["--user-dir", "user", "pack", "install", "new.zip"]);
        let mut installing = Process(command.stdout(Stdio::null()).spawn().unwrap());
        std::thread::sleep(Duration::from_micros((time / 2 + rng.below(time * 3 / 4)) as u64));
        installing.0.kill().unwrap();
        drop(installing);
        assert!(versions.contains(&fs::read(&installed).unwrap()));
        assert_eq!(succeed(&desktop, "list packs"), "adventure\nlighthouse\nthree-moons\n");
    }
}
