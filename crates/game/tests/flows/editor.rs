//! The editor's dialogs, and that no work is lost through them.

use std::fs;
use std::time::Duration;

use gambade_game::Screen;
use gambade_hmi::*;
use serde_json::Value;

use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::corridor;

const FILE: &str = "Levels/hall.tmj";

fn editing(level: &str) -> Player {
    Player::with(&[(FILE, level)], |launch| {
        (launch.screen, launch.level) = (Some(Screen::Editor), Some(launch.folder.0.join(FILE)))
    })
}

/// A new level with one stroke in its sky.
fn painted() -> Player {
    let mut player = Player::on(Screen::Editor);
    player.drag((300.0, 100.0), (400.0, 100.0));
    player
}

fn dialog(player: &Player) -> Value {
    assert_translated(player);
    player.page()["list"]["title"].clone()
}

/// Lets the game's threads work until it traces this topic.
fn await_topic(player: &mut Player, topic: &str) {
    while player.wait(10).traced(topic, "ms").is_empty() {
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn unsaved_work_asks_before_it_is_dropped_and_saving_then_goes_on() {
    let mut player = painted();
    for button in ["editor/nouveau", "editor/leave"] {
        assert_eq!(dialog(player.click(button)), "Save your changes?");
        player.tap(&[Key::ESCAPE]);
    }
    player.game.ask_to_quit();
    assert!(!player.wait(1).game.wishes().quit);
    assert!(player.click("editor/save-first").write("Mine").tap(&[Key::ENTER]).game.wishes().quit);
    assert!(player.path("Levels/Mine.tmj").exists() && player.path("Levels/gambade.png").exists());
}

#[test]
fn a_name_never_leads_out_of_the_folder_and_stays_text() {
    let mut player = painted();
    player.click("editor/sauvegarder").write("../<b>é\"").tap(&[Key::ENTER]);
    assert_eq!(player.file("Levels/__b_é_.tmj")["properties"][1]["value"], "../<b>é\"");
}

#[test]
fn a_file_changed_on_disk_or_a_taken_name_is_noticed_before_it_is_overwritten() {
    let (mut player, theirs) = (editing(&corridor(10, false)), corridor(12, false));
    fs::write(player.path(FILE), &theirs).unwrap();
    assert_eq!(dialog(player.click("editor/sauvegarder")), "The file has changed");
    assert_eq!(dialog(player.click("editor/other-name").tap(&[Key::ENTER])), "That name is taken");
    assert_eq!(fs::read_to_string(player.path(FILE)).unwrap(), theirs);
    assert_ne!(fs::read_to_string(player.click("editor/overwrite").path(FILE)).unwrap(), theirs);
}

#[test]
fn work_that_is_set_aside_after_a_kill_is_kept() {
    let mut player = painted();
    await_topic(&mut player, "editor:autosaved");
    let mut player = player.relaunched();
    assert_eq!(dialog(player.click("menu/editor")), "Unsaved work was found");
    assert!(player.click("editor/start-afresh").path("Saves/unsaved-level.before.tmj").exists());
}

#[test]
fn shortcuts_stay_quiet_while_a_field_has_focus() {
    let mut player = Player::on(Screen::Editor);
    player.click("editor/renommer").tap(&[Key(80), Key(69)]);
    assert_eq!(
        (player.screen(), player.traced("editor:action", "name")),
        ("editor", vec!["renommer".into()])
    );
}

#[test]
fn a_problem_is_listed_and_leads_to_its_object() {
    let mut player = editing(&corridor(10, true).replace("slimes", "slims"));
    assert_eq!(dialog(player.click("editor/problems")), "Problems");
    assert!(player.page()["list"]["rows"][0].to_string().contains("slims"));
    assert_translated(player.tap(&[Key::ENTER]));
    assert!(player.click("editor/property/encounter").page().to_string().contains("Problems: 0"));
}

#[test]
fn a_found_route_can_be_watched_to_the_exit_and_leaves_the_document_alone() {
    let mut player = editing(&corridor(10, true));
    await_topic(player.click("editor/resoudre"), "editor:solved");
    assert_eq!(player.click("editor/watch").until("editor").traced("game:end", "finished"), [true]);
    assert_eq!(player.click("editor/leave").screen(), "menu");
}
