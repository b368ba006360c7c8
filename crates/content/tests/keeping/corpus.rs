//! The runs and saves that the first release recorded. If one of these fails, a rule has changed: never edit them.

use std::collections::BTreeSet;

use gambade_content::{Pack, Replay, Rulebook, SaveSlot, SavedGame};
use serde_json::{Value, json};

use crate::sample;
use crate::tally::Tally;

fn expected() -> serde_json::Map<String, Value> {
    serde_json::from_slice(&std::fs::read(sample("stored/1-runs/expected.json")).unwrap()).unwrap()
}

pub fn stored(name: &str) -> Replay {
    let path = sample("stored/1-runs").join(name);
    if !name.starts_with("save") {
        return Replay::open(&path).unwrap();
    }
    let attempt = SavedGame::open(&path, &Pack::built_in()).unwrap().attempt.unwrap();
    assert_eq!(attempt.resume().unwrap().battle().is_some(), name.contains("battle"));
    attempt.replay
}

fn outcome(replay: &Replay) -> Value {
    let run = replay.play();
    let checksum = format!("{:016x}", run.checksum());
    json!({"checksum": checksum, "steps": run.world().steps(), "finished": run.is_finished(), "met": Tally::of(replay).0})
}

#[test]
fn each_plays_as_it_did_and_again_once_this_release_has_written_it() {
    let copy = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    assert_eq!(expected().len() + 1, sample("stored/1-runs").read_dir().unwrap().count());
    for (name, expected) in expected() {
        assert_eq!(outcome(&stored(&name)), expected, "{name}");
        stored(&name).save(&copy).unwrap();
        assert_eq!(outcome(&Replay::open(&copy).unwrap()), expected, "{name}");
    }
}

#[test]
fn together_they_meet_every_object_skill_assist_and_end_of_a_battle() {
    let expected = expected();
    let met: BTreeSet<&String> =
        expected.values().flat_map(|run| run["met"].as_object().unwrap().keys()).collect();
    let events = "checkpoint chest coin crumble death exit gem key lag refill rejoin rest shop sign spring switch unlock";
    let others = "platform ridden,wall jump,battle Won,battle Fled,battle Retrying,battle GaveUp,players 2,players 4,\
        assist wider windows,assist full jumps,assist extra dashes,assist no hazards";
    let rules = stored("skills.json").terms.rules;
    let skills = rules.skills.iter().map(|skill| format!("skill {}", skill.id));
    let mut wanted = events
        .split(' ')
        .map(|name| format!("event {name}"))
        .chain(others.split(',').map(Into::into))
        .chain(skills);
    assert_eq!(wanted.find(|name| !met.contains(name)), None);
}

#[test]
#[allow(deprecated)]
fn the_released_calls_read_and_write_a_slot() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rulebook::built_in().rules);
    let save = gambade_content::Save::open(&sample("stored/1-runs/save-in-a-battle.json"), &rules).unwrap();
    let slot = SaveSlot(folder.path().join("slot.json"));
    slot.write(&save, &rules).and_then(|()| slot.write(&save, &rules)).unwrap();
    for read in [slot.read(&rules).unwrap(), slot.backup(&rules).unwrap()] {
        assert!(read.progress == save.progress && read.attempt.unwrap().resume().is_some());
    }
    assert_eq!(Replay::steps_in(&sample("stored/1-runs/objects.json")), Ok(stored("objects.json").steps()));
}
