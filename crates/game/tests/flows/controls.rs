//! What the window's real controls send: text, sliders, wheels, chosen and dropped files.

use std::fs;

use gambade_game::ui::{CanvasEvent, Part, UiEvent};
use gambade_game::view::Scene;
use gambade_game::{ScreenName, Tab};
use gambade_hmi::*;
use serde_json::json;

use crate::keeping::sample;
use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::corridor;

#[test]
fn a_slider_goes_to_the_stop_that_it_is_dragged_to() {
    let mut player = Player::on(ScreenName::Options(Tab::Comfort));
    assert_eq!(player.click_part("options/music", Part::Stop(3)).game.sounds().music_volume, 30);
    assert_eq!(
        player.click_part("options/music", Part::Stop(99)).file("Settings/options.json")["musicVolume"],
        30
    );
}

#[test]
fn the_zoom_follows_the_distance_of_a_touchpad() {
    let mut player = Player::on(ScreenName::Editor);
    let mut zoom_after = |tenths| {
        (0..tenths).for_each(|_| _ = player.handle(UiEvent::Canvas(CanvasEvent::Wheel(-0.1))));
        player.scene()["status"].as_str().unwrap().rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!([5, 5, 9, 1].map(&mut zoom_after), ["100%", "50%", "50%", "25%"]);
}

#[test]
fn a_sign_takes_several_lines_and_only_a_plain_enter_accepts_it() {
    let mut player = Player::on(ScreenName::Editor);
    player.click("editor/palette/sign").drag((300.0, 100.0), (300.0, 100.0)).click("editor/property/text");
    let modifiers = Modifiers { shift: true, ..Modifiers::default() };
    for pressed in [true, false] {
        player.send(InputEvent::Key(KeyStroke {
            key: Key::ENTER,
            scancode: 0,
            pressed,
            repeat: false,
            modifiers,
        }));
    }
    assert_eq!(
        player.write("One\nTwo").tap(&[Key::UP, Key::SPACE]).hover("editor/cancel").page()["focus"],
        "editor/field"
    );
    player.tap(&[Key::ENTER]).click("editor/sauvegarder").write("Mine").tap(&[Key::ENTER]);
    assert!(fs::read_to_string(player.path("Levels/Mine.tmj")).unwrap().contains(r#""One\nTwo""#));
}

#[test]
fn a_refused_text_stays_in_its_field_with_the_reason() {
    let mut player = Player::on(ScreenName::Editor);
    let page = player.click("editor/redimensionner").write("wide").tap(&[Key::ENTER]).page();
    assert!(page["status"].as_str().unwrap().contains("two whole numbers"));
    assert_eq!(page["list"]["rows"][0]["controls"][0]["text"], "wide");
}

#[test]
fn the_file_dialog_saves_and_opens_anywhere_and_a_pad_can_close_it() {
    let mut player = Player::on(ScreenName::Editor);
    let is_browsing = |player: &Player| {
        player
            .game
            .current_view()
            .dialog
            .as_ref()
            .is_some_and(|dialog| matches!(dialog.scene, Scene::Files(_)))
    };
    assert!(is_browsing(player.click("editor/sauvegarderSous").click("editor/browse").tap(&[Key::ESCAPE])));
    let path = player.path("far/away v1.2");
    player
        .handle(UiEvent::FileChosen(path))
        .click("editor/nouveau")
        .click("editor/ouvrir")
        .click("editor/browse");
    let path = player.path("far/away v1.2.tmj");
    assert!(
        player.handle(UiEvent::FileChosen(path)).scene()["status"]
            .as_str()
            .unwrap()
            .starts_with("away v1.2.tmj")
    );
    player.plug(0, PadFamily::Xbox).click("editor/ouvrir").click("editor/browse");
    assert!(!is_browsing(player.push(0, &[PadButton::B])));
}

#[test]
fn a_dropped_level_is_played_a_dropped_replay_is_watched_and_the_adventure_is_saved_first() {
    let mut player = Player::with(&[("hall.json", &corridor(4, false)), ("bad.tmj", "{")], |_| {});
    let [level, bad] = ["hall.json", "bad.tmj"].map(|name| UiEvent::FileDropped(player.path(name)));
    player.click("menu/play").wait(10).handle(bad);
    assert!(
        player.game.view().toasts.contains("bad.tmj")
            && player.traced("ui:screen", "name") == ["menu", "game"]
    );
    assert_eq!(player.handle(level).wait(1).scene()["tally"], "hall");
    assert_eq!(player.file("Saves/slot-1.json")["attempt"]["replay"]["steps"], 10);
    player.handle(UiEvent::FileDropped(sample("../../../assets/replays/meadow.json"))).until("finish");
    assert_eq!(player.traced("game:end", "finished"), [true]);
}

#[test]
fn a_file_dropped_on_the_editor_loses_no_work() {
    let mut player =
        Player::with(&[("hall.tmj", &corridor(4, false))], |launch| launch.screen = Some(ScreenName::Editor));
    player.drag((300.0, 100.0), (400.0, 100.0));
    player
        .handle(UiEvent::FileDropped(sample("../../../assets/replays/meadow.json")))
        .until("finish")
        .click("finish/menu");
    let level = UiEvent::FileDropped(player.path("hall.tmj"));
    assert_eq!(player.handle(level).page()["list"]["title"], "Save your changes?");
    assert!(player.click("editor/discard").scene()["status"].as_str().unwrap().starts_with("hall.tmj"));
}

#[test]
fn a_name_is_one_line() {
    let mut player =
        Player::with(&[], |launch| launch.level = Some(sample("text/name-with-line-breaks.tmj")));
    let page = player.hold(Key::RIGHT, true).until("finish").page();
    assert!(!page["lines"][0].as_str().unwrap().contains(['\n', '\r']));
}

#[test]
fn the_party_screen_lists_every_spell_of_each_hero() {
    let rules = gambade_content::Rulebook::built_in().rules;
    let mut player = Player::with(&[], |launch| launch.level = Some("throne".into()));
    assert_translated(player.tap(&[Key::ESCAPE]).click("pause/party"));
    let Scene::Party(cards) = &player.game.current_view().screen.scene else { panic!() };
    let spells: usize =
        rules.creatures.iter().take(4).map(|hero| hero.spells.len() + ["special", "talent"].len()).sum();
    assert_eq!(cards.iter().map(|card| card.skills.len()).sum::<usize>(), spells);
}

#[test]
fn the_first_language_comes_from_the_whole_list_of_preferences() {
    let player = Player::with(&[], |launch| {
        launch.system_locale = "br-FR".into();
        launch.other_system_locales = vec!["fr-FR".into(), "en".into()];
    });
    assert_eq!(player.page()["rows"][0]["controls"][0]["text"], json!("Jouer"));
}

#[test]
fn a_page_is_built_again_only_when_it_changes() {
    let mut player = Player::on(ScreenName::Game);
    let page = player.wait(1).game.current_view().screen.page.clone();
    assert!(std::rc::Rc::ptr_eq(&page, &player.wait(30).game.current_view().screen.page));
}

#[test]
fn f11_switches_full_screen_in_a_text_field_but_is_bound_in_a_capture() {
    let (mut player, f11) = (Player::on(ScreenName::Editor), [Key(122)]);
    assert!(player.click("editor/renommer").tap(&f11).game.window_settings().full_screen);
    let mut player = Player::on(ScreenName::Options(Tab::GameKeys));
    assert!(!player.click("jeu/sauter/0").tap(&f11).game.window_settings().full_screen);
    assert_eq!(player.file("Settings/keybindings.json")["jeu"]["sauter"], 122);
}
