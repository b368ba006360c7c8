//! The campaign editor, the report and the editor's offers.

use std::fs;

use gambade_game::ScreenName;
use gambade_hmi::*;
use serde_json::{Value, json};

use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::corridor;

fn with_a_campaign(language: &str) -> Player {
    let mut player = Player::with(&[], |launch| {
        launch.screen = Some(ScreenName::Editor);
        launch.language = Some(language.into());
    });
    answer(player.click("editor/campaigns").click("campaigns/new"), "Été à Noël").until("campaign");
    player
}

fn answer<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    assert_translated(player);
    player.write(text).tap(&[Key::ENTER]);
    assert_translated(player);
    player
}

fn chapters(player: &Player) -> Value {
    player.file("Packs/ete-a-noel/pack.json")["chapters"].clone()
}

fn editing(name: &str, level: &str) -> Player {
    Player::with(&[(name, level)], |launch| {
        launch.screen = Some(ScreenName::Editor);
        launch.level = Some(launch.folder.0.join(name));
    })
}

#[test]
fn chapters_are_added_ordered_and_removed_and_each_step_is_on_disk_and_can_be_undone() {
    for language in ["en", "fr"] {
        let mut player = with_a_campaign(language);
        fs::create_dir_all(player.path("Levels")).unwrap();
        fs::write(player.path("Levels/hall.tmj"), corridor(10, false)).unwrap();
        assert_translated(player.click("campaign/add-chapter").tap(&[Key::DOWN, Key::ENTER]));
        answer(player.click("campaign/opening").click("campaign/add-line"), "Hello");
        assert_translated(player.click("campaign/line/1/speaker"));
        player
            .click("campaign/choice/mage")
            .tap(&[Key::ESCAPE, Key::ESCAPE])
            .click("campaign/chapter/2/earlier");
        let hall = json!({"level": "levels/hall.tmj", "opening": [{"text": "Hello", "speaker": "mage"}]});
        assert_eq!(chapters(&player)[0], hall);
        player.click("campaign/chapter/2/remove").click("campaign/chapter/1/remove");
        assert_eq!(chapters(&player), json!([hall]));
        player.click("campaign/undo").click("campaign/undo").click("campaign/redo");
        assert_eq!((chapters(&player)[0].clone(), chapters(&player).as_array().unwrap().len()), (hall, 2));
        assert_translated(player.click("campaign/spots"));
    }
}

#[test]
fn a_later_chapter_is_played_with_no_save_touched_and_leads_back_to_the_editor() {
    let mut player = with_a_campaign("en");
    answer(player.click("campaign/add-chapter").click("campaign/new-level"), "Two")
        .click("campaign/play")
        .until("game");
    player.hold(Key::RIGHT, true).until("finish").hold(Key::RIGHT, false).wait(100).click("finish/continue");
    player.until("story").click("story/next").click("pause/editor").until("campaign-chapter");
    player
        .click("campaign/play")
        .until("game")
        .tap(&[Key::ESCAPE])
        .click("pause/editor")
        .until("campaign-chapter");
    assert_eq!(player.traced("game:saved", "slot"), [] as [Value; 0]);
}

fn undo(player: &mut Player) -> &mut Player {
    let modifiers = Modifiers { ctrl: true, ..Modifiers::default() };
    let stroke =
        |pressed| KeyStroke { key: Key::letter('z'), scancode: 0, pressed, repeat: false, modifiers };
    player.send(InputEvent::Key(stroke(true))).send(InputEvent::Key(stroke(false)))
}

#[test]
fn a_removal_can_be_undone_after_the_game_has_been_closed() {
    let mut player = with_a_campaign("en");
    answer(player.click("campaign/add-encounter"), "Imps").tap(&[Key::ESCAPE]);
    assert_eq!(player.focus(), "campaign/add-encounter");
    player.click("campaign/encounter/imps/remove");
    let mut player = player.relaunched();
    player
        .click("menu/editor")
        .click("editor/campaigns")
        .click("campaigns/open/ete-a-noel")
        .until("campaign");
    let rules = player.click("campaign/undo").file("Packs/ete-a-noel/rules/battles.json");
    assert_eq!(rules["encounters"]["imps"]["name"], "Imps");
}

#[test]
fn a_number_is_typed_and_kept_within_its_range() {
    let mut player = with_a_campaign("fr");
    player.click("campaign/chapter/1");
    for (typed, kept) in [("12", 12), ("500", 99)] {
        answer(player.click("campaign/party-level"), typed);
        assert_eq!(chapters(&player)[0]["party_level"], kept);
    }
}

