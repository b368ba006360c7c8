//! Battles in the real window, and the balance tool.

use serde_json::{Value, json};

use crate::command_line::gambade;
use crate::desktop::{Desktop, sample};
use crate::session::Session;

/// Moves the focus down, and confirms.
struct Hands(fn(&mut Session<'_>), fn(&mut Session<'_>));

const KEYBOARD: Hands = Hands(|game| _ = game.key("Down"), |game| _ = game.key("Return"));
const PAD: Hands = Hands(|game| _ = game.pad("tap 0 dpad-down 1"), |game| _ = game.pad("tap 0 south 1"));

/// The flat level with one monster, a few tiles right of the start, and rules that make it this enemy.
fn near<'a>(desktop: &'a Desktop, enemy: Value) -> Session<'a> {
    let mut level: Value =
        serde_json::from_slice(&std::fs::read(sample("levels/flat.tmj")).unwrap()).unwrap();
    let monster = json!({"type": "encounter", "x": 400, "y": 304, "width": 16, "height": 16, "properties": [{"name": "encounter", "value": "test"}]});
    level["layers"][1]["objects"].as_array_mut().unwrap().push(monster);
    level["tilesets"][0]["name"] = "gambade".into();
    desktop.write("level.tmj", &level.to_string());
    let rules = json!({"enemies": {"dummy": enemy}, "encounters": {"test": {"enemies": "dummy"}}, "balance": {"full_charge": 1}});
    desktop.write("Rules/test.json", &rules.to_string());
    desktop.write("Settings/options.json", r#"{"battleSpeed": "double", "timedPresses": "off"}"#);
    desktop.start_with(&["xbox360"], &["--level", desktop.file("level.tmj").to_str().unwrap()], |_| {})
}

fn meet<'a>(desktop: &'a Desktop, enemy: Value) -> Session<'a> {
    let mut game = near(desktop, enemy);
    game.xdotool("keydown Right").wait("ui:screen", json!({"name": "battle"}));
    game.xdotool("keyup Right");
    game
}

/// Waits for the next state that needs an order, and gives its name.
fn next_prompt(game: &mut Session<'_>) -> String {
    let waits = |line: &Value| {
        line["topic"] == "battle:state"
            && ["menu", "selection", "dialogue", "victory", "lost"].iter().any(|name| line["name"] == *name)
    };
    let state = game.wait_for("a prompt", waits);
    game.wait("ui:focus", json!({}));
    state["name"].as_str().unwrap().to_owned()
}

fn choose(game: &mut Session<'_>, hands: &Hands, id: Option<&str>) {
    if let Some(id) = id {
        game.walk_to(id, |game| {
            hands.0(game);
            game
        });
    }
    hands.1(game);
}

fn wins_with_all_four_actions(hands: &Hands) {
    let desktop = Desktop::new();
    let mut game = meet(
        &desktop,
        json!({"art": "slime", "health": 75, "armour": 0, "agility": 0, "attack": "1", "experience": 50}),
    );
    let mut turns =
        ["battle/attack", "battle/magic", "battle/items", "battle/attack", "battle/special"].into_iter();
    let mut prompt = next_prompt(&mut game);
    while prompt != "victory" {
        let starts_a_turn = game.focus == "battle/attack";
        choose(&mut game, hands, starts_a_turn.then(|| turns.next()).flatten());
        prompt = next_prompt(&mut game);
    }
    for state in ["attacking", "casting", "item", "special"] {
        assert!(game.count("battle:state", json!({"name": state})) > 0, "{state}");
    }
    choose(&mut game, hands, Some("battle/continue"));
    game.screen("game").xdotool("keydown Right").event("exit");
    assert_eq!(game.count("ui:screen", json!({"name": "battle"})), 1);
}

#[test]
fn the_keyboard_wins_a_battle_and_returns_to_the_level() {
    wins_with_all_four_actions(&KEYBOARD);
}

#[test]
fn a_pad_wins_a_battle_and_returns_to_the_level() {
    wins_with_all_four_actions(&PAD);
}

