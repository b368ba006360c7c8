//! The editor's dialogs, and that no work is lost through them.

use std::fs;

use gambade_game::ScreenName;
use gambade_game::ui::Part;
use gambade_hmi::*;
use serde_json::Value;

use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::corridor;

const FILE: &str = "Levels/hall.tmj";

fn editing(level: &str) -> Player {
    Player::with(&[(FILE, level)], |launch| {
        (launch.screen, launch.level) = (Some(ScreenName::Editor), Some(launch.folder.0.join(FILE)))
    })
}

/// A new level with one stroke in its sky.
fn painted() -> Player {
    let mut player = Player::on(ScreenName::Editor);
    player.drag((300.0, 100.0), (400.0, 100.0));
    player
}

fn dialog(player: &Player) -> Value {
    assert_translated(player);
    player.page()["list"]["title"].clone()
}

#[test]
fn unsaved_work_asks_before_it_is_dropped_and_saving_then_goes_on() {
    let mut player = painted();
    for button in ["editor/nouveau", "editor/leave"] {
        assert_eq!(dialog(player.click(button)), "Save your changes?");
        player.tap(&[Key::ESCAPE]);
    }
    player.game.ask_to_quit();
    assert!(!player.wait(1).game.window_settings().quit);
    assert!(player.click("editor/save-first").write("Mine").tap(&[Key::ENTER]).game.window_settings().quit);
    assert!(player.path("Levels/Mine.tmj").exists() && player.path("Levels/gambade.png").exists());
}

#[test]
fn a_name_never_leads_out_of_the_folder_and_stays_text() {
    let mut player = painted();
    player.click("editor/sauvegarder").write("../<b>é\"").tap(&[Key::ENTER]);
    assert_eq!(player.file("Levels/__b_é_.tmj")["properties"][2]["value"], "../<b>é\"");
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
    player.until_traced("editor:autosaved");
    let mut player = player.relaunched();
    assert_eq!(dialog(player.click("menu/editor")), "Unsaved work was found");
    assert!(player.click("editor/start-afresh").path("Saves/unsaved-level.before.tmj").exists());
    assert_eq!(
        player.click("editor/ouvrir").page()["list"]["rows"][0]["controls"][0]["text"],
        "unsaved-level.before"
    );
}

#[test]
fn shortcuts_stay_quiet_while_a_field_has_focus() {
    let mut player = Player::on(ScreenName::Editor);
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
    player.click("editor/resoudre").until_traced("editor:solved");
    assert_eq!(player.click("editor/watch").until("editor").traced("game:end", "finished"), [true]);
    assert_eq!(player.click("editor/leave").screen(), "menu");
}

/// The middle of a cell of a new level, in pixels of the canvas.
fn cell(column: u8, row: u8) -> (f32, f32) {
    (f32::from(column) * 16.0 + 80.0, f32::from(row) * 16.0 - 36.0)
}

fn put<'a>(player: &'a mut Player, class: &str, column: u8, row: u8) -> &'a mut Player {
    player.click(&format!("editor/palette/{class}")).drag(cell(column, row), cell(column, row))
}

fn saved(player: &mut Player) -> Value {
    player.click("editor/sauvegarderSous").write("Mine").tap(&[Key::ENTER]).file("Levels/Mine.tmj")
}

#[test]
fn a_link_or_a_paste_that_waits_is_given_up_by_a_resize_or_another_tool() {
    let mut player = Player::on(ScreenName::Editor);
    put(put(&mut player, "door", 14, 18), "switch", 25, 18).click("editor/property/door");
    player.click("editor/redimensionner").write("22 x 23").tap(&[Key::ENTER]).click("editor/selection");
    assert_eq!(player.drag(cell(14, 18), cell(14, 18)).page()["title"], "Door");
    player.click("editor/supprimer").click("editor/gomme").drag(cell(3, 20), cell(3, 20));
    assert_eq!(saved(&mut player)["layers"][2]["data"][20 * 22 + 3], 0);
}

#[test]
fn the_eraser_takes_one_thing_at_a_time_from_whichever_layer_shows() {
    let mut player = Player::on(ScreenName::Editor);
    put(put(&mut player, "coin", 12, 20), "bush", 10, 18).click("editor/gomme");
    [(12, 20), (14, 20), (10, 18)].into_iter().for_each(|(x, y)| _ = player.drag(cell(x, y), cell(x, y)));
    let layers = saved(&mut player)["layers"].clone();
    assert_eq!(
        [
            &layers[2]["data"][20 * 60 + 12],
            &layers[2]["data"][20 * 60 + 14],
            &layers[1]["data"][18 * 60 + 10]
        ],
        [1, 0, 0]
    );
    assert_eq!(layers[3]["objects"].as_array().unwrap().len(), 2);
}

#[test]
fn a_switch_that_is_pasted_into_another_level_opens_none_of_its_doors() {
    let mut player = Player::on(ScreenName::Editor);
    put(put(&mut player, "door", 14, 18), "switch", 12, 18)
        .click("editor/property/door")
        .drag(cell(14, 18), cell(14, 18));
    assert!(player.page().to_string().contains("Problems: 0"));
    let shortcut = |player: &mut Player, letter| {
        let modifiers = Modifiers { ctrl: true, ..Modifiers::default() };
        for pressed in [true, false] {
            player.send(InputEvent::Key(KeyStroke {
                key: Key(letter),
                scancode: 0,
                pressed,
                repeat: false,
                modifiers,
            }));
        }
    };
    shortcut(&mut player, b'C');
    shortcut(put(player.click("editor/nouveau").click("editor/discard"), "door", 14, 18), b'V');
    assert!(player.drag(cell(10, 18), cell(10, 18)).page().to_string().contains("Problems: 1"));
}

#[test]
fn space_presses_no_button_and_a_platform_cannot_be_made_too_fast() {
    let mut player = Player::on(ScreenName::Editor);
    assert_eq!(player.tap(&[Key::SPACE]).traced("ui:action", "id"), [""; 0]);
    put(&mut player, "platform", 12, 10);
    (0..3).for_each(|_| _ = player.click_part("editor/property/seconds", Part::Less));
    (0..20).for_each(|_| _ = player.click_part("editor/property/dx", Part::More));
    assert!(
        player.page().to_string().contains("Problems: 0") && player.game.view().toasts.contains("faster")
    );
}

#[test]
fn every_class_of_object_has_a_name_an_icon_and_a_picture_on_the_map() {
    for class in gambade_content::Class::all() {
        let mut player = Player::on(ScreenName::Editor);
        let picture = |player: &mut Player| {
            let away = gambade_game::ui::UiEvent::Canvas(gambade_game::ui::CanvasEvent::Left);
            player
                .click("editor/selection")
                .drag(cell(25, 5), cell(25, 5))
                .handle(away)
                .game
                .draw()
                .unwrap()
                .to_vec()
        };
        let before = picture(&mut player);
        assert_translated(put(&mut player, class.name, 12, 12));
        if class.name == "path" {
            player.drag(cell(15, 12), cell(15, 12));
        }
        assert!(picture(&mut player) != before, "{}", class.name);
        let swatch = format!("editor/palette/{}", class.name).into();
        let icon = &player.game.current_view().screen.page.control(&swatch).unwrap().icon;
        assert!(player.game.gallery().picture(icon).is_some_and(|it| it.width > 0));
    }
}
