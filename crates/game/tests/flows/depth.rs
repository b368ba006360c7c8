//! Talents, timed presses, charms and gifts, as the screens give them.

use std::time::Duration;

use gambade_core::Perk;
use gambade_game::ScreenName;
use gambade_hmi::*;
use gambade_sound::Effect;
use serde_json::{Value, json};

use crate::menus::assert_translated;
use crate::player::Player;

const SLOT: &str = "Saves/slot-1.json";
const DUMMY: &str = r#"{
    "enemies": {"dummy": {"art": "slime", "health": 1, "armour": 0, "agility": 0, "attack": "1", "experience": 50, "coins": 7}},
    "encounters": {"test": {"enemies": "dummy", "charm": "ivory"}}
}"#;

impl Player {
    fn until_focus(&mut self, id: &str) -> &mut Self {
        assert!((0..900).any(|_| self.wait(1).game.current_view().screen.focus.as_str() == id), "{id}");
        self
    }

    /// Says that Enter changed this many milliseconds after `start`, and lets the game see it only at `frames_a_second`.
    fn enter_at(&mut self, start: Duration, changes: &[(u64, bool)], frames_a_second: u32) -> &mut Self {
        for &(milliseconds, pressed) in changes {
            let time = start + Duration::from_millis(milliseconds);
            while self.now + Duration::from_secs(1) / frames_a_second < time {
                self.wait_at(frames_a_second, 1);
            }
            self.game.feed().send_at(InputEvent::key(Key::ENTER, pressed), time);
        }
        self.wait_at(frames_a_second, frames_a_second / 2)
    }
}

fn facing(encounter: &str, options: Value) -> Player {
    Player::with(&[("Settings/options.json", &options.to_string())], |launch| {
        launch.encounter = Some(encounter.into())
    })
}

/// The time at which the first hero's attack is counted in.
fn attack(player: &mut Player) -> Duration {
    player.until_focus("battle/attack").click("battle/attack").click("battle/target/4").now
}

#[test]
fn a_press_is_judged_by_its_own_time_at_any_frame_rate() {
    for (frames_a_second, at) in
        [5, 60].into_iter().flat_map(|rate| [500, 530, 670, 700].map(|at| (rate, at)))
    {
        let mut player = facing("slimes", json!({}));
        let start = attack(&mut player);
        assert_translated(&player);
        player.enter_at(start, &[(at, true), (at + 5, false)], frames_a_second);
        assert_eq!(
            player.traced("battle:press", "timed")[0],
            (530..=670).contains(&at),
            "{at} ms, {frames_a_second}"
        );
    }
}

#[test]
fn a_blow_is_counted_in_by_ear_and_the_odds_show_both_cases() {
    let mut player = facing("slimes", json!({}));
    let row = player.until_focus("battle/attack").click("battle/attack").page()["rows"][0].clone();
    assert_eq!(row["controls"][0]["note"], "95% › 95% · 4–11");
    let mut heard = player.click("battle/target/4").effects.clone();
    (0..37).for_each(|_| heard.extend(&player.wait(1).effects));
    heard.retain(|effect| [Effect::Beat, Effect::Cue].contains(effect));
    assert_eq!(heard, [Effect::Beat, Effect::Beat, Effect::Cue]);
    assert_eq!(player.click("battle/press").wait(1).traced("battle:press", "timed"), [true]);
}

#[test]
fn with_timing_off_automatic_or_instant_no_press_is_asked_for() {
    for (options, is_timed) in [
        (json!({"timedPresses": "off"}), false),
        (json!({"timedPresses": "automatic"}), true),
        (json!({"battleSpeed": "instant"}), false),
    ] {
        let mut player = facing("slimes", options);
        attack(&mut player);
        let log = player.wait(90).traced("battle:log", "text");
        assert_eq!(log.iter().any(|line| line.as_str().unwrap().contains("times it well")), is_timed);
        assert!(player.traced("battle:cue", "gesture").is_empty());
    }
}

#[test]
fn the_difficulty_changes_from_the_pause_menu_and_defend_takes_one_press() {
    let mut player = facing("slimes", json!({}));
    player
        .until_focus("battle/attack")
        .tap(&[Key::ESCAPE])
        .click("pause/options")
        .click("tab/options-assists");
    player.click_part("options/difficulty", gambade_game::ui::Part::Less).tap(&[Key::ESCAPE, Key::ESCAPE]);
    let odds = &player.wait(1).click("battle/attack").page()["rows"][0]["controls"][0]["note"];
    assert_eq!(odds, "95% › 95% · 12–33");
    let log =
        player.tap(&[Key::ESCAPE]).click("battle/magic/party-defend").wait(40).traced("battle:log", "text");
    assert!(log.contains(&json!("Pip: guard for 1 turn.")), "{log:?}");
}

fn continuing(coins: u32, language: &str) -> Player {
    let party = json!({"members": [{"hero": "scout", "health": 24, "mana": 0}], "experience": 0, "coins": coins, "bag": {}});
    let save = json!({"cleared": 0, "gems": [], "steps": 0, "deaths": 0, "party": party}).to_string();
    let mut player = Player::with(&[(SLOT, &save), ("Rules/dummy.json", DUMMY)], |launch| {
        launch.language = Some(language.into())
    });
    player.tap(&[Key::ENTER]);
    player
}

