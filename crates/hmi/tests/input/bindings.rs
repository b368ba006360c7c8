//! Rebinding, and every row of the table for `keybindings.json` in `docs/players/settings.md`.

use std::fs;
use std::path::Path;

use gambade_files::Place;
use gambade_files::settings::Document;
use gambade_hmi::gambade::GameAction::*;
use gambade_hmi::gambade::{EditorAction, GameAction, GameKeyBindings, KeyBindings, Preset, Section};
use gambade_hmi::*;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::desk::cases;

fn load(file: &Value) -> (KeyBindings, Vec<String>) {
    let (bindings, warnings) =
        KeyBindings::from_document(Document::parse(Path::new("a"), &file.to_string()).unwrap());
    let field = |place| if let Place::Field(field) = place { field } else { String::new() };
    (bindings, warnings.into_iter().map(|warning| field(warning.place)).collect())
}

/// `changes` are the entries that differ from the defaults.
#[track_caller]
fn check(file: Value, changes: Value, warned: &[&str]) {
    let mut expected = KeyBindings::default().to_full_json();
    for (field, value) in changes.as_object().unwrap() {
        *expected.pointer_mut(field).unwrap() = value.clone();
    }
    let (bindings, warnings) = load(&file);
    assert_eq!(bindings.to_full_json(), expected);
    assert_eq!(warnings, warned);
}

#[test]
fn what_is_missing_is_the_default_silently() {
    check(json!({"jeu": {"sauter": 67}}), json!({"/jeu/sauter": [67]}), &[]);
}

#[test]
fn values_are_read_as_people_type_them() {
    let file =
        json!({"manette": {"dash": [" LB ", "Bouton-7", "lb"]}, "jeu": {"sauter": "67", "dash": 88.0}});
    check(file, json!({"/jeu/sauter": [67], "/jeu/dash": [88], "/manette/dash": ["lb", "bouton-7"]}), &[]);
}

#[test]
fn a_bad_entry_gets_its_default_and_the_others_load() {
    for bad in [
        json!(999),
        json!(7),
        json!(27),
        json!(13),
        json!(1.5),
        json!("x"),
        json!([]),
        json!([65, 66, 68, 70]),
        json!([65, null]),
    ] {
        check(json!({"jeu": {"sauter": bad, "dash": 88}}), json!({"/jeu/dash": [88]}), &["jeu.sauter"]);
    }
    for bad in [json!("b"), json!("start"), json!("bouton-2"), json!("bouton-99"), json!(3)] {
        check(json!({"manette": {"dash": bad}}), json!({}), &["manette.dash"]);
    }
    for bad in [
        json!(17),
        json!({"ctrl": true}),
        json!({"touche": 71, "shift": true}),
        json!({"touche": 71, "alt": 3}),
    ] {
        check(json!({"editeur": {"grille": bad}}), json!({}), &["editeur.grille"]);
    }
}

#[test]
fn a_misspelt_action_or_section_is_named() {
    check(
        json!({"jeux": {}, "jeu": {"saute": 67}, "manette": 3}),
        json!({}),
        &["jeux", "jeu.saute", "manette"],
    );
}

#[test]
fn an_entry_that_takes_a_default_frees_its_own() {
    check(json!({"jeu": {"dash": 32}}), json!({"/jeu/dash": [32], "/jeu/sauter": [16]}), &[]);
    let chain = json!({"/jeu/dash": [32], "/jeu/interagir": [16], "/jeu/sauter": [69]});
    check(json!({"jeu": {"dash": 32, "interagir": 16}}), chain, &[]);
    check(json!({"jeu": {"dash": [16, 32]}}), json!({}), &["jeu.dash"]);
}

#[test]
fn of_two_claims_the_first_action_keeps_the_control() {
    check(json!({"jeu": {"dash": 67, "sauter": 67}}), json!({"/jeu/sauter": [67]}), &["jeu.dash"]);
    check(
        json!({"jeu": {"dash": 16, "sauter": 16}}),
        json!({"/jeu/sauter": [16], "/jeu/dash": [32]}),
        &["jeu.dash"],
    );
}

