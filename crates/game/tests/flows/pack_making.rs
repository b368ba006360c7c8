//! A pack's folder that is played while its maker changes it.

use gambade_game::ScreenName;
use gambade_hmi::*;
use serde_json::json;

use crate::maker::{MAGENTA, Maker, png};
use crate::player::Player;

const CYAN: u32 = 0xff00_ffff;

impl Player {
    /// Makes a change to the pack, and waits until the game has written another line of this topic.
    fn after(&mut self, topic: &str, change: impl FnOnce()) -> &mut Self {
        let before = self.traced(topic, "ms").len();
        change();
        self.until_that(|player| player.traced(topic, "ms").len() > before)
    }

    fn reloaded(&mut self, change: impl FnOnce()) -> &mut Self {
        self.after("pack:reloaded", change)
    }

    fn x(&mut self) -> f64 {
        self.wait(1).traced("game:step", "x").last().unwrap().as_f64().unwrap()
    }
}

#[test]
fn a_picture_a_text_and_a_level_change_under_the_player_who_stays_where_they_are() {
    let maker = Maker::new();
    let mut player = Player::in_pack(&maker.folder());
    let x = player.click("menu/play").hold(Key::RIGHT, true).wait(12).hold(Key::RIGHT, false).wait(30).x();
    assert!(player.reloaded(|| _ = maker.write("art/grumpkin.png", png(9, 9, |_| CYAN))).shows(CYAN));

    let opening = json!({"chapters": [{"level": "levels/one.tmj", "opening": vec!["New words"; 200]}]});
    assert_eq!(player.reloaded(|| _ = maker.set(opening)).scene()["banter"]["text"], "New words");

    player.reloaded(|| {
        _ = maker.edit("levels/one.tmj", |level| level["layers"][1]["objects"][1]["type"] = json!("coin"))
    });
    assert!(!player.shows(CYAN) && player.x() == x);
    assert_eq!(player.finish_level().traced("battle:start", "encounter"), [""; 0]);
    let best =
        gambade_content::Replay::open(&player.path("Replays/Packs/three-moons/one-best.json")).unwrap();
    assert!(best.play().is_finished(), "its recording is of the new level");
}

#[test]
fn a_rule_changes_in_the_battle_that_is_open() {
    let stronger = |maker: &Maker| {
        _ = maker.edit("rules/monsters.json", |it| it["enemies"]["grumpkin"]["health"] = json!(77))
    };
    for is_in_a_level in [true, false] {
        let maker = Maker::new();
        let mut player = Player::with(&[], |launch| {
            launch.pack = Some(maker.folder());
            launch.level = is_in_a_level.then(|| "one".into());
            launch.encounter = (!is_in_a_level).then(|| "grumpkin".into());
        });
        player.hold(Key::RIGHT, true).until("battle").hold(Key::RIGHT, false).reloaded(|| stronger(&maker));
        assert_eq!(player.scene()["fighters"][4]["health"], json!([77, 77]));
    }
}

#[test]
fn a_broken_edit_is_named_and_the_last_good_version_stays_until_it_is_mended() {
    let maker = Maker::new();
    let mut player = Player::in_pack(&maker.folder());
    player.click("menu/play").wait(20);
    let edits = [
        ("levels/one.tmj", "{", "one.tmj, line 1"),
        ("art/grumpkin.png", "half", "not a readable PNG"),
        ("rules/monsters.json", "{}", "“grumpkin” does not exist"),
        ("pack.json", r#"{"id": "another", "chapters": "levels/two.tmj"}"#, "id: "),
    ];
    for (name, broken, cause) in edits {
        let good = maker.read(name);
        player.after("app:warning", || _ = maker.write(name, broken));
        assert!(player.game.view().toasts.contains(cause), "{}", player.game.view().toasts);
        assert!(player.tap(&[Key::ESCAPE]).click("pause/map").tap(&[Key::ENTER]).wait(20).shows(MAGENTA));
        assert!(!player.reloaded(|| _ = maker.write(name, good)).game.view().toasts.contains(cause));
    }
}

#[test]
fn chapters_may_come_and_go_under_a_paused_level_a_scene_and_the_map() {
    let maker = Maker::new();
    let set = |chapters| _ = maker.set(json!({"chapters": chapters}));
    set(json!([{"level": "levels/one.tmj", "closing": ["A", "B", "C"]}, "levels/two.tmj"]));
    let mut player = Player::in_pack(&maker.folder());
    player.click("menu/play").finish_level().tap(&[Key::ENTER, Key::ENTER, Key::ENTER]);
    player.reloaded(|| set(json!([{"level": "levels/one.tmj", "closing": ["D"]}, "levels/two.tmj"])));
    assert_eq!(player.page()["lines"][0], "D");

    player
        .tap(&[Key::ENTER, Key::ENTER, Key::ESCAPE])
        .reloaded(|| set(json!(["levels/two.tmj", "levels/one.tmj"])));
    assert_eq!(player.screen(), "pause");
    std::fs::remove_file(maker.path("levels/two.tmj")).unwrap();
    assert_eq!(player.reloaded(|| set(json!(["levels/one.tmj"]))).focus(), "map/one");
}

#[test]
fn the_editor_has_the_packs_themes_and_encounters_and_saves_into_it() {
    let maker = Maker::new();
    maker
        .write("art/dust.png", png(16, 16, |_| CYAN))
        .set(json!({"themes": {"moon": {"name": "Moon", "ground": "art/dust.png"}}}));
    let mut player = Player::with(&[], |launch| {
        launch.pack = Some(maker.folder());
        launch.screen = Some(ScreenName::Editor);
        launch.level = Some("one".into());
    });
    player.click_part("editor/property/theme", gambade_game::ui::Part::Less);
    let pixels = player.game.draw().unwrap();
    assert!(pixels.contains(&CYAN) && pixels.contains(&MAGENTA));
    player.click("editor/sauvegarder").until_traced("pack:reloaded");
    assert_eq!(maker.open().unwrap().adventure.chapters[0].region, "moon");
    assert_eq!(player.traced("app:warning", "text"), [""; 0]);
}

#[test]
fn a_pack_that_is_broken_at_launch_opens_once_it_is_mended() {
    let maker = Maker::new();
    let manifest = maker.read("pack.json");
    maker.write("pack.json", "{");
    let mut player = Player::in_pack(&maker.folder());
    assert!(player.traced("pack:opened", "id").is_empty());
    player.after("pack:opened", || _ = maker.write("pack.json", manifest));
    assert_eq!(player.traced("pack:opened", "id"), ["three-moons"]);
}

#[test]
fn a_level_whose_folder_has_moved_is_not_saved_where_it_was() {
    let maker = Maker::new();
    let mut player = Player::with(&[], |launch| {
        (launch.pack, launch.level) = (Some(maker.folder()), Some(maker.path("levels/one.tmj")));
        launch.screen = Some(ScreenName::Editor);
    });
    std::fs::rename(maker.folder(), maker.folder().with_file_name("moved")).unwrap();
    let warnings = player.click("editor/sauvegarder").traced("app:warning", "text");
    assert!(!maker.folder().exists() && warnings.iter().any(|it| it.as_str().unwrap().contains("was moved")));
}