#[test]
fn charms_are_bought_worn_and_kept() {
    let mut player = continuing(80, "fr");
    assert_translated(player.click("map/shop"));
    ["owl-eye", "owl-eye", "lodestone", "goat-hoof", "honeycomb"]
        .iter()
        .for_each(|id| _ = player.click(&format!("shop/charm/{id}")));
    assert_translated(player.tap(&[Key::ESCAPE]).click("map/party").click("party/charm/goat-hoof"));
    assert_eq!(player.page()["status"], "Retirez d’abord un autre charme.");
    player.click("party/charm/owl-eye").click("party/charm/goat-hoof");
    let outfit = json!({"charms": ["owl-eye", "lodestone", "goat-hoof"], "worn": ["lodestone", "goat-hoof"], "gifts": []});
    assert_eq!((&player.file(SLOT)["outfit"], &player.file(SLOT)["party"]["coins"]), (&outfit, &json!(5)));
    let mut player = player.relaunched();
    player.tap(&[Key::ENTER, Key::ENTER]).wait(5).tap(&[Key::ESCAPE]).click("pause/quit");
    assert_eq!(player.file(SLOT)["attempt"]["replay"]["outfit"], outfit);
}

/// A flat level with talents, in which the monster of `test` stands four tiles from the start.
fn near_the_dummy() -> Player {
    let mut level: Value =
        serde_json::from_str(include_str!("../../../../tests/samples/levels/flat.tmj")).unwrap();
    let monster = json!({"type": "encounter", "x": 400, "y": 304, "width": 16, "height": 16, "properties": [{"name": "encounter", "value": "test"}]});
    level["layers"][1]["objects"].as_array_mut().unwrap().push(monster);
    level["properties"] = json!([{"name": "talents", "value": true}]);
    level["tilesets"][0]["name"] = "gambade".into();
    let files = [
        ("Levels/flat.tmj", &*level.to_string()),
        ("Rules/dummy.json", &DUMMY.replace(r#""health": 1,"#, r#""health": 14,"#)),
    ];
    Player::with(&files, |launch| launch.level = Some(launch.folder.0.join("Levels/flat.tmj")))
}

#[test]
fn a_dagger_opens_a_fight_whose_timed_presses_prize_and_gift_are_all_in_the_replay() {
    let mut player = near_the_dummy();
    player.tap(&[Key::letter('F')]).wait(20).hold(Key::RIGHT, true).until("battle").hold(Key::RIGHT, false);
    assert_eq!(player.until_focus("battle/attack").scene()["round"], "Round 1 · Dagger");
    while player.game.current_view().screen.focus.as_str() != "battle/continue" {
        let start = attack(&mut player);
        player.enter_at(start, &[(600, true), (610, false)], 60).wait(90);
    }
    let spoils = player.page()["lines"].to_string();
    assert!(spoils.contains("+7 coins") && spoils.contains("New charm: Tusk Ivory"), "{spoils}");
    assert_translated(player.click("battle/gift").wait(30));
    player.click("gifts/wit").hold(Key::RIGHT, true).until("finish").wait(5);

    let files = std::fs::read_dir(player.path("Replays")).unwrap().map(|file| file.unwrap().path());
    let best = files.into_iter().find(|path| path.to_string_lossy().ends_with("-best.json")).unwrap();
    let run = gambade_content::Replay::open(&best).unwrap().play();
    assert_eq!(player.traced("game:end", "checksum"), [format!("{:016x}", run.checksum())]);
    assert_eq!([Perk::Magic, Perk::Exposure].map(|perk| run.world().team().perks()[perk]), [1, 50]);

    let timed = player.traced("battle:log", "text");
    let watched = player.click("records/watch").until("records").traced("battle:log", "text");
    assert!(timed.iter().any(|line| line.as_str().unwrap().contains("times it well")));
    assert_eq!(watched, [timed.clone(), timed].concat());
}

#[test]
fn practice_is_reached_from_the_menu_and_says_why_a_technique_missed() {
    let mut player = Player::on(ScreenName::Menu);
    player
        .click("menu/practice")
        .wait(5)
        .hold(Key::RIGHT, true)
        .tap(&[Key::SHIFT])
        .wait(10)
        .tap(&[Key::SPACE]);
    let expected = "Long jump missed: the jump came 4 steps after the dash had ended";
    assert!(player.scene().to_string().contains(expected), "{}", player.scene());
    assert_eq!(player.traced("game:miss", "text"), [expected]);
}

#[test]
fn every_perk_charm_gift_and_lesson_has_its_words() {
    let pack = gambade_content::Pack::built_in();
    let perks = Perk::NAMED.iter().map(|(name, _)| format!("perk-{name}"));
    let charms = pack.tactics().charms.iter().map(|charm| format!("charm-{}", charm.id));
    let gifts = pack.tactics().gifts.iter().map(|gift| format!("gift-{}", gift.id));
    let lessons = gambade_content::Map::open("lessons".as_ref()).unwrap();
    let signs = lessons.level.objects().iter().filter_map(|object| match &object.kind {
        gambade_core::ObjectKind::Sign(id) => Some(id.clone()),
        _ => None,
    });
    let read = |name| std::fs::read_to_string(format!("{}/en/{name}.ftl", env!("LOCALES"))).unwrap();
    let words = read("charms") + &read("lessons");
    assert_eq!(
        perks.chain(charms).chain(gifts).chain(signs).find(|id| !words.contains(&format!("{id} ="))),
        None
    );
    assert!(pack.tactics().charms.iter().all(|charm| pack.art.get("charm", &charm.id).is_some()));
}