#[test]
fn presses_meant_for_the_level_pick_nothing_in_the_battle_that_opens_under_them() {
    let desktop = Desktop::new();
    let mut game =
        near(&desktop, json!({"art": "slime", "health": 75, "armour": 0, "agility": 0, "attack": "1"}));
    game.xdotool("keydown d key --repeat 30 --repeat-delay 50 Right keyup d");
    game.wait("ui:linger", json!({"on": true}));
    game.seen.clear();
    game.wait("ui:linger", json!({"on": false}));
    assert!(game.count("input:keyboard:key", json!({"key": 39, "pressed": true})) > 0);
    assert_eq!(game.focus, "battle/attack");
    game.key("Right").wait("ui:focus", json!({"id": "battle/flee"}));
}

#[test]
fn a_lost_battle_can_be_tried_again_or_left() {
    let desktop = Desktop::new();
    let mut game = meet(
        &desktop,
        json!({"art": "golem", "health": 99, "armour": 0, "agility": 99, "attack": "1", "magic": 99, "habits": {"use": "wildfire"}}),
    );
    for way_out in ["battle/retry", "battle/give-up"] {
        assert_eq!(next_prompt(&mut game), "lost");
        choose(&mut game, &KEYBOARD, Some(way_out));
    }
    assert_eq!(game.screen("game").steps(1)["x"], 20.5);
    assert_eq!(game.count("battle:state", json!({"name": "opening"})), 2);
}

#[test]
fn the_mouse_picks_a_target_on_the_field_and_pauses() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["--screen", "battle", "--encounter", "horde"]);
    next_prompt(&mut game);
    game.wait("app:frame", json!({}));
    assert_eq!(next_prompt(game.point(130, 407).xdotool("click 1")), "selection");
    game.point(87, 350).xdotool("click 1").wait("ui:click", json!({"id": "battle/target/11"}));
    game.point(935, 25).xdotool("click 1").screen("pause");
}

#[test]
fn simulate_is_seeded_and_every_run_is_a_win_or_a_loss() {
    let (_, encounters, _) = gambade(&["list", "encounters"]);
    let boss = encounters.lines().last().unwrap();
    let run = |seed| {
        serde_json::from_str::<Value>(
            &gambade(&["simulate", boss, "--runs", "200", "--seed", seed, "--json"]).1,
        )
        .unwrap()
    };
    let report = run("1");
    assert_eq!(report["wins"].as_u64().unwrap() + report["losses"].as_u64().unwrap(), 200);
    assert!(report == run("1") && report["mean_rounds"] != run("2")["mean_rounds"]);
    let rounds = |timing| {
        let report = gambade(&["simulate", boss, "--runs", "200", "--timing", timing, "--json"]).1;
        serde_json::from_str::<Value>(&report).unwrap()["mean_rounds"].as_f64().unwrap()
    };
    assert!(rounds("none") > rounds("half") && rounds("half") > rounds("perfect"));
    assert!(gambade(&["simulate", "slimes"]).1.contains("Won: 100.0%"));
    assert_eq!(
        [&["simulate", "nobody"][..], &["simulate", "slimes", "--runs", "0"]].map(|words| gambade(words).0),
        [1, 2]
    );
}

#[test]
fn each_boss_is_fought_to_the_end_with_keys_and_with_a_pad() {
    let desktop = Desktop::new();
    desktop.write("Settings/options.json", r#"{"battleSpeed": "instant", "difficulty": "story"}"#);
    for hands in [&KEYBOARD, &PAD] {
        for boss in ["old-tusk", "crystal-moth", "thorn-king"] {
            let mut game = desktop.start_with(&["xbox360"], &["--encounter", boss], |_| {});
            while !["victory", "lost"].contains(&&*next_prompt(&mut game)) {
                choose(&mut game, hands, None);
            }
            assert!(game.count("battle:state", json!({"name": "dialogue"})) > 0, "{boss}");
        }
    }
}

pub fn attack_until_won(game: &mut Session<'_>) {
    while next_prompt(game) != "victory" {
        game.key("Return");
    }
    game.go_to("battle/continue").key("Return");
}
