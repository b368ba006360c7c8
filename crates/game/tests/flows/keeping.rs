//! That no work is lost, and that files are found where people keep them.

use std::fs;
use std::path::{Path, PathBuf};

use gambade_content::{Attempt, LevelFile, Map, Pack, Replay, SaveSlot, SavedGame};
use gambade_core::{PlayerInput, Progress};
use gambade_game::ui::UiEvent;
use gambade_game::view::Scene;
use gambade_game::{ScreenName, Tab};
use gambade_hmi::*;
use serde_json::{Value, json};

use crate::player::Player;
use crate::watching::{corridor, fight, in_corridor, press, route};

const SLOT: &str = "Saves/slot-1.json";
const COPY: &str = "Saves/unsaved-level.tmj";

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/faults").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

fn last_step(player: &Player) -> [Value; 3] {
    ["step", "x", "y"].map(|field| player.traced("game:step", field).pop().unwrap())
}

/// Each way in which a game ends on purpose.
const ENDINGS: [fn(&mut Player); 3] = [
    |player| player.game.ask_to_quit(),
    |player| player.game.quit(),
    |player| {
        _ = player
            .send(InputEvent::Focus(false))
            .send(InputEvent::Focus(true))
            .click("pause/quit")
            .click("menu/quit")
    },
];

#[test]
fn continue_puts_the_hero_where_they_stood_however_the_game_was_ended() {
    for end in ENDINGS {
        let mut player = Player::on(ScreenName::Menu);
        player.tap(&[Key::ENTER]).hold(Key::RIGHT, true).wait(20).hold(Key::RIGHT, false).wait(30);
        let [step, x, y] = last_step(&player);
        end(&mut player);
        assert!(player.game.window_settings().quit);
        let mut player = player.relaunched();
        assert_eq!(
            last_step(player.click("menu/continue").wait(1)),
            [json!(step.as_u64().unwrap() + 1), x, y]
        );
    }
}

#[test]
fn continue_goes_on_with_a_battle_even_from_the_middle_of_a_blow() {
    let in_battle = || {
        let mut player = Player::on(ScreenName::Menu);
        player.tap(&[Key::ENTER, Key::ESCAPE]).click("pause/restart");
        assert!(route("meadow").any(|input| press(&mut player, input).screen() == "battle"));
        player
            .until_that(|player| player.page()["focus"] == "battle/attack")
            .tap(&[Key::ENTER, Key::ENTER])
            .wait(5);
        assert_eq!(player.traced("battle:state", "name").last().unwrap(), "attacking");
        player
    };
    let fighters = |player: &mut Player| {
        player.until_that(|player| player.page()["focus"] != "").scene()["fighters"].clone()
    };
    let expected = fighters(&mut in_battle());
    for end in ENDINGS {
        let mut player = in_battle();
        end(&mut player);
        let mut player = player.relaunched();
        assert_eq!(fighters(player.click("menu/continue")), expected);
        assert_eq!(player.traced("app:warning", "text"), [""; 0]);
    }
}

#[test]
fn a_save_that_fails_holds_the_first_quit_back() {
    let mut player = Player::on(ScreenName::Menu);
    fs::create_dir_all(player.tap(&[Key::ENTER]).path("Saves/slot-1.backup.json")).unwrap();
    player.tap(&[Key::ESCAPE]).click("pause/restart").game.ask_to_quit();
    assert!(
        !player.wait(1).game.window_settings().quit
            && player.game.view().toasts.contains("slot-1.backup.json")
    );
    player.game.ask_to_quit();
    assert!(player.game.window_settings().quit);
}

#[test]
fn a_signal_keeps_the_editors_last_stroke() {
    let mut player = Player::on(ScreenName::Editor);
    player.drag((300.0, 100.0), (400.0, 100.0)).game.quit();
    assert!(player.path(COPY).exists());
}

#[test]
fn dropping_the_changes_on_the_way_out_leaves_no_copy() {
    let mut player = Player::on(ScreenName::Editor);
    player.drag((300.0, 100.0), (400.0, 100.0)).until_traced("editor:autosaved").game.ask_to_quit();
    assert!(
        player.wait(1).click("editor/discard").game.window_settings().quit && !player.path(COPY).exists()
    );
}

