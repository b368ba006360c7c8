//! The Packs and Levels screens, and playing a pack.

use std::fs;
use std::path::Path;

use gambade_game::ScreenName;
use gambade_game::ui::{Part, UiEvent};
use gambade_game::view::Scene;
use gambade_hmi::*;
use serde_json::json;

use crate::adventure::tune;
use crate::maker::{MAGENTA, Maker, png};
use crate::menus::assert_translated;
use crate::player::Player;

const SAVE: &str = "Saves/Packs/three-moons/slot-1.json";

impl Player {
    pub fn in_pack(pack: &Path) -> Self {
        Self::with(&[("Settings/options.json", r#"{"battleSpeed": "instant"}"#)], |launch| {
            launch.pack = Some(pack.into())
        })
    }

    fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.handle(UiEvent::FileDropped(path.into())).wait(1)
    }

    pub fn focus(&self) -> String {
        self.page()["focus"].as_str().unwrap().to_owned()
    }

    pub fn shows(&mut self, colour: u32) -> bool {
        self.game.draw().expect("the picture has changed").contains(&colour)
    }

    /// Runs right and wins any battle, to the level's end.
    pub fn finish_level(&mut self) -> &mut Self {
        for _ in 0..200 {
            match self.screen() {
                "finish" => return self.hold(Key::RIGHT, false).wait(100),
                "battle" => self.hold(Key::RIGHT, false).wait(50).tap(&[Key::ENTER]),
                _ => self.hold(Key::RIGHT, true).wait(20),
            };
        }
        panic!("it is still on {}", self.screen());
    }

    /// Each row's heading, or else its first control's text and note.
    fn rows(&self) -> Vec<String> {
        let rows = self.game.current_view().screen.page.rows.iter();
        rows.map(|row| {
            row.controls
                .first()
                .map_or(format!("# {}", row.label), |it| format!("{} {}", it.text, it.note).trim().into())
        })
        .collect()
    }

    fn preview(&mut self) -> Vec<u32> {
        self.wait(2);
        let Scene::Preview(id) = &self.game.current_view().screen.scene else { panic!("it has no preview") };
        self.game.gallery().picture(id).unwrap_or_default().pixels
    }
}

#[test]
fn a_dropped_pack_is_played_to_its_end_and_its_save_outlives_an_update_and_a_removal() {
    let (maker, mut player) = (Maker::new(), Player::on(ScreenName::Menu));
    player.drop_file(&maker.build());
    assert_eq!((player.screen(), &*player.focus()), ("packs", "packs/three-moons/play"));
    assert_eq!(player.page()["help"], "Three Moons\nBy Gambade\n2 chapters, not yet begun");
    player.tap(&[Key::ENTER, Key::ENTER]).wait(20);
    assert_eq!(player.scene()["banter"]["text"], "Three moons? Last night there was one.");
    assert!(player.shows(MAGENTA));
    player.hold(Key::RIGHT, true).until("battle").hold(Key::RIGHT, false).wait(60);
    assert!(player.shows(MAGENTA) && player.scene()["fighters"][4]["name"] == "Grumpkin");
    assert_eq!(player.finish_level().tap(&[Key::ENTER]).focus(), "map/two");
    player.tap(&[Key::ENTER]).finish_level().tap(&[Key::ENTER]);
    assert_eq!((&player.page()["title"], player.game.sounds().music), (&json!("The End"), tune("ending")));
    player.tap(&[Key::ENTER, Key::ESCAPE]).click("menu/packs");
    assert!(player.rows().contains(&"Three Moons 2/2".into()) && !player.path("Saves/slot-1.json").exists());

    let save = player.file(SAVE);
    player.click("packs/three-moons/remove").click("packs/really-remove");
    assert!(!player.rows().concat().contains("Three Moons") && player.file(SAVE) == save);
    assert_eq!(player.tap(&[Key::ESCAPE]).focus(), "menu/play", "the adventure is in play again");

    maker
        .write("levels/three.tmj", maker.read("levels/two.tmj"))
        .write("levels/zero.tmj", maker.read("levels/two.tmj"));
    maker.set(
        json!({"chapters": ["levels/zero.tmj", "levels/one.tmj", "levels/two.tmj", "levels/three.tmj"]}),
    );
    player.drop_file(&maker.build()).tap(&[Key::ENTER]).click("menu/continue");
    assert_eq!((player.screen(), &*player.focus()), ("map", "map/three"));
    assert!(player.hover("map/one").page()["lines"][1].as_str().unwrap().starts_with("Best time"));
    assert_eq!(player.traced("app:warning", "text"), [""; 0]);
}

