//! Battle files that come and go, and many that are at fault.

use std::fs;

use gambade_content::{LevelFile, Map, Replay, Rulebook, SaveSlot, SavedGame};
use gambade_core::Run;
use gambade_core::battle::Rules;

use crate::sample;

/// A run of the game's party under these rules.
fn run_of(game: &mut SavedGame, rulebook: &Rulebook) -> Run {
    let level_file = LevelFile::open(&sample("levels/flat.tmj")).unwrap();
    let map = Map::build(&level_file, None, None).unwrap();
    Replay::new(level_file, map, rulebook, game.start_level(&rulebook.rules), 0).start()
}

#[test]
fn levels_that_a_battle_file_raises_count_while_it_is_there_and_no_longer() {
    let (folder, built_in) = (tempfile::tempdir().unwrap(), Rulebook::built_in());
    let (hard, slot) =
        (Rulebook::load(Some(&sample("faults/rules/Rules"))).0, SaveSlot(folder.path().join("slot.json")));
    let experience = |rules: &Rules| slot.load(rules).unwrap().progress.party.experience;
    let start = || SavedGame::open(&sample("faults/rules/Saves/slot-1.json"), &hard.rules).unwrap();

    let mut game = start();
    assert_eq!(game.start_level(&hard.rules).experience, 2400);
    assert_eq!(game.progress, start().progress, "a visit changes nothing");

    for chapter in [5, 6] {
        let run = run_of(&mut game, &hard);
        game.complete(&hard.rules, chapter, &run);
        slot.store(&game, &hard.rules).unwrap();
        game = slot.load(&hard.rules).unwrap();
    }
    assert_eq!([experience(&hard.rules), experience(&built_in.rules)], [4800, 480]);

    let mut game = start();
    let run = run_of(&mut game, &hard);
    game.complete(&built_in.rules, 5, &run);
    assert_eq!(game.progress.party.experience, 300, "the file went while the level was under way");
}

#[test]
fn the_work_of_reporting_faults_grows_with_the_files_and_no_faster() {
    let [few, many] = [100, 400].map(|count| {
        let folder = tempfile::tempdir().unwrap();
        for index in 0..count {
            let text = [r#"{"enemies": {"ID": {}}}"#, r#"{"items": []}"#][index % 2]
                .replace("ID", &index.to_string());
            fs::write(folder.path().join(format!("{index}.json")), text).unwrap();
        }
        let load = || assert_eq!(Rulebook::load(Some(folder.path())).1.len(), count);
        allocation_counter::measure(load).count_total
    });
    assert!(many < 4 * few, "{few}, then {many}");
}
