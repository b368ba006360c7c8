//! Remapping by a policy, and the file of bindings.

use std::fs;

use gambade_hmi::*;
use serde_json::{Value, json};

use crate::rig::Act::*;
use crate::rig::*;

fn defaults() -> ActionMap<Act> {
    let tap_and_hold = [(Fire, r#"{"on": "f", "tap": 200}"#), (Charge, r#"{"on": "f", "hold": 200}"#)];
    let play =
        context("play", &[&[(Walk, "wasd"), (Jump, "space"), (Save, "ctrl+k")], &tap_and_hold[..]].concat());
    ActionMap::new([play, context("menu.pause", &[(Jump, "escape")])])
}

fn policy() -> Policy {
    Policy::default().reserve(Key::ESCAPE)
}

/// The entries that differ from the defaults.
fn changes(map: &ActionMap<Act>) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, "{}").unwrap();
    map.save(&file, &defaults()).unwrap();
    let mut again = defaults();
    assert_eq!(again.load(&file, &policy().on_conflict(OnConflict::Share)), []);
    assert_eq!(&again, map);
    serde_json::from_slice::<Value>(&fs::read(&file).unwrap()).unwrap()["play"].take()
}

fn rebind(action: Act, old: Option<&str>, new: &str, rule: OnConflict) -> Result<Value, RebindError<Act>> {
    let mut map = defaults();
    map.context_mut("play").rebind(action, old.map(button), button(new), &policy().on_conflict(rule))?;
    Ok(changes(&map))
}

#[test]
fn a_conflict_follows_the_games_rule() {
    let onto_walk = |rule| rebind(Jump, Some("space"), "at:w", rule);
    let walk = |up| json!({"on": ["at:a", "at:d", up, "at:s"]});
    assert_eq!(onto_walk(OnConflict::Swap), Ok(json!({"walk": walk("space"), "jump": "at:w"})));
    assert_eq!(onto_walk(OnConflict::Take), Ok(json!({"walk": walk("none"), "jump": "at:w"})));
    assert_eq!(onto_walk(OnConflict::Share), Ok(json!({"jump": "at:w"})));
    assert_eq!(onto_walk(OnConflict::Refuse), Err(RebindError::InUse(Walk)));
    assert_eq!(
        rebind(Save, None, "space", OnConflict::Swap),
        Ok(json!({"jump": [], "save": ["ctrl+k", "space"]}))
    );
}

#[test]
fn what_is_reserved_or_not_there_is_refused_and_another_chord_is_no_conflict() {
    assert_eq!(rebind(Jump, None, "escape", OnConflict::Swap), Err(RebindError::Reserved(button("escape"))));
    assert_eq!(rebind(Jump, Some("k"), "j", OnConflict::Swap), Err(RebindError::NotBound(button("k"))));
    assert_eq!(rebind(Jump, Some("space"), "k", OnConflict::Refuse), Ok(json!({"jump": "k"})));
}

#[test]
fn a_tap_and_a_hold_of_one_control_move_together() {
    let moved =
        json!({"fire": {"on": "mouse:left", "tap": 200}, "charge": {"on": "mouse:left", "hold": 200}});
    assert_eq!(rebind(Fire, Some("f"), "mouse:left", OnConflict::Swap), Ok(moved));
}

#[test]
fn a_captured_letter_conflicts_with_the_place_that_it_is_in() {
    let mut rig = Rig::new(&[]);
    rig.player().capture();
    let (pressed, mut map) = (rig.play("+w").player().captured().unwrap(), defaults());
    assert_eq!(
        map.context_mut("play").rebind(Jump, Some(button("space")), pressed, &policy()),
        Ok(vec![Walk])
    );
}

fn load(file: &str, language: &str) -> (Value, Vec<String>) {
    let (mut map, texts) = (defaults(), Localizer::for_input(language));
    let problems = map.load_str("keys.json", file, &policy());
    (changes(&map), problems.iter().map(|problem| texts.describe(problem)).collect())
}