#[test]
fn a_plain_code_keeps_the_modifiers_of_the_default() {
    let chord = json!([{"touche": 75, "ctrl": true, "maj": false, "alt": false}]);
    check(json!({"editeur": {"sauvegarder": 75}}), json!({"/editeur/sauvegarder": chord}), &[]);
}

#[test]
fn a_save_writes_the_shortest_form_and_keeps_all_that_is_not_its_own() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, r#"{"note": 1, "jeu": {"sauter": "oops"}, "editeur": {"mine": 2}}"#).unwrap();
    let mut bindings = KeyBindings::default();
    bindings
        .editor
        .rebind(EditorAction::Undo, 1, Chord { key: Key(85), modifiers: Modifiers::default() })
        .unwrap();
    bindings.save(Section::Editor, &file).unwrap();
    let saved: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    assert_eq!(
        (&saved["note"], &saved["jeu"], &saved["editeur"]["mine"]),
        (&json!(1), &json!({"sauter": "oops"}), &json!(2))
    );
    assert_eq!(saved["editeur"]["sauvegarder"], 83);
    assert_eq!(
        saved["editeur"]["annuler"],
        json!([90, {"touche": 85, "ctrl": false, "maj": false, "alt": false}])
    );
    assert_eq!(load(&saved).0, bindings);
}

#[test]
fn a_rebinding_never_leaves_an_action_with_nothing() {
    let mut keys = KeyBindings::default().game;
    assert_eq!(keys.rebind(Jump, 1, Key::SHIFT), Err(Refusal::WouldUnbind(Dash)));
    assert_eq!(keys.rebind(Jump, 0, Key::ENTER), Err(Refusal::Reserved));
    assert_eq!(keys.clear(Jump, 0), Err(Refusal::WouldUnbind(Jump)));
    assert_eq!(keys.rebind(Dash, 2, Key(88)), Ok(Rebound::Alone));
    assert_eq!(keys.rebind(Jump, 1, Key::SHIFT), Ok(Rebound::TakenFrom(Dash)));
    assert_eq!((keys.of(Jump), keys.of(Dash)), (&[Key::SPACE, Key::SHIFT][..], &[Key(88)][..]));
}

#[test]
fn the_letters_preset_follows_the_layout() {
    let azerty: Layout = [(4, 'q'), (20, 'a'), (26, 'z'), (29, 'w')].into_iter().collect();
    let letters =
        |layout| [Up, Left, Down, Right].map(|action| Preset::Letters.bindings(layout).of(action)[0].0);
    assert_eq!((&letters(&Layout::default()), &letters(&azerty)), (b"WASD", b"ZQSD"));
    assert_eq!(Preset::OneHand.bindings(&azerty).of(Jump), [Key::CTRL, Key(96)]);
}

/// `Bindings::new` accepts only one to three controls an action, each serving once and none reserved.
fn is_sound(keys: &GameKeyBindings) -> bool {
    Bindings::new(
        GameAction::ALL.iter().flat_map(|&action| keys.of(action).iter().map(move |&key| (action, key))),
    )
    .is_ok()
}

fn few_keys() -> impl Strategy<Value = u8> {
    prop::sample::select(vec![37, 38, 39, 40, 32, 16, 69, 65, 66, 27])
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn no_control_ever_serves_two_actions(edits in prop::collection::vec((0..7_usize, 0..3_usize, prop::option::of(few_keys())), 0..40)) {
        let mut keys = KeyBindings::default().game;
        for (action, slot, key) in edits {
            let (action, before) = (GameAction::ALL[action], keys.clone());
            let refused = match key {
                Some(key) => keys.rebind(action, slot, Key(key)).is_err(),
                None => keys.clear(action, slot).is_err(),
            };
            prop_assert!(is_sound(&keys));
            prop_assert!(if refused { keys == before } else { key.is_none_or(|key| keys.of(action).contains(&Key(key))) }, "{action:?}");
        }
    }

    #[test]
    fn any_file_gives_sound_bindings(entries in prop::collection::vec((0..7_usize, prop::collection::vec(few_keys(), 0..4)), 0..8)) {
        let section: Value = entries.into_iter().map(|(action, keys)| (GameAction::ALL[action].name(), json!(keys))).collect();
        let (bindings, _) = load(&json!({"jeu": section}));
        prop_assert!(is_sound(&bindings.game));
    }
}
