//! Moving through the menus, and remapping in them.

use std::collections::BTreeSet;

use gambade_game::ui::UiEvent;
use gambade_game::{Pace, ScreenName, Tab};
use gambade_hmi::*;
use serde_json::Value;

use crate::player::{Player, plain};

fn strings(value: &Value, found: &mut Vec<String>) {
    match value {
        Value::String(text) => found.push(text.clone()),
        Value::Array(items) => items.iter().for_each(|item| strings(item, found)),
        Value::Object(fields) => fields.values().for_each(|field| strings(field, found)),
        _ => {}
    }
}

/// A message that is missing shows as its id.
pub fn assert_translated(player: &Player) {
    let mut texts = Vec::new();
    [player.page(), player.scene()].iter().for_each(|part| strings(part, &mut texts));
    let is_id = |text: &&String| {
        text.contains('-') && text.starts_with(char::is_lowercase) && !text.contains(['/', ' ', ':'])
    };
    assert_eq!(texts.iter().find(is_id), None, "on {}", player.screen());
}

#[test]
fn every_control_of_every_screen_is_translated_and_within_reach_of_tab() {
    for (&screen, language) in ScreenName::FIRST.iter().flat_map(|screen| [(screen, "en"), (screen, "fr")]) {
        let mut player = Player::with(&[], |launch| {
            (launch.screen, launch.language) = (Some(screen), Some(language.into()))
        });
        let (mut focused, mut shown) = (BTreeSet::new(), BTreeSet::new());
        loop {
            assert_translated(player.tap(&[Key::TAB]));
            let page = player.page();
            let rows = page["rows"].as_array().unwrap().iter().chain([&page["tabs"]]);
            shown.extend(
                rows.flat_map(|row| row["controls"].as_array().unwrap())
                    .map(|control| control["id"].to_string()),
            );
            if !focused.insert(page["focus"].to_string()) {
                break;
            }
        }
        assert!(shown.is_subset(&focused), "{screen:?}");
    }
}

#[test]
fn every_key_and_pad_control_has_a_label() {
    let player = Player::on(ScreenName::Menu);
    let keys = (0..=255).map(|code| Layout::default().label(Key(code)));
    let pads = PadControl::NAMED.map(|(control, _)| control.label(PadFamily::Nintendo));
    assert_eq!(keys.chain(pads).find(|label| !player.game.translations().has(&label.id)), None);
}

#[test]
fn a_menu_rests_unless_a_direction_is_held() {
    let mut player = Player::on(ScreenName::Menu);
    assert_eq!(player.pace, Pace::Resting);
    assert!(player.game.draw().is_some() && player.game.draw().is_none());
    assert!(matches!(player.hold(Key::DOWN, true).pace, Pace::Until(_)));
    assert_eq!(player.wait(25).traced("ui:focus", "id").len(), 3);
    assert_eq!(player.hold(Key::DOWN, false).pace, Pace::Resting);
}

#[test]
fn a_joystick_with_no_bumpers_reaches_every_tab() {
    let mut player = Player::on(ScreenName::Options(Tab::General));
    player
        .plug(0, PadFamily::Joystick)
        .push(0, &[PadButton::UP, PadButton::RIGHT, PadButton::RIGHT, PadButton::A]);
    assert_eq!(
        (player.screen(), &player.page()["focus"]),
        ("options-editor-keys", &"editeur/sauvegarder/0".into())
    );
    assert!(plain(&player.page()["hints"]).starts_with("[Button\u{a0}1] Change"));
}

#[test]
fn a_captured_press_does_not_navigate_and_the_screen_says_what_moved() {
    let mut player = Player::on(ScreenName::Options(Tab::GameKeys));
    let page = player.tap(&[Key::SPACE, Key::DOWN]).page();
    assert_eq!(page["focus"], "jeu/gauche/0");
    assert_eq!(page["status"], "Left is now on Down, and Aim down has moved to Left.");
}

#[test]
fn a_refusal_gives_its_reason() {
    let status = |tab, keys: &[Key]| {
        let mut player = Player::on(ScreenName::Options(tab));
        assert!(!player.tap(keys).path("Settings/keybindings.json").exists());
        player.page()["status"].as_str().unwrap().to_owned()
    };
    assert!(status(Tab::GameKeys, &[Key::ENTER, Key::ENTER]).starts_with("Enter is reserved"));
    assert!(
        status(Tab::GameKeys, &[Key::RIGHT, Key::ENTER, Key::SPACE])
            .starts_with("Space is the only binding of Jump")
    );
    assert!(status(Tab::GameKeys, &[Key::DELETE]).starts_with("Left must keep"));
    assert!(status(Tab::Gamepad, &[Key::ENTER]).starts_with("Plug in a gamepad"));
}

#[test]
fn a_capture_counts_down_from_five() {
    let mut player = Player::on(ScreenName::Options(Tab::GameKeys));
    player.tap(&[Key::ENTER]);
    let shown = [0; 6].map(|_| (player.page()["capture"]["seconds"].as_u64(), player.wait(60)).0);
    assert_eq!(shown, [Some(5), Some(4), Some(3), Some(2), Some(1), None]);
    assert_eq!(player.traced("ui:capture", "result"), ["started", "cancelled"]);
}

#[test]
fn a_preset_replaces_the_keys_and_reset_brings_them_back() {
    let mut player = Player::on(ScreenName::Options(Tab::GameKeys));
    assert_eq!(player.click("options/preset/letters").file("Settings/keybindings.json")["jeu"]["haut"], 87);
    assert_eq!(player.click("options/reset").file("Settings/keybindings.json")["jeu"]["haut"], 38);
}

#[test]
fn a_long_list_of_languages_is_whole_and_a_click_beside_it_closes_it() {
    let names = ["aa", "bg", "cs", "da", "de", "it", "nl", "pl"].map(|tag| format!("locales/{tag}/a.ftl"));
    let files = names.each_ref().map(|name| (name.as_str(), "options-title = Mine"));
    let mut player = Player::with(&files, |launch| launch.screen = Some(ScreenName::Options(Tab::General)));
    assert_eq!(player.click("options/language").page()["list"]["rows"].as_array().unwrap().len(), 10);
    assert_eq!(player.handle(UiEvent::Dismiss).page()["list"], Value::Null);
    assert_eq!(player.click("options/language").tap(&[Key::UP, Key::ENTER]).page()["title"], "Mine");
    assert_eq!(player.file("Settings/options.json")["language"], "de");
}