#[test]
fn a_copy_whose_tileset_has_moved_opens_with_stand_ins_and_stays() {
    let copy = read("recovery/unsaved-level.tmj");
    let mut player = Player::with(&[(COPY, &copy)], |launch| launch.screen = Some(ScreenName::Editor));
    assert!(
        player.click("editor/recover").wait(200).scene()["status"].as_str().unwrap().contains("not saved")
    );
    assert!(player.game.draw().is_some() && !player.page().to_string().contains("Problems: 0"));
    assert_eq!(
        player.file(COPY)["layers"][0]["data"],
        serde_json::from_str::<Value>(&copy).unwrap()["layers"][0]["data"]
    );
}

#[test]
fn a_copy_that_cannot_be_opened_is_kept_even_when_new_work_needs_its_place() {
    let mut player =
        Player::with(&[(COPY, "{\"width\": ")], |launch| launch.screen = Some(ScreenName::Editor));
    assert!(player.click("editor/recover").wait(200).game.view().toasts.contains("unsaved-level.tmj"));
    assert!(player.click("editor/nouveau").path(COPY).exists());
    player.drag((300.0, 100.0), (400.0, 100.0)).until_traced("editor:autosaved");
    assert_eq!(fs::read_to_string(player.path("Saves/unsaved-level.before.tmj")).unwrap(), "{\"width\": ");
}

#[test]
fn a_battle_file_that_is_there_for_one_visit_leaves_the_experience_as_it_was() {
    let files =
        [(SLOT, &*read("rules/Saves/slot-1.json")), ("Rules/hard.json", &read("rules/Rules/hard.json"))];
    let mut player = Player::with(&files, |_| {});
    player.click("menu/continue").tap(&[Key::ENTER, Key::ESCAPE]).click("pause/map");
    assert_eq!(player.traced("game:saved", "slot"), [1]);
    assert_eq!(player.file(SLOT)["party"]["experience"], 300);
}

#[test]
fn a_long_run_loads_behind_a_progress_bar_and_can_be_saved_again() {
    let mut player = Player::on(ScreenName::Menu);
    let (pack, file) = (Pack::built_in(), LevelFile::open("meadow".as_ref()).unwrap());
    let mut game = SavedGame::new(Progress::new(&pack.adventure, pack.rules()));
    let map = Map::build(&file, None, None).unwrap();
    let mut replay = Replay::new(file, map, &pack.rulebook, game.start_level(&pack), 0);
    replay.cues = vec![PlayerInput::default().into(); 2_000_000];
    game.attempt = Some(Attempt { chapter: 0, checksum: replay.play().checksum(), replay });
    SaveSlot(player.path(SLOT)).store(&game, &pack).unwrap();

    player = player.relaunched();
    player.game.handle(player.now, UiEvent::Use("menu/continue".into(), gambade_game::ui::Part::Press));
    let dialog = player.update_at_once().game.current_view().dialog.clone().unwrap();
    assert!(matches!(dialog.scene, Scene::Progress(0..100)) && dialog.page.title == "Loading…");
    assert_eq!(last_step(player.until("game").wait(1))[0], 2_000_001);
    player.game.quit();
    assert_eq!(player.file(SLOT)["attempt"]["replay"]["steps"], 2_000_001);
}

#[test]
fn a_best_from_other_rules_is_watched_but_not_compared_and_is_kept_after_a_new_one() {
    let mut player = in_corridor(false);
    player.hold(Key::RIGHT, true).until("finish").hold(Key::RIGHT, false);
    let mut files = fs::read_dir(player.path("Replays")).unwrap().map(|entry| entry.unwrap().path());
    let path = files.find(|path| path.to_string_lossy().ends_with("-best.json")).unwrap();
    let mut best = Replay::open(&path).unwrap();
    best.terms.tuning.coyote_steps += 1;
    best.save(&path).unwrap();

    let page = player.click("finish/menu").click("menu/levels").tap(&[Key::ENTER]).page();
    assert!(
        page["lines"][1].as_str().unwrap().contains("other rules")
            && !page.to_string().contains("records/race")
    );
    player.click("records/watch").until("records").click("records/play").wait(60);
    assert_eq!(
        player.hold(Key::RIGHT, true).until("finish").hold(Key::RIGHT, false).page()["lines"][2],
        "A new best time!"
    );
    player
        .click("finish/menu")
        .click("menu/levels")
        .tap(&[Key::ENTER])
        .click("records/watch-earlier")
        .until("records");
    assert_eq!(player.traced("game:end", "steps").last().unwrap(), best.steps());
}

