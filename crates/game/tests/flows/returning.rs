//! The reasons to come back: medals, ghosts, hard levels, the boss rush and a friend's run.

use gambade_content::{Pack, Replay};
use gambade_game::ui::UiEvent;
use gambade_hmi::Key;
use gambade_sound::Effect;
use serde_json::{Value, json};

use crate::adventure::tune;
use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::{corridor, fight, steer};

const SLOT: &str = "Saves/slot-1.json";
const INSTANT: (&str, &str) = ("Settings/options.json", r#"{"battleSpeed": "instant"}"#);

/// On the map, with this many chapters cleared and this many gems.
fn after(cleared: usize, gems: usize, extras: &[&str], files: &[(&str, &str)]) -> Player {
    let gems: Vec<String> = Pack::built_in().levels.iter().take(gems).map(|level| level.id.clone()).collect();
    let members =
        ["scout", "knight", "mage", "druid"].map(|hero| json!({"hero": hero, "health": 20, "mana": 0}));
    let party = json!({"members": members, "experience": 2000, "coins": 0, "bag": {}});
    let save =
        json!({"cleared": cleared, "gems": gems, "extras": extras, "steps": 0, "deaths": 0, "party": party})
            .to_string();
    let mut player = Player::with(&[&[(SLOT, &*save), INSTANT], files].concat(), |_| {});
    player.tap(&[Key::ENTER]);
    player
}

fn lines(player: &Player) -> String {
    assert_translated(player);
    player.page()["lines"].to_string()
}

fn in_a_corridor(options: &str) -> Player {
    let files = [("hall.tmj", &*corridor(10, false)), ("Settings/options.json", options)];
    Player::with(&files, |launch| launch.level = Some(launch.folder.0.join("hall.tmj")))
}

#[test]
fn gems_open_the_hard_levels_and_the_last_of_those_brings_the_last_scene_once() {
    assert!(!after(12, 0, &[], &[]).page().to_string().contains("map/windfall"));
    let listed = Player::on(gambade_game::ScreenName::Levels).page().to_string();
    assert!(listed.contains("levels/throne") && !listed.contains("levels/windfall"));
    let mut player = after(12, 3, &[], &[]);
    assert!(
        lines(player.hover("map/millrace").click("map/millrace")).contains("with 4 gems")
            && player.screen() == "map"
    );
    assert_eq!(player.click("map/windfall").game.sounds().music, tune("summit"));
    player.wait(200).tap(&[Key::ESCAPE]).click("pause/quit");
    assert_eq!(player.file(SLOT)["attempt"]["level"], "windfall");
    assert_eq!(player.tap(&[Key::ENTER]).screen(), "game");

    let mut player = after(12, 12, &["windfall", "millrace", "undertow", "gale", "escapement"], &[]);
    steer(player.click("map/glimmer"), "glimmer");
    player.wait(100).click("finish/continue");
    while player.screen() == "story" {
        assert_translated(&player);
        assert!(player.wait(70).game.draw().is_some());
        player.tap(&[Key::ENTER]);
    }
    assert_eq!((&player.file(SLOT)["told_all"], &player.file(SLOT)["cleared"]), (&json!(true), &json!(12)));
    assert_eq!(player.relaunched().tap(&[Key::ENTER]).screen(), "map");
}

#[test]
fn the_route_earns_silver_and_the_gold_ghost_is_then_there_to_race() {
    let mut player = Player::with(&[INSTANT], |_| {});
    steer(player.tap(&[Key::ENTER]), "meadow");
    let heard: Vec<Effect> = (0..100).flat_map(|_| player.wait(1).effects.clone()).collect();
    assert_eq!(heard, [Effect::Tally, Effect::Medal]);
    assert!(lines(&player).contains("Gold takes 0:"));
    assert!(
        player.click("records/race-medal").wait(30).scene()["tally"].as_str().unwrap().contains("0:00.5")
    );
    assert_eq!(player.game.view().toasts.matches("no ghost").count(), 0);
}

#[test]
fn a_slowed_or_assisted_run_has_a_best_of_its_own() {
    for options in [r#"{"gameSpeed": 50}"#, r#"{"extraDashes": 1}"#] {
        let mut player = in_a_corridor(options);
        assert!(
            lines(player.hold(Key::RIGHT, true).until("finish").wait(1)).contains("Among runs with assists")
        );
        let names = player
            .path("Replays")
            .read_dir()
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap());
        let bests: Vec<String> =
            names.filter(|name| name.contains("best") && !name.starts_with('.')).collect();
        assert!(matches!(&bests[..], [one] if one.ends_with("-best.assisted.json")), "{bests:?}");
    }
}

