//! Controls that fit any player: presses that outlast a level, glyphs, and the files of bindings and devices.

use gambade_game::ui::Piece;
use gambade_game::{ScreenName, Tab};
use gambade_hmi::*;
use serde_json::json;

use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::in_corridor;

fn with_file(name: &str, text: &str, screen: ScreenName) -> Player {
    Player::with(&[(name, text)], |launch| launch.screen = Some(screen))
}

#[test]
fn a_player_who_runs_and_jumps_into_a_battle_picks_nothing_until_they_stop() {
    let mut player = in_corridor(true);
    player.plug(0, PadFamily::Xbox).hold(Key::RIGHT, true).until("battle").hold(Key::RIGHT, false);
    for _ in 0..8 {
        player.tap(&[Key::RIGHT, Key::SPACE, Key::letter('D')]).push(0, &[PadButton::A, PadButton::RIGHT]);
    }
    assert!(player.traced("ui:action", "id").is_empty());
    while player.wait(20).page()["focus"] != "battle/attack" {}
    player.tap(&[Key::SPACE]);
    assert_eq!(player.traced("ui:action", "id"), ["battle/attack"]);
}

#[test]
fn the_first_player_runs_on_when_a_second_joins() {
    let mut player = in_corridor(true);
    player
        .plug(0, PadFamily::Xbox)
        .plug(1, PadFamily::Xbox)
        .hold(Key::LEFT, true)
        .push(1, &[PadButton::START]);
    assert_eq!(player.wait(1).traced("game:step", "move_x").last_chunk(), Some(&[json!(-1.0), json!(0.0)]));
}

#[test]
fn a_jump_on_shift_confirms_alone_and_not_as_the_start_of_shift_tab() {
    let mut player = with_file("Settings/keybindings.json", r#"{"jeu": {"sauter": 16}}"#, ScreenName::Menu);
    player.tap(&[Key::DOWN, Key::DOWN]).hold(Key::SHIFT, true).tap(&[Key::TAB]).hold(Key::SHIFT, false);
    assert_eq!((player.page()["focus"].as_str(), player.screen()), (Some("menu/options"), "menu"));
    assert_eq!(player.tap(&[Key::SHIFT]).screen(), "options-general");
}

#[test]
fn a_held_key_repeats_in_a_menu_and_does_not_make_up_for_a_stall() {
    let mut player = Player::on(ScreenName::Options(Tab::EditorKeys));
    let before = player.traced("ui:focus", "id").len();
    player.hold(Key::DOWN, true).wait(30).wait_at(1, 1).hold(Key::DOWN, false).wait(60);
    assert_eq!(player.traced("ui:focus", "id").len() - before, 4);
}

#[test]
fn prompts_draw_each_familys_glyph_and_a_joystick_has_its_number() {
    let first_hint = |family| {
        let mut player = Player::on(ScreenName::Pause);
        player.plug(0, family).push(0, &[PadButton::DOWN]).game.current_view().screen.page.hints.0[0].clone()
    };
    let glyph = |picture: &str, label: &str| Piece::Glyph { picture: picture.into(), label: label.into() };
    assert_eq!(
        [PadFamily::Xbox, PadFamily::PlayStation, PadFamily::Nintendo, PadFamily::Joystick].map(first_hint),
        [
            glyph("pad/xbox-a", "A"),
            glyph("pad/playstation-a", "Cross"),
            glyph("pad/nintendo-b", "A"),
            Piece::Key("Button\u{a0}1".into())
        ]
    );
}

#[test]
fn each_side_of_a_shared_keyboard_is_remapped_apart_and_cannot_take_the_others_keys() {
    let seats = r#"{"seats": {"keyboard": 1, "rightOfKeyboard": 2}}"#;
    let mut player = with_file("Settings/devices.json", seats, ScreenName::Options(Tab::GameKeys));
    assert_translated(player.click("jeuGauche/sauter/0").tap(&[Key::UP]));
    assert_eq!(player.page()["status"], "Up belongs to the other side of the keyboard.");
    let stroke = KeyStroke {
        key: Key::letter('A'),
        scancode: 20,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::default(),
    };
    player.click("jeuGauche/sauter/0").send(InputEvent::Key(stroke));
    assert_eq!(player.file("Settings/keybindings.json")["jeuGauche"]["sauter"], "place-20");
    assert_eq!(player.click("options/reset").file("Settings/keybindings.json"), json!({}));
}

#[test]
fn a_bad_entry_of_a_profile_is_named_and_the_rest_of_it_works() {
    let file =
        json!({"profiles": {"Pad 2.4G": {"deadzone": 7, "manette": {"sauter": "y"}}}, "seats": {"pads": 3}});
    let mut player = with_file("Settings/devices.json", &file.to_string(), ScreenName::Game);
    let warnings = player.traced("app:warning", "text");
    let says = |index: usize, field| warnings[index].as_str().unwrap().contains(field);
    assert!(
        warnings.len() == 2 && says(0, "seats: ") && says(1, "profiles.Pad 2.4G.deadzone: "),
        "{warnings:?}"
    );
    let info = PadInfo { name: "Pad 2.4G".into(), ..PadInfo::default() };
    player
        .send(InputEvent::PadConnected(Device(0), Intern::new(info)))
        .push(0, &[PadButton::A, PadButton::Y]);
    assert_eq!(
        player.traced("game:step", "jump_pressed").iter().filter(|pressed| **pressed == true).count(),
        1
    );
}

#[test]
fn the_monitor_has_words_for_every_context_and_action() {
    let player = Player::on(ScreenName::Monitor);
    let bindings = gambade::AllBindings::default();
    let map = gambade::contexts::Setup::new(&bindings).action_map();
    let contexts = map.contexts().iter().map(|context| format!("context-{}", context.name()));
    for id in gambade::Act::ALL.iter().map(|action| format!("action-{}", action.name())).chain(contexts) {
        assert!(player.game.translations().has(&id), "{id}");
    }
}

#[test]
fn the_screen_saver_is_let_back_a_minute_after_a_pad_was_last_touched() {
    let mut player = Player::on(ScreenName::Menu);
    let is_awake = |player: &mut Player| player.game.window_settings().keeps_screen_awake;
    assert!(!is_awake(player.plug(0, PadFamily::Xbox)));
    assert!(is_awake(player.push(0, &[PadButton::DOWN]).wait_at(1, 59)));
    assert!(is_awake(player.push(0, &[PadButton::DOWN]).wait_at(1, 59)));
    assert!(!is_awake(player.wait_at(1, 2)));
}
