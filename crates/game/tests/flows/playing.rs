//! Options that change play, prompts, and the monitor.

use gambade_game::ScreenName;
use gambade_hmi::*;

use crate::menus::assert_translated;
use crate::player::{Player, plain};

fn playing(options: &str) -> Player {
    Player::with(&[("Settings/options.json", options)], |launch| launch.screen = Some(ScreenName::Game))
}

#[test]
fn signs_follow_the_bindings_and_the_device_used_last() {
    let mut player = Player::with(
        &[("Settings/keybindings.json", r#"{"jeu": {"gauche": 81}, "manette": {"gauche": "y"}}"#)],
        |launch| {
            launch.screen = Some(ScreenName::Game);
        },
    );
    let names =
        |player: &Player, cap: &str| assert!(plain(&player.scene()["caption"]).contains(cap), "{cap}");
    names(player.plug(0, PadFamily::PlayStation).plug(1, PadFamily::Nintendo), "[Q]");
    names(player.push(0, &[PadButton::UP]), "[Triangle]");
    names(player.push(1, &[PadButton::UP]), "[X]");
    names(player.tap(&[Key::UP]), "[Q]");
}

#[test]
fn half_speed_runs_half_the_steps() {
    assert_eq!(playing(r#"{"gameSpeed": 50}"#).wait(60).traced("game:step", "step").len(), 30);
}

#[test]
fn time_in_the_pause_menu_is_not_owed_to_the_level() {
    let mut player = playing("{}");
    player.tap(&[Key::ESCAPE]).wait(100).hold(Key::SPACE, true).wait(3);
    assert_eq!(player.traced("game:step", "jump_held"), [false; 3]);
}

#[test]
fn the_full_jump_option_needs_no_holding() {
    let height = |options| {
        let heights = playing(options).tap(&[Key::SPACE]).wait(40).traced("game:step", "y");
        heights[0].as_f64().unwrap() - heights.iter().filter_map(|y| y.as_f64()).fold(f64::MAX, f64::min)
    };
    assert!(height("{}") < 1.5 && height(r#"{"fullJumps": true}"#) > 3.0);
}

#[test]
fn the_overlay_and_the_monitor_say_what_became_of_each_press() {
    for mut player in [playing(r#"{"pressOverlay": true}"#), Player::on(ScreenName::Monitor)] {
        player.hold(Key::UP, true).tap(&[Key::SHIFT]).wait(12).tap(&[Key::SHIFT, Key::SPACE]).wait(8);
        let presses: Vec<_> =
            player.scene()["presses"].as_array().unwrap().iter().map(|press| press["text"].clone()).collect();
        assert_eq!(
            presses,
            ["Dash: fired at once", "Dash: ignored: no dash left", "Jump: ignored: no ground came in time"]
        );
        assert_translated(&player);
    }
    assert_eq!(playing("{}").tap(&[Key::SPACE]).scene()["presses"], serde_json::json!([]));
}

#[test]
fn retry_and_restart_put_the_hero_back() {
    for buttons in [&["pause/retry"][..], &["pause/restart", "pause/really-restart"]] {
        let mut player = playing("{}");
        player.wait(1).hold(Key::RIGHT, true).wait(30).click("game/pause");
        let places =
            buttons.iter().fold(&mut player, |player, id| player.click(id)).wait(1).traced("game:step", "x");
        assert!(
            places[0] == places[places.len() - 1] && places[0] != places[places.len() - 2],
            "{buttons:?}"
        );
    }
}