#[test]
fn a_run_that_is_saved_for_a_friend_is_raced_by_one_who_lacks_its_level() {
    let mut player = in_a_corridor("{}");
    player
        .wait(60)
        .hold(Key::RIGHT, true)
        .until("finish")
        .hold(Key::RIGHT, false)
        .wait(100)
        .click("finish/save");
    let file = std::path::PathBuf::from(player.traced("game:exported", "file")[0].as_str().unwrap());
    assert!(Replay::open(&file).unwrap().play().is_finished());
    let mut friend = Player::with(&[], |_| {});
    friend.handle(UiEvent::FileDropped(file)).until("game").hold(Key::RIGHT, true).until("finish");
    assert!(lines(&friend).contains("ahead of the ghost"));
}

#[test]
fn the_timer_shows_hundredths_only_when_it_is_on() {
    let tally =
        |options| in_a_corridor(options).wait(200).scene()["tally"].as_str().unwrap_or_default().to_owned();
    assert_eq!([tally("{}"), tally(r#"{"timer": true}"#)], ["", "0:03.33"]);
}

#[test]
fn the_boss_rush_comes_after_the_end_and_keeps_its_fewest_rounds() {
    assert!(!after(11, 0, &[], &[]).page().to_string().contains("map/rush"));
    let easy = json!({"enemies": ["slime"], "can_flee": false, "level": 6});
    let rules =
        json!({"encounters": {"old-tusk": easy, "crystal-moth": easy, "thorn-king": easy}}).to_string();
    let mut player = after(12, 0, &[], &[("Rules/easy.json", &rules)]);
    player.click("map/rush");
    for boss in ["old-tusk", "crystal-moth", "thorn-king"] {
        assert_translated(&player);
        assert_eq!(player.click("rush/start").game.sounds().music, tune(boss));
        while player.wait(1).traced("battle:state", "name").last().unwrap() != "victory" {
            player.click(&player.focus());
        }
        assert!(player.page()["title"].as_str().unwrap().ends_with("bites the dust!"));
        fight(&mut player);
    }
    let help = |player: &Player| player.page()["help"].to_string();
    assert!(help(&player).contains("All beaten!"));
    let best: Value = player.file("Replays/boss-rush-standard-off.json")["rounds"].clone();
    assert!(help(player.tap(&[Key::ESCAPE]).click("map/rush")).contains(&format!("options: {best}")));
}

#[test]
fn a_region_lies_in_frost_until_its_boss_is_beaten_and_the_talk_waits_for_the_player() {
    let frozen = |told| Pack::built_in().adventure.frozen(told);
    assert_eq!([0, 3, 4, 11, 12].map(frozen), [0..12, 0..12, 4..12, 8..12, 12..12]);
    let sky = |cleared| {
        after(cleared, 0, &[], &[]).click("map/meadow").wait(30).game.draw().unwrap()[..640].to_vec()
    };
    assert!(sky(2) == sky(3) && sky(3) != sky(4));

    let mut player = after(4, 0, &[], &[]);
    let first = player.click("map/cavern").scene()["banter"].clone();
    assert_eq!(player.wait(1000).scene()["banter"], first);
    assert_ne!(player.tap(&[Key::SPACE]).scene()["banter"], first);
}
