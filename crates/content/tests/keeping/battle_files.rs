//! Battle files that come and go, and many that are at fault.

use std::fs;

use gambade_content::{LevelFile, Map, Pack, Replay, Rulebook, SaveSlot, SavedGame};
use gambade_core::Run;

use crate::sample;

/// A run of the game's party under these rules.
fn run_of(game: &mut SavedGame, pack: &Pack) -> Run {
    let level_file = LevelFile::open(&sample("levels/flat.tmj")).unwrap();
    let map = Map::build(&level_file, None, None).unwrap();
    Replay::new(level_file, map, &pack.rulebook, game.start_level(pack), 0).start()
}

#[test]
fn levels_that_a_battle_file_raises_count_while_it_is_there_and_no_longer() {
    let (folder, built_in) = (tempfile::tempdir().unwrap(), Pack::built_in());
    let (mut hard, slot) = (built_in.clone(), SaveSlot(folder.path().join("slot.json")));
    assert_eq!(hard.add_player_rules(&sample("faults/rules/Rules")), []);
    let experience = |pack: &Pack| slot.load(pack).unwrap().progress.party.experience;
    let start = || SavedGame::open(&sample("faults/rules/Saves/slot-1.json"), &hard).unwrap();

    let mut game = start();
    assert_eq!(game.start_level(&hard).experience, 2400);
    assert_eq!(game.progress, start().progress, "a visit changes nothing");

    for chapter in [5, 6] {
        let run = run_of(&mut game, &hard);
        game.complete(&hard, chapter, &run);
        slot.store(&game, &hard).unwrap();
        game = slot.load(&hard).unwrap();
    }
    assert_eq!([experience(&hard), experience(&built_in)], [4800, 480]);

    let mut game = start();
    let run = run_of(&mut game, &hard);
    game.complete(&built_in, 5, &run);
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