#[test]
fn a_save_goes_on_without_a_hero_an_item_or_a_level_that_an_update_has_removed() {
    let maker = Maker::new();
    let own = json!({
        "heroes": {"owl": {"art": "art/grumpkin.png", "health": 9, "armour": 9, "agility": 9, "attack": "1"}},
        "items": {"tea": {"aim": "ally", "heal": "1"}}, "balance": {"party": "owl", "bag": {"tea": 1, "potion": 2}},
    });
    let mut player = Player::in_pack(&maker.write("rules/own.json", own.to_string()).build());
    player.click("menu/play").wait(9).game.quit();
    assert_eq!(player.file(SAVE)["attempt"]["level"], "one");

    fs::remove_file(maker.path("rules/own.json")).unwrap();
    let zip = maker.set(json!({"party": ["mage"], "chapters": ["levels/two.tmj"]})).build();
    drop(player.game);
    let mut player = Player::in_folder(player.folder, |launch| launch.pack = Some(zip));
    player.click("menu/continue").click("map/party");
    assert_eq!((player.rows(), &player.scene()[0]["name"]), (vec!["Potion ×2".into()], &json!("Orla")));
}

#[test]
fn a_level_under_way_comes_back_with_the_packs_own_tiles_and_monster() {
    const TILE: u32 = 0xff12_3456;
    let maker = Maker::new();
    let tileset = json!({"firstgid": 1, "image": "../art/tile.png", "tilewidth": 16, "tileheight": 16});
    let zip = maker
        .write("art/tile.png", png(16, 16, |_| TILE))
        .edit("levels/one.tmj", |it| it["tilesets"][0] = tileset)
        .build();
    let mut player = Player::in_pack(&zip);
    player.click("menu/play").wait(9).game.quit();
    drop(player.game);
    let mut player = Player::in_folder(player.folder, |launch| launch.pack = Some(zip));
    assert!(player.click("menu/continue").wait(20).shows(TILE) && player.wait(1).shows(MAGENTA));

    // Its replay plays to the end where the pack is not.
    let replay = player.finish_level().path("Replays/Packs/three-moons/one-best.json");
    let mut friend = Player::on(ScreenName::Menu);
    assert!(!friend.drop_file(&replay).wait(20).shows(MAGENTA));
    friend.until("finish");
}

