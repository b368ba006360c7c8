//! What each release has stored, which every later one must open whole, and the same files damaged at random.

use std::fs;
use std::path::Path;

use gambade_content::Replay;
use gambade_game::ScreenName;
use gambade_hmi::*;
use serde_json::json;

use crate::player::{Player, plain};

/// The user folder of the first release, as names and texts. Never edit those files.
fn first_release() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/stored/1");
    let files = root
        .read_dir()
        .unwrap()
        .flat_map(|folder| folder.unwrap().path().read_dir().unwrap())
        .map(|file| file.unwrap().path());
    let mut files: Vec<_> = files
        .map(|path| {
            (path.strip_prefix(&root).unwrap().display().to_string(), fs::read_to_string(path).unwrap())
        })
        .collect();
    files.sort();
    files
}

fn launched(files: &[(String, String)], screen: ScreenName) -> Player {
    let files: Vec<(&str, &str)> = files.iter().map(|(name, text)| (&**name, &**text)).collect();
    Player::with(&files, |launch| launch.screen = Some(screen))
}

#[test]
fn the_first_releases_files_open_whole() {
    let mut player = launched(&first_release(), ScreenName::Saves);
    assert_eq!(player.game.input_config().deadzone, 0.2);
    assert_eq!(player.game.sounds().music_volume, 60);
    assert_eq!(player.click("saves/1/load").wait(1).traced("game:step", "step"), [565]);
    player.tap(&[Key::ESCAPE]).click("pause/restart").click("pause/really-restart");
    assert!(plain(&player.scene()["caption"]).contains("[Q]"));
    player.tap(&[Key::ESCAPE]).click("pause/quit").click("menu/saves").click("saves/2/load");
    assert_eq!(player.page()["lines"][2], "Levels 4/12 · Gems 1/12 · 41 coins");
    player.click("map/menu").click("menu/levels").tap(&[Key::ENTER]);
    assert!(!player.page().to_string().contains("records/race"), "it was set with no momentum");
    assert_eq!(player.page()["lines"][1], player.game.translations().get("records-other-rules"));
    assert_eq!(
        player.click("records/watch").until("records").traced("game:end", "checksum"),
        ["9d158aa7cef38b81"]
    );
    assert_eq!(player.traced("app:warning", "text"), [""; 0]);
}

#[test]
fn files_as_windows_saves_them_give_the_same() {
    let files: Vec<_> = first_release()
        .into_iter()
        .map(|(name, text)| (name, format!("\u{feff}{}", text.replace('\n', "\r\n"))))
        .collect();
    let mut player = launched(&files, ScreenName::Saves);
    assert_eq!(player.click("saves/1/load").wait(1).traced("game:step", "step"), [565]);
    let replay = Replay::open(&player.path("Replays/Sample-61f7e76d-best.json")).unwrap();
    assert_eq!(
        (replay.play().checksum(), player.traced("app:warning", "text")),
        (0x9d15_8aa7_cef3_8b81, vec![])
    );
}

#[test]
fn no_damage_to_any_stored_file_stops_the_game() {
    let (mut rng, mut warned) = (1_u64, 0);
    let mut below = |limit: usize| {
        rng = rng.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (rng >> 33) as usize % limit
    };
    for round in 0..72 {
        let mut files = first_release();
        let index = round % files.len();
        let text = &mut files[index].1;
        let digits: Vec<usize> =
            text.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).take(400).collect();
        let at = digits[below(digits.len())];
        text.replace_range(at..=at, ["-1", "4294967296", "1e308", "\"", "null", "", "0", "255"][below(8)]);
        let mut player = launched(&files, ScreenName::Saves);
        for slot in ["saves/1/load", "saves/2/load"] {
            player.click(slot).wait(2).game.draw();
            player.tap(&[Key::ESCAPE]).click("pause/quit").click("menu/saves");
        }
        player
            .click("saves/back")
            .click("menu/levels")
            .tap(&[Key::ENTER])
            .click("records/watch")
            .wait(20)
            .game
            .draw();
        warned += usize::from(!player.traced("app:warning", "text").is_empty());
    }
    assert!((20..72).contains(&warned), "{warned}");
}

#[test]
fn a_replay_without_one_of_its_sections_of_rules_is_refused_and_one_with_sorted_keys_is_the_same() {
    let mut player = launched(&first_release(), ScreenName::Menu);
    let name = "Replays/Sample-61f7e76d-best.json";
    let (whole, path) = (player.wait(1).file(name), player.path(name));
    let open = |change: &dyn Fn(&mut serde_json::Value)| {
        let mut file = whole.clone();
        change(&mut file);
        fs::write(&path, file.to_string()).unwrap();
        Replay::open(&path).map(|replay| replay.play().checksum())
    };
    assert_eq!(open(&|file| file.sort_all_objects()), open(&|_| {}));
    for section in ["balance", "heroes", "items", "spells", "specials", "enemies"] {
        let cut = |file: &mut serde_json::Value| {
            file["rules"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|it| _ = it.as_object_mut().unwrap().remove(section));
        };
        assert!(open(&cut).is_err(), "{section}");
    }
}

#[test]
fn markup_quotes_and_separators_stay_text() {
    let odd = "<b>\"a/..\\b\"</b> &amp;";
    let mut level: serde_json::Value = serde_json::from_str(&crate::watching::corridor(4, false)).unwrap();
    level["properties"] = json!([{"name": "name", "value": odd}]);
    let sign = json!({"type": "sign", "x": 24, "y": 32, "properties": [{"name": "text", "value": odd}]});
    level["layers"][1]["objects"].as_array_mut().unwrap().push(sign);
    let files = [("a.tmj", &*level.to_string()), ("locales/en/own.ftl", &format!("finish-title = {odd}"))];
    let mut player = Player::with(&files, |launch| launch.level = Some(launch.folder.0.join("a.tmj")));
    assert_eq!((plain(&player.scene()["caption"]).as_str(), &player.scene()["tally"]), (odd, &json!(odd)));
    let page = player.hold(Key::RIGHT, true).until("finish").page();
    assert_eq!([&page["title"], &page["lines"][0]], [odd; 2]);
    let replays = player.path("Replays").read_dir().unwrap().flatten();
    assert_eq!(replays.filter(|file| file.file_name() != ".lock").count(), 2);
}