#[test]
fn a_bad_entry_is_named_and_loses_no_other() {
    for (bad, cause) in [
        (json!("spcae"), "no key or button is named “spcae”"),
        (json!(32), "32 is not a binding"),
        (json!("escape"), "escape is reserved"),
        (json!({"on": "j", "hold": -1}), "-1 is not a number from 1 to 600000"),
        (json!({"on": "j", "hold": 1, "tap": 1}), "both “hold” and “tap”"),
        (json!({"on": "j", "hodl": 1}), "\"hodl\" is not one of on, with"),
        (json!({"on": "j", "after": ["k"]}), "“after” needs “sequence”"),
        (json!({"on": "j", "repeat": 4}), "4 is not a list of two numbers"),
        (json!({"on": ["a", "b", "c"]}), "is not a binding"),
        (json!(vec!["j"; 33]), "the limit is 32"),
    ] {
        let (changes, problems) = load(&json!({"play": {"jump": bad, "save": "f5"}}).to_string(), "en");
        assert_eq!((changes, problems.len()), (json!({"save": "f5"}), 1));
        assert!(
            problems[0].starts_with("keys.json, play.jump: ") && problems[0].contains(cause),
            "{problems:?}"
        );
    }
}

#[test]
fn problems_are_told_in_french_too_and_a_reserved_button_stays() {
    let (_, problems) = load(r#"{"menu.pause": {"jump": "p", "saut": "j"}, "jeu": {}}"#, "fr_FR.UTF-8");
    let starts = [
        "keys.json, jeu",
        "keys.json, menu.pause.saut",
        "keys.json, menu.pause.jump\u{a0}: escape est réservé",
    ];
    assert!(
        problems.len() == 3 && problems.iter().zip(starts).all(|(text, start)| text.starts_with(start)),
        "{problems:?}"
    );
}

#[test]
fn entries_are_read_as_people_type_them() {
    let file = r#"{"play": {"save": " Ctrl + Shift+F5 ", "jump": [{"on": "PAD:A", "hold": "250.5"}]}}"#;
    assert_eq!(
        load(file, "en"),
        (json!({"jump": {"on": "pad:a", "hold": 250.5}, "save": "ctrl+shift+f5"}), vec![])
    );
}

#[test]
fn a_save_keeps_what_is_not_its_own() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, r#"{"note": 1, "play": {"later": "k", "jump": "j", "save": "spcae"}}"#).unwrap();
    defaults().save(&file, &defaults()).unwrap();
    let saved: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    assert_eq!((&saved["note"], &saved["play"]), (&json!(1), &json!({"later": "k", "save": "spcae"})));
}

#[test]
fn any_button_of_a_chord_or_a_sequence_is_remapped_and_a_new_binding_has_the_actions_interaction() {
    let sequence = r#"{"on": "h", "after": ["a"], "sequence": 200}"#;
    let after = |action, old: Option<&str>, new| {
        let mut play =
            context("play", &[(Save, "g+h"), (Charge, sequence), (Fire, r#"{"on": "g", "toggle": true}"#)]);
        assert_eq!(play.rebind(action, old.map(button), button(new), &policy()), Ok(vec![]));
        json!(play.bindings(action).last())
    };
    assert_eq!([after(Save, Some("g"), "q"), after(Save, Some("h"), "g")], ["q+h", "h+g"]);
    assert_eq!(after(Charge, Some("h"), "g"), json!({"on": "g", "after": ["a"], "sequence": 200}));
    assert_eq!(after(Charge, Some("a"), "j")["after"], json!(["j"]));
    assert_eq!(after(Fire, None, "j"), json!({"on": "j", "toggle": true}));
}

#[test]
fn an_entry_that_takes_anothers_button_is_reported() {
    let problems = defaults().load_str("keys.json", r#"{"play": {"save": "space"}}"#, &policy());
    let texts: Vec<String> =
        problems.iter().map(|problem| Localizer::for_input("en").describe(problem)).collect();
    assert_eq!(texts, ["keys.json, play.save: space also serves jump, so it gives both."]);
}