#[test]
fn the_levels_list_finds_every_map_and_nothing_else_in_the_order_that_people_count() {
    let level = corridor(4, false);
    let maps =
        ["10.tmj", "2.tmj", "Loud.TMJ", "plain.json", "world 1/a.tmj", "._2.tmj", ".git/b.tmj", "notes.txt"];
    let names = maps.map(|name| format!("Levels/{name}"));
    let mut files: Vec<(&str, &str)> = names.iter().map(|name| (&**name, &*level)).collect();
    files.push(("Levels/tiles.json", r#"{"type": "tileset", "tilewidth": 16}"#));
    let mut player = Player::with(&files, |launch| launch.screen = Some(ScreenName::Levels));
    let page = player.page();
    let listed = page["rows"].as_array().unwrap().iter().map(|row| &row["controls"][0]);
    let listed: Vec<String> = listed.take(5).map(|it| it["text"].as_str().unwrap().to_owned()).collect();
    assert_eq!(listed, ["2", "10", "Loud", "plain", "a"]);
    assert_eq!(page["rows"][5]["controls"][0]["id"], "levels/meadow");
    assert_eq!(player.tap(&[Key::DOWN, Key::DOWN, Key::ENTER]).screen(), "game");
}

fn until_music_is(player: &mut Player, path: &Path, volume: u32) {
    gambade_files::write_atomic(path, json!({"musicVolume": volume}).to_string().as_bytes()).unwrap();
    player.until_that(|player| player.game.sounds().music_volume == volume);
}

#[cfg(unix)]
#[test]
fn live_reload_follows_a_link_to_a_file_or_a_folder_and_a_link_that_is_pointed_elsewhere() {
    use std::os::unix::fs::symlink;
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let [dotfiles, first, second] =
        ["dotfiles", "a/first.json", "b/second.json"].map(|name| elsewhere.path().join(name));
    fs::create_dir(&dotfiles).unwrap();
    symlink(&dotfiles, folder.path().join("Settings")).unwrap();
    symlink("../a/first.json", dotfiles.join("options.json")).unwrap();
    let mut player = Player::in_folder(folder, |_| {});
    until_music_is(&mut player, &first, 10);
    until_music_is(&mut player, &first, 20);
    fs::remove_file(dotfiles.join("options.json")).unwrap();
    symlink(&second, dotfiles.join("options.json")).unwrap();
    until_music_is(&mut player, &second, 30);
    until_music_is(&mut player, &second, 40);
}

#[test]
fn live_reload_outlasts_folders_that_are_deleted_and_made_again() {
    let mut player = Player::on(ScreenName::Options(Tab::General));
    let (user, options) = (player.path(""), player.path("Settings/options.json"));
    // Windows keeps the user folder itself, as the trace is open in it.
    for (gone, volume) in
        [(&user.join("Settings"), 10), (&user, 30)].into_iter().take(if cfg!(windows) { 1 } else { 2 })
    {
        until_music_is(&mut player, &options, volume);
        fs::remove_dir_all(gone).unwrap();
        player.until_that(|player| player.game.sounds().music_volume != volume);
        until_music_is(&mut player, &options, volume + 10);
    }
    gambade_files::write_atomic(&player.path("locales/en/own.ftl"), b"options-title = Mine").unwrap();
    player.until_that(|player| player.page()["title"] == "Mine");
}

#[test]
fn restart_and_leave_ask_only_when_there_is_progress_to_lose() {
    let asks = |player: &mut Player, id| {
        let is_asked = !player.tap(&[Key::ESCAPE]).click(id).page()["list"].is_null();
        crate::menus::assert_translated(player);
        is_asked
    };
    let mut single = in_corridor(true);
    assert!(!asks(&mut single, "pause/restart"));
    fight(single.hold(Key::RIGHT, true).until("battle").hold(Key::RIGHT, false));
    assert!(asks(&mut single, "pause/quit"));
    assert_eq!(single.click("pause/cancel").tap(&[Key::ESCAPE]).screen(), "game");
    assert!(asks(&mut single, "pause/restart"));
    assert_eq!(last_step(single.click("pause/really-restart").wait(1))[0], 1);

    let mut adventure = Player::on(ScreenName::Menu);
    assert!(!asks(adventure.click("menu/play").wait(400), "pause/quit"));
    assert!(asks(adventure.click("menu/continue"), "pause/map"));
    assert_eq!(adventure.click("pause/really-leave").screen(), "map");
}
