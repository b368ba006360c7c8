//! Saves, the map, the story, the party and the pedlar.

use std::fs;

use gambade_content::{Attempt, LevelFile, Map, Pack, Replay, SaveSlot, SavedGame};
use gambade_core::Progress;
use gambade_game::ScreenName;
use gambade_hmi::*;
use gambade_sound::{Effect, Music};
use serde_json::json;

use crate::menus::assert_translated;
use crate::player::Player;
use crate::watching::{press, route};

const SLOT: &str = "Saves/slot-1.json";
const TEA: &str = r#"{"items": {"tea": {"aim": "ally", "heal": "1d4", "effect": "heal"}}}"#;

pub fn tune(name: &str) -> Music {
    let path = format!("{}/../../assets/sound/tunes/{name}.score", env!("CARGO_MANIFEST_DIR"));
    Music::from_score(&fs::read_to_string(path).unwrap()).unwrap()
}

fn save(cleared: usize, told: usize) -> String {
    let members = [("scout", 1), ("knight", 0)]
        .map(|(hero, health)| json!({"hero": hero, "health": health, "mana": 0}));
    let party = json!({"members": members, "experience": 0, "coins": 20, "bag": {"potion": 1, "feather": 1}});
    json!({"cleared": cleared, "told": told, "gems": [], "steps": 0, "deaths": 0, "party": party}).to_string()
}

fn continuing(cleared: usize, told: usize, language: &str) -> Player {
    let mut player =
        Player::with(&[(SLOT, &save(cleared, told))], |launch| launch.language = Some(language.into()));
    player.tap(&[Key::ENTER]);
    player
}

fn files_of(player: &Player) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(player.path("Saves"))
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

#[test]
fn every_line_of_the_story_is_told_in_both_languages_and_it_ends() {
    for language in ["en", "fr"] {
        let (mut player, mut pages) = (continuing(12, 0, language), Vec::new());
        while player.screen() == "story" {
            assert_translated(&player);
            assert!(player.game.draw().is_some());
            pages.push((player.page()["title"].clone(), player.game.sounds().music));
            player.tap(&[Key::ENTER]);
        }
        let lines: usize =
            Pack::built_in().adventure.chapters.iter().map(|chapter| chapter.closing_scene.len()).sum();
        let lines = lines + Pack::built_in().credits.len();
        assert_eq!(
            (pages.len(), player.screen(), &player.file(SLOT)["told"]),
            (lines + 1, "map", &json!(12))
        );
        assert_eq!(pages[lines], (player.game.translations().get("story-end").into(), tune("ending")));
    }
}

#[test]
fn every_chapter_opens_with_its_name_its_talk_and_its_regions_tune() {
    for (index, chapter) in Pack::built_in().adventure.chapters.iter().enumerate() {
        let mut player = continuing(index, index, ["en", "fr"][index % 2]);
        assert_translated(&player);
        assert_translated(player.tap(&[Key::ENTER]));
        assert!(
            player.scene()["banter"]["text"].is_string()
                && player.game.sounds().music == tune(&chapter.region)
        );
    }
}

#[test]
fn the_map_lets_the_party_return_but_not_go_ahead() {
    let mut player = continuing(2, 2, "en");
    assert_eq!(
        player.tap(&[Key::RIGHT, Key::ENTER]).page()["status"],
        "Clear the levels before this one first."
    );
    assert_eq!(player.tap(&[Key::LEFT, Key::LEFT, Key::ENTER]).scene()["banter"], json!(null));
    assert!(player.scene()["tally"].as_str().unwrap().starts_with("Windfall Orchard"));
    assert_eq!(player.tap(&[Key::ESCAPE]).click("pause/map").page()["focus"], "map/orchard");
}

#[test]
fn the_pedlar_takes_coins_and_an_item_is_spent_only_when_it_helps() {
    let mut player = continuing(1, 1, "en");
    assert_eq!(player.click("map/shop").click("shop/item/potion").effects, [Effect::Buy]);
    assert_eq!(player.click("shop/item/potion").effects, [Effect::Refuse]);
    assert_translated(&player);
    player.click("shop/back").click("map/party").click("party/item/potion");
    assert_eq!(player.click("party/hero/1").page()["status"], "That would do no good now.");
    assert_translated(player.click("party/hero/0").click("party/item/feather").click("party/hero/1"));
    let party = &player.file(SLOT)["party"];
    assert_eq!((&party["coins"], &party["bag"]), (&json!(8), &json!({"potion": 1, "feather": 0})));
    assert_eq!([0, 1].map(|index| party["members"][index]["health"].clone()), [23, 20]);
}

