//! Rewinding a run and playing it forward again gives the same state, which rollback and the saves both rest on.

use gambade_content::{LevelFile, Map, Replay, Rulebook};
use gambade_core::battle::{BattleOptions, Difficulty, Order, OutfitChange, Party, Policy, State, Timing};
use gambade_core::{GameEvent, Level, PlayerInput, Run, RunCommand, TILE, TalentInput};

use crate::corpus::stored;

const MOST_REWOUND: usize = 8;

/// After each command, goes back 1 to 8 commands and takes them again. Gives the first command at which the state differs.
fn first_desync(replay: &Replay, mut take: impl FnMut(&mut Run, &Level, RunCommand)) -> Option<usize> {
    let (level, mut snapshots) = (&replay.map.level, vec![replay.start()]);
    for (index, &command) in replay.cues.iter().enumerate() {
        let mut run = snapshots[index].clone();
        take(&mut run, level, command);
        for (from, snapshot) in snapshots.iter().enumerate().rev().take(MOST_REWOUND) {
            let mut again = snapshot.clone();
            replay.cues[from..=index].iter().for_each(|&command| take(&mut again, level, command));
            if again.state_checksum() != run.state_checksum() {
                return Some(index);
            }
        }
        snapshots.push(run);
    }
    None
}

/// Players who mostly run right, on a replay's level.
fn random_run(mut replay: Replay, players: usize, seed: u64) -> Replay {
    let mut state = seed;
    let mut below = |count: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % count
    };
    replay.cues.clear();
    replay.terms.seed = seed;
    replay.record(RunCommand::BattleOptions(BattleOptions::new(Difficulty::Hard, Timing::Pressed)));
    let mut run = replay.play();
    while replay.cues.len() < 900 && !run.is_finished() {
        let input = |_| {
            (
                PlayerInput {
                    move_x: 100 - 4 * below(30) as i8,
                    move_y: below(101) as i8 - 50,
                    jump_pressed: below(12) == 0,
                    jump_held: below(4) != 0,
                    dash_pressed: below(30) == 0,
                    interact_pressed: below(4) == 0,
                },
                TalentInput::new(below(10) == 0, below(4) != 0, below(20) == 0),
            )
        };
        let cues = orders(&run).unwrap_or_else(|| vec![RunCommand::Step((0..players).map(input).collect())]);
        for command in cues {
            run.take(&replay.map.level, command);
            replay.record(command);
        }
    }
    replay
}

fn orders(run: &Run) -> Option<Vec<RunCommand>> {
    let mut battle = run.battle()?.0.clone();
    battle.skip_animations();
    if battle.awaits_press() {
        return Some(vec![RunCommand::Timed(run.checksum().is_multiple_of(3))]);
    }
    let orders = match battle.state() {
        State::Menu(_) => {
            let (action, target) = Policy::Sensible.choose(&battle);
            vec![Order::Choose(action), Order::Target(target)]
        }
        State::Lost(_) => vec![Order::GiveUp],
        _ => vec![Order::Continue],
    };
    Some(orders.into_iter().map(RunCommand::Order).collect())
}

#[test]
fn seeded_runs_of_one_to_four_players_stay_in_sync_through_every_rewind() {
    for players in 1..=4 {
        let runs =
            ["objects.json", "skills.json"].map(|name| random_run(stored(name), players, players as u64));
        assert!(runs[1].play().score().battles > 3);
        for replay in runs {
            assert_eq!(
                first_desync(&replay, |run, level, command| _ = run.take(level, command)),
                None,
                "{players}"
            );
        }
    }
}

#[test]
fn so_do_runs_with_talents_dangers_charms_and_timed_presses_and_their_files_play_the_same() {
    let (file, book) = (LevelFile::open("lessons".as_ref()).unwrap(), Rulebook::built_in());
    let (copy, mut met) =
        (tempfile::NamedTempFile::new().unwrap().into_temp_path(), std::collections::BTreeSet::new());
    for (seed, column) in (0..).zip([166, 184, 202, 230, 262, 296, 342, 376, 412, 426]) {
        let mut file = file.clone();
        let gambade_content::Content::Objects(objects) = &mut file.layers[2].content else { panic!() };
        objects[0]["x"] = (column * 16).into();
        let (map, party) = (Map::build(&file, None, None).unwrap(), Party::at_level(&book.rules, 2));
        assert_eq!(map.level.start().x / TILE, column);
        let mut start = Replay::new(file, map, &book, party, 0);
        (start.outfit.charms, start.outfit.worn) =
            (vec!["anvil".into(), "burr".into()], vec!["anvil".into()]);
        let mut replay = random_run(start, 1 + seed % 4, seed as u64);
        replay.cues.insert(0, RunCommand::Outfit(OutfitChange::Wear(book.tactics.charm("burr").unwrap())));
        assert_eq!(
            first_desync(&replay, |run, level, command| {
                run.take(level, command);
                met.extend(run.events().map(|(_, event)| event.name()));
            }),
            None
        );
        replay.save(&copy).unwrap();
        assert_eq!(Replay::open(&copy).unwrap().play().state_checksum(), replay.play().state_checksum());
    }
    let wanted = "swap dagger pound glide leaf bounce break light swim wake shot enter encounter";
    assert_eq!(wanted.split(' ').find(|name| !met.contains(name)), None);
}

#[test]
fn a_door_that_is_kept_outside_the_run_is_caught_though_the_stored_checksum_misses_it() {
    let (replay, mut is_thrown) = (stored("objects.json"), false);
    let throws = |run: &Run| run.events().any(|(_, event)| matches!(event, GameEvent::Switched(_)));
    let without_interact = |command| match command {
        RunCommand::Step(inputs) => RunCommand::from(PlayerInput { interact_pressed: false, ..inputs[0] }),
        other => other,
    };
    let desync = first_desync(&replay, |run, level, command| {
        run.take(level, if is_thrown { without_interact(command) } else { command });
        is_thrown |= throws(run);
    });

    let (before, command) = (&replay.cues[..desync.unwrap()], replay.cues[desync.unwrap()]);
    let [thrown, not_thrown] = [command, without_interact(command)].map(|last| {
        let mut run = replay.start();
        before.iter().chain([&last]).for_each(|&command| _ = run.take(&replay.map.level, command));
        run
    });
    assert!(throws(&thrown) && thrown.checksum() == not_thrown.checksum());
}

#[test]
fn the_whole_state_has_the_platforms_and_the_dice() {
    let replay = stored("objects.json");
    let mut run = replay.start();
    let states: Vec<u64> = (0..30)
        .map(|_| {
            run.take(&replay.map.level, PlayerInput::default().into());
            run.state_checksum()
        })
        .collect();
    assert!(states.windows(2).all(|pair| pair[0] != pair[1]), "the hero stands still, and platforms do not");

    let (rules, party) = (&replay.terms.rules, &replay.terms.party);
    let [one, other] = [1, 2].map(|seed| {
        let (encounter, surprise) = (rules.encounter("slimes").unwrap(), gambade_core::Surprise::None);
        let battle = gambade_core::battle::Battle::new(rules.clone(), encounter, party, surprise, seed);
        std::hash::BuildHasher::hash_one(
            &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(),
            battle.arena(),
        )
    });
    assert_ne!(one, other);
}
