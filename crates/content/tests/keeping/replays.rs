//! What a replay carries, and how long it may be.

use std::fs;
use std::path::Path;

use gambade_content::{LevelFile, Look, Map, Replay, Rulebook};
use gambade_core::battle::{Order, Party};
use gambade_core::{PlayerInput, RulesVersion, RunCommand};
use gambade_files::Problem;
use serde_json::{Value, json};

use crate::corpus::stored;
use crate::sample;

/// A stored replay after an edit, in a folder that has a tileset, its image and a template.
fn edited(edit: impl FnOnce(&mut Value)) -> Result<Replay, Problem> {
    let folder = tempfile::tempdir().unwrap();
    for name in ["exit.tx", "plain.tsx", "plain.png"] {
        fs::copy(sample("levels").join(name), folder.path().join(name)).unwrap();
    }
    let mut file: Value =
        serde_json::from_slice(&fs::read(sample("stored/1-runs/objects.json")).unwrap()).unwrap();
    edit(&mut file);
    fs::write(folder.path().join("run.json"), file.to_string()).unwrap();
    Replay::open(&folder.path().join("run.json"))
}

fn with_level(edit: impl FnOnce(&mut Value)) -> Result<Replay, Problem> {
    edited(|file| {
        let mut level: Value = serde_json::from_str(file["level"].as_str().unwrap()).unwrap();
        edit(&mut level);
        file["level"] = level.to_string().into();
    })
}

#[test]
fn a_replay_reads_no_template_tileset_or_image() {
    let template = with_level(|level| level["layers"][1]["objects"][0]["template"] = json!("exit.tx"));
    let tileset = with_level(|level| level["tilesets"][0]["source"] = json!("plain.tsx"));
    assert_eq!([template, tileset].map(|read| read.unwrap_err().cause.id), ["replay-names-a-file"; 2]);
    let image = with_level(|level| level["tilesets"][0]["image"] = json!("plain.png")).unwrap();
    assert!(!image.map.looks.iter().any(|look| matches!(look, Look::Picture(_))));
}

#[test]
fn a_run_is_saved_with_the_tileset_that_it_began_with_even_if_that_has_gone() {
    let (folder, rulebook) = (tempfile::tempdir().unwrap(), Rulebook::built_in());
    for name in ["a.tmj", "mine.tsj"] {
        fs::copy(sample("faults/linked").join(name), folder.path().join(name)).unwrap();
    }
    let level_file = LevelFile::open(&folder.path().join("a.tmj")).unwrap();
    let map = Map::build(&level_file, None, None).unwrap();
    let replay = Replay::new(level_file, map, &rulebook, Party::at_level(&rulebook.rules, 1), 0);
    fs::remove_file(folder.path().join("mine.tsj")).unwrap();
    replay.save(&folder.path().join("run.json")).unwrap();
    assert!(Replay::open(&folder.path().join("run.json")).unwrap().is_comparable_to(&replay));
}

#[test]
fn a_replay_that_names_no_rules_has_the_first_and_one_of_later_rules_is_left_alone() {
    assert_eq!(edited(|_| {}).unwrap().rules_version(), RulesVersion::FIRST);
    let later = edited(|file| file["rules_version"] = json!(RulesVersion::CURRENT.number() + 1));
    assert!(later.unwrap_err().is_too_new());
    let other = edited(|file| file["tuning"]["gravity"] = json!(121)).unwrap();
    assert!(!other.is_comparable_to(&stored("objects.json")));
}

#[test]
fn ten_hours_of_four_sticks_that_never_rest_are_saved_and_a_step_more_is_refused() {
    let (mut replay, file) = (stored("co-op.json"), tempfile::NamedTempFile::new().unwrap().into_temp_path());
    let stick = |number: u32| PlayerInput {
        move_x: -100 + (number % 90) as i8,
        move_y: -100 + (number % 89) as i8,
        jump_pressed: number.is_multiple_of(2),
        jump_held: number.is_multiple_of(3),
        dash_pressed: number.is_multiple_of(5),
        interact_pressed: number.is_multiple_of(7),
    };
    let step = |number: u32| RunCommand::Step((0..4).map(|player| stick(number + 11 * player)).collect());
    replay.cues = (0..10 * 3600 * 60).map(step).collect();
    replay.cues.splice(1000..1000, [RunCommand::Order(Order::Flee), RunCommand::Retry]);
    replay.save(&file).unwrap();
    assert!(Replay::open(&file).unwrap().cues == replay.cues);

    replay.record(step(0));
    assert_eq!(replay.save(Path::new("unused")).unwrap_err().cause.id, "replay-too-long");
}

#[test]
fn in_a_replay_of_the_first_release_the_later_classes_are_still_a_makers_own() {
    let mut file: serde_json::Value =
        serde_json::from_slice(&std::fs::read(crate::sample("stored/1-runs/objects.json")).unwrap()).unwrap();
    let mut level: serde_json::Value = serde_json::from_str(file["level"].as_str().unwrap()).unwrap();
    let layer =
        level["layers"].as_array_mut().unwrap().iter_mut().find_map(|layer| layer["objects"].as_array_mut());
    layer
        .unwrap()
        .insert(0, serde_json::json!({"type": "water", "x": 0, "y": 0, "width": 9999, "height": 9999}));
    file["level"] = level.to_string().into();
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, file.to_string()).unwrap();
    assert_eq!(
        Replay::open(&path).unwrap().play().checksum(),
        crate::corpus::stored("objects.json").play().checksum()
    );
}
