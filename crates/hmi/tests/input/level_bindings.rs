//! What `keybindings.json` has gained since the first release, and that its stored files mean what they meant.

use std::path::Path;

use gambade_files::settings::Document;
use gambade_hmi::gambade::contexts::Setup;
use gambade_hmi::gambade::{AllBindings, BindingSet, GameAction, KeyBindings, KeyEntry, LevelAction, Preset};
use gambade_hmi::*;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::desk::{Desk, cases};

fn document(file: &Value) -> Document {
    Document::parse(Path::new("a"), &file.to_string()).unwrap()
}

#[track_caller]
fn check_retry(keys: Value, expected: &[Key], warnings: &[&str]) {
    let (bindings, problems) = AllBindings::from_document(document(&json!({"jeu": keys})));
    let retry: Vec<Key> =
        bindings.keys.of(LevelAction::Retry).iter().filter_map(|entry| entry.0.as_key()).collect();
    assert_eq!(retry, expected);
    assert_eq!(problems.iter().map(|problem| problem.cause.id.as_str()).collect::<Vec<_>>(), warnings);
}

#[test]
fn retry_gets_a_free_key_or_none_and_a_notice() {
    check_retry(json!({}), &[Key::letter('R')], &[]);
    check_retry(json!({"dash": 82}), &[Key::BACKSPACE], &[]);
    check_retry(json!({"dash": [82, 8]}), &[], &["binding-none-free"]);
    check_retry(json!({"recommencer": []}), &[], &[]);
}

#[test]
fn one_shift_alone_leaves_the_other_to_the_action_that_had_both() {
    let (bindings, _) = AllBindings::from_document(document(&json!({"jeu": {"sauter": 161}})));
    assert_eq!(bindings.to_full_json()["jeu"]["dash"], json!([160]));
}

#[test]
fn every_new_control_is_saved_and_read_back() {
    let file = json!({
        "jeu": {"sauter": ["molette-haut", 163], "recommencer": 84},
        "jeuDroite": {"dash": "place-16"},
        "manette": {"sauter": ["b", "stick-droit-haut", "bouton-32"], "dash": "rt"},
    });
    let ((bindings, problems), saved) =
        (AllBindings::from_document(document(&file)), tempfile::tempdir().unwrap());
    let path = saved.path().join("keybindings.json");
    BindingSet::ALL.into_iter().for_each(|set| bindings.save(set, &path).unwrap());
    let (again, json) = (AllBindings::from_document(Document::read(&path).unwrap()), bindings.to_full_json());
    assert_eq!(
        (&json["jeu"]["sauter"], &json["manette"]["sauter"]),
        (&file["jeu"]["sauter"], &file["manette"]["sauter"])
    );
    assert_eq!((problems, again), (vec![], (bindings, vec![])));
}

#[test]
fn a_plain_remap_is_written_as_the_first_release_reads_it() {
    let (bindings, _) = AllBindings::from_document(document(&json!({"jeu": {"sauter": 75}})));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("keybindings.json");
    BindingSet::ALL.into_iter().for_each(|set| bindings.save(set, &path).unwrap());
    let (released, problems) = KeyBindings::from_document(Document::read(&path).unwrap());
    assert_eq!((released.game.of(GameAction::Jump), problems), (&[Key(75)][..], vec![]));
}

fn sections() -> impl Strategy<Value = Value> {
    let keys = prop::collection::vec(prop::sample::select(vec![37, 38, 39, 40, 32, 16, 69, 82, 8, 27]), 0..4);
    prop::collection::vec((0..7_usize, keys), 0..8).prop_map(|entries| {
        entries.into_iter().map(|(action, keys)| (GameAction::ALL[action].name(), json!(keys))).collect()
    })
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_stored_file_gives_the_first_releases_actions_the_same_keys(section in sections()) {
        let file = json!({"jeu": section});
        let mut now = AllBindings::from_document(document(&file)).0.to_full_json();
        now["jeu"].as_object_mut().unwrap().shift_remove("recommencer");
        prop_assert_eq!(now, KeyBindings::from_document(document(&file)).0.to_full_json());
    }

    #[test]
    fn a_player_and_the_plain_front_give_the_same_steps(steps in prop::collection::vec(prop::collection::vec((0..8_usize, any::<bool>()), 0..2), 0..60)) {
        let (mut desk, mut input) = (Desk::with_pads(1), Input::default());
        input.add_player(Setup::new(&AllBindings::default()).action_map(), Devices::ALL);
        input.feed().send(InputEvent::PadConnected(Device(0), Intern::default()));
        for events in steps {
            for (control, pressed) in events {
                let event = match [Key::LEFT, Key::RIGHT, Key::UP, Key::SPACE, Key::SHIFT].get(control) {
                    Some(&key) => InputEvent::key(key, pressed),
                    None if control == 5 => InputEvent::PadButton { device: Device(0), button: PadButton::A, pressed },
                    None => InputEvent::PadAxis { device: Device(0), axis: PadAxis::LeftX, raw: if pressed { [0.4, -1.0][control - 6] } else { 0.0 } },
                };
                desk.send(event);
                input.feed().send(event);
            }
            prop_assert_eq!(gambade_core::PlayerInput::from(input.step(input.feed().now())[0]), desk.step());
        }
    }
}

#[test]
fn the_talent_and_the_swap_take_no_key_that_a_stored_file_uses() {
    let (bindings, problems) =
        AllBindings::from_document(document(&json!({"jeu": {"sauter": 67, "dash": 70}})));
    let keys = [LevelAction::Jump, LevelAction::Dash, LevelAction::Talent, LevelAction::Swap]
        .map(|it| bindings.keys.of(it)[0].0);
    assert_eq!((keys, problems), (['C', 'F', 'X', 'V'].map(|letter| Key::letter(letter).into()), vec![]));
}

#[test]
fn the_one_hand_preset_keeps_the_talent_and_the_swap_under_that_hand() {
    let layout = Layout::default();
    let keys = Preset::OneHand.level_keys(&layout);
    let at = |positions: [u16; 2]| positions.map(|at| KeyEntry(Button::key(layout.key_at(at))));
    assert_eq!([keys.of(LevelAction::Talent), keys.of(LevelAction::Swap)], [at([55, 91]), at([52, 92])]);
}