#[test]
fn a_packs_rules_art_names_and_tunes_reach_no_other_and_the_players_rules_do_not_reach_it() {
    let maker = Maker::new();
    let slime = json!({"art": "art/grumpkin.png", "health": 1, "armour": 0, "agility": 0, "attack": "1"});
    maker.write("rules/slime.json", json!({"enemies": {"slime": slime}}).to_string());
    maker.write("locales/en/pack.ftl", "creature-scout = Moonling\nmenu-play = Hacked");
    maker.write("art/sky.png", png(4, 4, |_| MAGENTA));
    maker.set(json!({"themes": {"meadow": {"backdrop": "art/sky.png"}}, "tunes": {"title": "cavern"}}));
    let mut player = Player::with(&[("Rules/solo.json", r#"{"balance": {"party": "scout"}}"#)], |_| {});
    let mut look = |pack: &str| {
        player.click("menu/packs").click(&format!("packs/{pack}/play"));
        let on_menu = (player.game.sounds().music, player.rows().concat().contains("Hacked"));
        let is_magenta = player.click("menu/play").wait(20).shows(MAGENTA);
        let cards = player.tap(&[Key::ESCAPE]).click("pause/party").scene();
        player.tap(&[Key::ESCAPE]).click("pause/quit").drop_file(&maker.build()).tap(&[Key::ESCAPE]);
        (on_menu, is_magenta, cards[0]["name"].clone(), cards.as_array().unwrap().len())
    };
    let adventure = ((tune("title"), false), false, json!("Pip"), 1);
    assert_eq!(look("adventure"), adventure);
    assert_eq!(look("three-moons"), ((tune("cavern"), false), true, json!("Moonling"), 4));
    assert_eq!(look("adventure"), adventure);
}

#[test]
fn a_pack_speaks_the_players_language_or_else_one_that_it_has_and_its_words_stay_words() {
    let maker = Maker::new();
    maker
        .write("locales/fr/a.ftl", "first-words = Trois lunes ?\nmonster = Citrouille")
        .write("locales/de/a.ftl", "first-words = Drei Monde?");
    maker.edit("rules/monsters.json", |rules| rules["enemies"]["grumpkin"]["name"] = json!("monster"));
    let closing = ["<b>{ $x }</b>", "number"];
    maker.set(
        json!({"chapters": [{"level": "levels/one.tmj", "opening": ["first-words"], "closing": closing}]}),
    );
    for (language, words) in [("fr", "Trois lunes ?"), ("en", "Drei Monde?")] {
        let mut player = Player::with(&[], |launch| {
            launch.pack = Some(maker.folder());
            launch.language = Some(language.into());
        });
        assert_eq!(player.click("menu/play").scene()["banter"]["text"], words);
        assert_eq!(
            player.hold(Key::RIGHT, true).until("battle").scene()["fighters"][4]["name"],
            "Citrouille"
        );
        player.finish_level();
        assert_eq!(closing.map(|_| player.tap(&[Key::ENTER]).page()["lines"][0].clone()), closing);
    }
}

#[test]
fn a_pad_alone_imports_from_the_downloads_updates_and_removes() {
    let maker = Maker::new();
    maker.write("../photos.zip", "no pack").build();
    let mut player = Player::with(&[], |launch| {
        launch.screen = Some(ScreenName::Packs);
        launch.import_folders = vec![maker.path("../")];
    });
    player.plug(0, PadFamily::Xbox).push(0, &[PadButton::UP]);
    assert_eq!(player.focus(), "packs/import");
    assert_translated(player.push(0, &[PadButton::A]));
    assert_eq!(player.push(0, &[PadButton::A]).focus(), "packs/three-moons/play");

    maker.set(json!({"title": "Four Moons"})).build();
    player.push(0, &[PadButton::DOWN, PadButton::A]);
    assert_eq!(player.page()["list"]["rows"][0]["controls"][0]["note"], "Replaces yours · moons.zip");
    assert!(player.push(0, &[PadButton::A]).rows().contains(&"Four Moons New".into()));
    assert_translated(player.push(0, &[PadButton::X]));
    player.push(0, &[PadButton::A]);
    assert_eq!(player.traced("pack:installed", "update"), [false, true]);
    assert_eq!(
        fs::read_dir(player.path("Packs"))
            .unwrap()
            .filter(|it| it.as_ref().unwrap().file_name() != ".lock")
            .count(),
        0
    );
}

#[test]
fn a_faulty_pack_is_listed_with_its_cause_and_harms_no_other() {
    let (maker, mut player) = (Maker::new(), Player::with(&[("Packs/junk.zip", "junk")], |_| {}));
    fs::copy(maker.write("rules/monsters.json", "[").zip(str::to_owned, &[]), player.path("Packs/moons.zip"))
        .unwrap();
    player.click("menu/packs").hover("packs/faulty/junk.zip/play");
    assert!(player.page()["status"].as_str().unwrap().contains("junk.zip: this is not a zip file"));
    assert!(
        player.hover("packs/three-moons/play").wait(2).page()["status"]
            .as_str()
            .unwrap()
            .contains("the JSON ends too soon")
    );
    assert_eq!(player.tap(&[Key::ENTER]).screen(), "packs");
    assert_eq!(player.click("packs/lighthouse/play").click("menu/play").screen(), "game");
    assert_eq!(player.drop_file(&player.path("Packs/junk.zip")).screen(), "game");
    assert!(player.game.view().toasts.contains("was not installed"));
}

#[test]
fn the_packs_screen_opens_before_any_pack_is_read_and_then_shows_each_ones_picture() {
    let (maker, mut player) = (Maker::new(), Player::on(ScreenName::Menu));
    player.drop_file(
        &maker
            .write("art/cover.png", png(32, 18, |_| MAGENTA))
            .set(json!({"picture": "art/cover.png"}))
            .build(),
    );
    player.tap(&[Key::ESCAPE]);
    player.game.handle(player.now, UiEvent::Use("menu/packs".into(), Part::Press));
    player.game.catch_up(player.now);
    assert_eq!((player.screen(), player.rows().len()), ("packs", 0));
    assert_eq!(player.wait(1).hover("packs/three-moons/play").preview(), [MAGENTA; 640 * 360]);
    let adventure = player.hover("packs/adventure/play").preview();
    assert!(!adventure.is_empty() && !adventure.contains(&MAGENTA));
}

#[test]
fn levels_are_grouped_by_folder_and_by_pack_with_a_preview_and_the_best_time() {
    let maker = Maker::new();
    let level = String::from_utf8(maker.read("levels/two.tmj")).unwrap();
    let names: Vec<String> = (1..=300).map(|number| format!("Levels/many/{number}.tmj")).collect();
    let files: Vec<(&str, &str)> =
        names.iter().map(|name| (&**name, &*level)).chain([("Levels/top.tmj", "{")]).collect();
    let mut player = Player::with(&files, |_| {});
    player
        .drop_file(&maker.write("levels/bonus/extra.tmj", &level).build())
        .tap(&[Key::ESCAPE])
        .click("menu/levels");
    let headings =
        |player: &Player| player.rows().into_iter().filter(|row| row.starts_with('#')).collect::<Vec<_>>();
    assert_eq!(
        headings(&player),
        ["# Your levels", "# Your levels › many", "# The Adventure", "# Other packs"]
    );
    assert!(player.wait(2).page()["status"].as_str().unwrap().starts_with("top.tmj, line 1"));
    assert!(
        player.tap(&[Key::RIGHT, Key::PAGE_DOWN, Key::PAGE_DOWN, Key::PAGE_UP]).focus().ends_with("11.tmj")
    );
    assert_eq!(player.tap(&[Key::RIGHT]).focus(), "levels/meadow");

    assert_eq!(player.click("levels/pack/three-moons").wait(1).focus(), "levels/three-moons/one");
    assert_eq!(headings(&player)[3..5], ["# Three Moons", "# Three Moons › bonus"]);
    assert!(player.preview().contains(&MAGENTA));
    player.click("levels/three-moons/two").finish_level().click("finish/menu").click("menu/levels");
    assert!(player.rows()[2].starts_with("Second Moon 0:0"), "{:?}", &player.rows()[..3]);
    player.click("levels/meadow");
    assert_eq!(player.traced("pack:opened", "id"), ["three-moons", "adventure"]);
}

#[test]
fn every_chapter_of_the_second_pack_is_its_own_and_is_told_in_both_languages() {
    let place = gambade_content::PackPlace::Shipped("lighthouse");
    let pack =
        gambade_game::packs::LoadedPack::open(&place, &crate::maker::ADVENTURE, &mut |_| true).unwrap();
    let (adventure, rules) = (&crate::maker::ADVENTURE, pack.rules());
    let is_own =
        |file: &gambade_content::PackFile| adventure.tune_files().all(|other| other.bytes != file.bytes);
    assert!(
        [&pack.tunes.title, &pack.tunes.battle, &pack.tunes.boss, &pack.tunes.ending].into_iter().all(is_own)
    );
    for chapter in &pack.adventure.chapters {
        let level_file = pack.open_level(chapter.level.as_ref()).unwrap();
        let theme = pack.theme(&level_file.theme());
        assert!(adventure.theme(&theme.id).id != theme.id && is_own(&theme.tune));
        let level = gambade_content::Map::build(&level_file, None, None).unwrap().level;
        for object in level.objects() {
            let gambade_core::ObjectKind::Monster { encounter, .. } = &object.kind else { continue };
            let enemies = &rules[rules.encounter(encounter).unwrap()].enemies;
            assert!(enemies.iter().all(|&enemy| adventure.art.get(&rules[enemy].art, "idle").is_none()));
        }
        assert!(gambade_game::solve(&level, gambade_game::SOLVING_BUDGET * 9, false, |_| true).is_ok());
    }
    let count = pack.adventure.chapters.len();
    let party = json!({"members": [{"hero": "scout", "health": 1, "mana": 0}], "experience": 0, "coins": 0, "bag": {}});
    let save =
        json!({"cleared": count, "told": 0, "gems": [], "steps": 0, "deaths": 0, "party": party}).to_string();
    let [english, french] = ["en", "fr"].map(|language| {
        let mut player = Player::with(&[("Saves/Packs/lighthouse/slot-1.json", &save)], |launch| {
            launch.pack = Some("lighthouse".into());
            launch.language = Some(language.into());
        });
        let mut lines = Vec::new();
        while player.tap(&[Key::ENTER]).screen() == "story" {
            assert!(player.game.draw().is_some());
            lines.push(player.page()["lines"][0].clone());
        }
        lines
    });
    assert!(english.len() > count && english.iter().zip(&french).all(|(a, b)| a != b));
}