#[test]
fn a_jump_that_comes_just_after_hailing_the_pedlar_buys_nothing() {
    let stall = crate::watching::corridor(10, false)
        .replace(r#""objects":["#, r#""objects":[{"type":"shop","x":24,"y":32},"#);
    let mut player = Player::with(&[("stall.tmj", &stall)], |launch| {
        launch.level = Some(launch.folder.0.join("stall.tmj"))
    });
    assert_eq!(player.wait(2).tap(&[Key::letter('e')]).screen(), "shop");
    assert_eq!(player.tap(&[Key::SPACE]).traced("ui:action", "id").len(), 0);
    assert_eq!(player.wait(40).tap(&[Key::SPACE]).traced("ui:action", "id").len(), 1);
}

#[test]
fn touching_a_checkpoint_saves_the_run() {
    let mut player = Player::with(&[("Settings/options.json", r#"{"battleSpeed": "instant"}"#)], |_| {});
    crate::watching::steer(player.tap(&[Key::ENTER]), "meadow");
    let trace = fs::read_to_string(player.path("trace")).unwrap();
    let (_, after) = trace.split_once(r#""name":"checkpoint""#).unwrap();
    let first = |text| after.find(text).unwrap_or(usize::MAX);
    assert!(first("game:saved") < first("battle:state").min(first(r#""name":"exit""#)));
}

#[test]
fn a_damaged_save_is_reported_its_backup_is_offered_and_neither_is_overwritten() {
    let (damaged, backup) = (&save(3, 3)[..50], save(2, 2));
    let mut player = Player::with(&[(SLOT, damaged), ("Saves/slot-1.backup.json", &backup)], |_| {});
    assert_eq!(player.tap(&[Key::ENTER]).page()["focus"], "saves/1/backup");
    assert!(player.game.view().toasts.contains("slot-1.json, line 1"));
    assert_eq!(player.tap(&[Key::ENTER]).page()["focus"], "map/brook");
    player.click("map/shop").click("shop/item/potion");
    let read = |name| fs::read_to_string(player.path(name)).unwrap();
    assert_eq!([read("Saves/slot-1.damaged.json"), read("Saves/slot-1.backup.json")], [damaged, &backup]);
    assert_eq!(player.file(SLOT)["party"]["coins"], 8);
}

#[test]
fn a_backup_whose_save_is_gone_is_offered_and_keeps_its_slot() {
    let mut player = Player::with(&[("Saves/slot-1.backup.json", &save(2, 2))], |_| {});
    assert_translated(player.tap(&[Key::ENTER]));
    assert_eq!(player.page()["rows"][0]["controls"][0]["text"], "Missing: load the backup");
    assert_eq!(player.tap(&[Key::ENTER]).page()["focus"], "map/brook");
    player.click("map/menu").click("menu/play").tap(&[Key::ESCAPE]).click("pause/map").click("map/menu");
    assert_eq!(files_of(&player), ["slot-1.backup.json", "slot-2.json"]);
}

#[test]
fn a_save_is_good_again_once_its_rules_file_is_back() {
    let mut player = Player::with(&[(SLOT, &save(1, 1).replace("feather", "tea"))], |_| {});
    assert!(player.click("menu/saves").page().to_string().contains("Damaged"));
    gambade_files::write_atomic(&player.path("Rules/tea.json"), TEA.as_bytes()).unwrap();
    assert_eq!(player.click("saves/back").click("menu/saves").click("saves/1/load").screen(), "map");
}

#[test]
fn a_party_grows_by_the_heroes_that_it_lacks_when_the_rules_list_them_in_another_order() {
    let rules = r#"{"balance": {"party": ["mage", "knight", "druid", "scout"]}}"#;
    let mut player = Player::with(&[(SLOT, &save(11, 11)), ("Rules/party.json", rules)], |_| {});
    player.tap(&[Key::ENTER, Key::ENTER, Key::ESCAPE]).click("pause/map").click("map/menu");
    let members = &player.file(SLOT)["party"]["members"];
    assert_eq!(
        [0, 1, 2, 3].map(|index| members[index]["hero"].clone()),
        ["scout", "knight", "mage", "druid"]
    );
}

#[test]
fn each_save_keeps_the_one_before() {
    let mut player = continuing(1, 1, "en");
    player.click("map/shop").click("shop/item/antidote").click("shop/item/antidote");
    assert_eq!(
        [SLOT, "Saves/slot-1.backup.json"].map(|name| player.file(name)["party"]["coins"].clone()),
        [8, 14]
    );
}

#[test]
fn a_newer_save_is_named_and_cannot_be_touched() {
    let mut player =
        Player::with(&[(SLOT, r#"{"version": 9}"#)], |launch| launch.screen = Some(ScreenName::Saves));
    assert_eq!(player.page()["rows"][0]["controls"].as_array().unwrap().len(), 1);
    assert!(
        player.tap(&[Key::ENTER]).game.view().toasts.contains("version 9")
            && files_of(&player) == ["slot-1.json"]
    );
}

#[test]
fn with_three_slots_in_use_a_new_game_waits_for_one_to_be_erased_twice() {
    let text = save(1, 1);
    let mut player =
        Player::with(&[SLOT, "Saves/slot-2.json", "Saves/slot-3.json"].map(|name| (name, &*text)), |_| {});
    assert_translated(player.click("menu/play"));
    assert!(
        player
            .click("saves/2/erase")
            .tap(&[Key::DOWN, Key::UP, Key::ENTER])
            .path("Saves/slot-2.json")
            .exists()
    );
    assert_eq!(files_of(player.tap(&[Key::ENTER])), ["slot-1.json", "slot-2.erased.json", "slot-3.json"]);
    assert_eq!(player.tap(&[Key::ENTER]).screen(), "game");
}

#[test]
fn a_save_that_cannot_be_written_is_reported() {
    let mut player = continuing(1, 1, "en");
    fs::create_dir(player.path("Saves/slot-1.backup.json")).unwrap();
    assert!(
        player.click("map/shop").click("shop/item/potion").game.view().toasts.contains("slot-1.backup.json")
    );
    assert_eq!(player.file(SLOT)["party"]["coins"], 20);
}

#[test]
fn a_finished_chapter_is_saved_told_and_opens_the_next() {
    let mut player = Player::with(&[("Settings/options.json", r#"{"battleSpeed": "instant"}"#)], |_| {});
    crate::watching::steer(player.tap(&[Key::ENTER]), "meadow");
    assert_eq!((player.screen(), &player.file(SLOT)["cleared"]), ("finish", &json!(1)));
    assert_translated(&player);
    let mut player = player.relaunched();
    assert_eq!(player.tap(&[Key::ENTER]).page()["title"], "Orla");
    assert_eq!(player.tap(&[Key::ESCAPE]).page()["focus"], "map/orchard");
    assert!(player.tap(&[Key::LEFT]).page()["lines"][1].as_str().unwrap().starts_with("Best time 0:"));
    assert_eq!(player.click("map/party").scene().as_array().unwrap().len(), 3);
}

#[test]
fn a_battle_is_kept_as_soon_as_it_is_won() {
    let mut player = Player::with(&[("Settings/options.json", r#"{"battleSpeed": "instant"}"#)], |_| {});
    player.tap(&[Key::ENTER, Key::ESCAPE]).click("pause/restart");
    assert!(route("meadow").any(|input| press(&mut player, input).screen() == "battle"));
    while player.wait(1).traced("battle:state", "name").last().unwrap() != "victory" {
        let focus = player.page()["focus"].as_str().unwrap().to_owned();
        player.click(&focus);
    }
    let mut player = player.relaunched();
    assert_eq!(player.tap(&[Key::ENTER]).wait(1).page()["title"], "Victory!");
}

#[test]
fn an_item_that_the_rules_have_lost_is_named_as_the_party_leaves_it_behind() {
    let corridor = crate::watching::corridor(4, false);
    let mut player = Player::with(&[("Rules/tea.json", TEA), ("hall.tmj", &corridor)], |_| {});
    let mut pack = Pack::built_in();
    assert_eq!(pack.add_player_rules(&player.path("Rules")), []);
    let progress = Progress::new(&pack.adventure, pack.rules());
    let mut party = progress.party.clone();
    party.receive(pack.rules().item("tea").unwrap(), 1);

    let level_file = LevelFile::open(&player.path("hall.tmj")).unwrap();
    let map = Map::build(&level_file, None, None).unwrap();
    let replay = Replay::new(level_file, map, &pack.rulebook, party, 0);
    let mut game = SavedGame::new(progress);
    game.attempt = Some(Attempt { chapter: 0, checksum: replay.play().checksum(), replay });
    SaveSlot(player.path(SLOT)).store(&game, &pack).unwrap();
    fs::remove_file(player.path("Rules/tea.json")).unwrap();
    player.click("menu/saves").click("saves/1/load").hold(Key::RIGHT, true).until("finish");
    assert!(player.game.view().toasts.contains("left behind: tea"));
}

#[test]
fn moves_battles_and_menus_are_heard_at_the_chosen_volumes() {
    let mut player =
        Player::with(&[("Settings/options.json", r#"{"musicVolume": 30, "effectsVolume": 60}"#)], |_| {});
    let sounds = player.hold(Key::DOWN, true).game.sounds();
    assert_eq!(
        (&sounds.effects[..], sounds.music, sounds.music_volume, sounds.effects_volume),
        (&[Effect::Move][..], tune("title"), 30, 60)
    );
    assert_eq!(player.hold(Key::DOWN, false).effects, []);
    assert_eq!(player.click("menu/play").wait(1).hold(Key::SPACE, true).effects, [Effect::Jump]);
    for (encounter, own, name) in [("slimes", "battle", "battle"), ("old-tusk", "old-tusk", "boss")] {
        let sounds = Player::with(&[], |launch| launch.encounter = Some(encounter.into())).game.sounds();
        #[allow(deprecated)]
        let released = sounds.tune.name();
        assert_eq!((sounds.music, released), (tune(own), name));
    }
}