#[test]
fn a_move_on_the_map_is_undone_there_and_no_earlier_step_is() {
    let mut player = with_a_campaign("en");
    answer(player.click("campaign/author"), "Me").click("campaign/spots").until("campaign-map");
    player.drag((300.0, 100.0), (300.0, 100.0)).drag((400.0, 100.0), (400.0, 100.0));
    assert_eq!(chapters(undo(&mut player))[0]["spot"], json!([300, 100]));
    let manifest = undo(undo(&mut player)).file("Packs/ete-a-noel/pack.json");
    assert_eq!((&manifest["chapters"][0]["spot"], &manifest["author"]), (&Value::Null, &json!("Me")));
}

#[test]
fn a_level_that_is_made_after_a_campaign_is_saved_outside_it() {
    let mut player = with_a_campaign("en");
    player.tap(&[Key::ESCAPE, Key::ESCAPE]).click("menu/editor").drag((300.0, 100.0), (400.0, 100.0));
    assert!(answer(player.click("editor/sauvegarder"), "Solo").path("Levels/Solo.tmj").exists());
}

#[test]
fn a_chapter_that_is_recovered_comes_back_with_its_campaign() {
    let mut player = with_a_campaign("en");
    player.click("campaign/chapter/1").click("campaign/edit-level").until("editor");
    player.drag((300.0, 100.0), (400.0, 100.0)).until_traced("editor:autosaved");
    let mut player = player.relaunched();
    player.click("menu/editor").click("editor/recover").until_traced("pack:opened");
    assert_eq!(player.traced("pack:opened", "id").last().unwrap(), "ete-a-noel");
}

#[test]
fn an_encounter_has_worse_odds_for_each_monster_that_joins_it() {
    let mut player = with_a_campaign("fr");
    answer(player.click("campaign/add-encounter"), "Slime");
    let odds =
        |player: &Player| player.traced("campaign:checked", "win_rates").last().unwrap()[0].as_f64().unwrap();
    assert_eq!(odds(&player), 1.0);
    assert_translated(player.click("campaign/add-enemy"));
    player.click("campaign/choice/thorn-king");
    assert_eq!(odds(&player), 0.0);
    assert_eq!(
        player.file("Packs/ete-a-noel/rules/battles.json")["encounters"]["slime-2"]["enemies"],
        json!(["slime", "thorn-king"])
    );
    assert_eq!(player.click("campaign/undo").click("campaign/undo").screen(), "campaign");
}

#[test]
fn the_report_leads_to_each_fault_and_shows_the_way_to_each_prize() {
    let level = include_str!("../../../../tests/samples/faults/traps/one-key-two-doors.tmj");
    let mut player = editing("doors.tmj", level);
    player.click("editor/resoudre").until_traced("editor:solved").click("editor/report");
    assert!(
        player.page().to_string().contains("Dead end: no way found to the exit once a key opens the door")
    );
    player
        .click("editor/finding/0")
        .click("editor/report")
        .click("editor/way/0")
        .until("game")
        .until("editor");
    assert!(player.traced("game:event", "name").contains(&json!("key")));
}

#[test]
fn a_map_in_which_nothing_collides_is_offered_a_layer() {
    let mut player = editing("hall.tmj", &corridor(10, false).replace("terrain", "Ground"));
    assert_eq!(player.wait(1).page()["list"]["title"], "Nothing collides");
    player.tap(&[Key::ESCAPE]).click("editor/problems").click("editor/problem/0");
    player.tap(&[Key::ENTER]).click("editor/testRapide").hold(Key::RIGHT, true).until("editor");
    assert_eq!(player.traced("game:end", "finished"), [true]);
}

#[test]
fn a_level_that_another_program_saves_is_offered_again_once() {
    let mut player = editing("hall.tmj", &corridor(10, false));
    let is_asked = |player: &Player| player.page()["list"]["title"] == "The file has changed";
    player.wait(2);
    fs::write(player.path("hall.tmj"), corridor(12, false)).unwrap();
    player.until_that(is_asked).click("editor/reload");
    let width = player.file("hall.tmj")["width"].clone();
    assert!(player.page().to_string().contains(&format!("{width} × ")));
    assert!(!is_asked(player.click("editor/sauvegarder").wait(60)));
    player.click_part("editor/property/theme", gambade_game::ui::Part::More);
    fs::write(player.path("hall.tmj"), corridor(14, false)).unwrap();
    assert_eq!(player.until_that(is_asked).focus(), "editor/keep-mine");
}
