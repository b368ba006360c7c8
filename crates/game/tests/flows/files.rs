//! The player's files, damaged or changed under a running game.

use std::fs;
use std::time::Duration;

use gambade_game::ui::Part;
use gambade_game::{ScreenName, Tab};
use gambade_hmi::Key;

use crate::player::Player;

const BINDINGS: &str = "Settings/keybindings.json";
const OPTIONS: &str = "Settings/options.json";

fn on(tab: Tab, files: &[(&str, &str)]) -> Player {
    Player::with(files, |launch| launch.screen = Some(ScreenName::Options(tab)))
}

#[test]
fn a_broken_file_gives_a_notice_that_takes_no_focus_and_is_copied_before_a_save() {
    let mut player = on(Tab::General, &[(OPTIONS, "{\"vsync\": false,\n}")]);
    assert!(
        player.game.view().toasts.contains("options.json, line 2, column 1")
            && player.game.window_settings().vsync
    );
    assert_eq!(player.page()["focus"], "options/vsync");
    player.click("tab/options-assists");
    assert_eq!(player.click_part("options/game-speed", Part::Less).file(OPTIONS)["gameSpeed"], 90);
    assert_eq!(
        fs::read_to_string(player.path("Settings/options.json.broken-1")).unwrap(),
        "{\"vsync\": false,\n}"
    );
    assert_eq!(player.wait(13 * 60).game.view().toasts, "[]");
}

#[test]
fn a_file_that_breaks_while_the_game_runs_loses_none_of_its_last_good_values() {
    let mut player = on(Tab::GameKeys, &[(BINDINGS, r#"{"manette": {"dash": "lt"}}"#)]);
    fs::write(player.path(BINDINGS), "{\"manette\": {").unwrap();
    let noticed = (0..4000).any(|_| {
        std::thread::sleep(Duration::from_millis(5));
        player.wait(1).game.view().toasts != "[]"
    });
    let saved = player.tap(&[Key::ENTER, Key::letter('Q')]).file(BINDINGS);
    assert!(noticed);
    assert_eq!((&saved["jeu"]["gauche"], &saved["manette"]["dash"]), (&81.into(), &"lt".into()));
}

#[test]
fn a_newer_file_is_left_as_it_is_and_the_change_holds_for_this_run() {
    let mut player = on(Tab::General, &[(OPTIONS, r#"{"version": 9}"#)]);
    assert!(!player.tap(&[Key::ENTER]).wait(30).game.window_settings().vsync);
    assert_eq!(fs::read_to_string(player.path(OPTIONS)).unwrap(), r#"{"version": 9}"#);
    assert_eq!(player.traced("app:warning", "text").len(), 2);
}

#[test]
fn a_save_that_cannot_happen_is_told() {
    let mut player = on(Tab::GameKeys, &[("Settings", "a file where the folder should be")]);
    assert!(player.click("options/reset").game.view().toasts.contains("keybindings.json"));
}

#[test]
fn the_deadzone_row_writes_input_json_and_applies_at_once() {
    let mut player = on(Tab::Gamepad, &[("Settings/input.json", r#"{"gamepad": {"maxGamepads": 2}}"#)]);
    let saved = player.click_part("options/deadzone", Part::More).file("Settings/input.json");
    assert_eq!(saved["gamepad"], serde_json::json!({"maxGamepads": 2, "deadzone": 0.2}));
    assert_eq!(player.game.input_config().deadzone, 0.2);
}

#[test]
fn a_language_that_is_missing_or_broken_is_reported_and_another_serves() {
    for files in [
        &[(OPTIONS, r#"{"language": "de"}"#)][..],
        &[(OPTIONS, r#"{"language": "de"}"#), ("locales/de/a.ftl", "= oops")],
    ] {
        let player = Player::with(files, |_| {});
        assert_eq!((player.traced("app:warning", "text").len(), player.game.translations().tag()), (1, "en"));
    }
}
