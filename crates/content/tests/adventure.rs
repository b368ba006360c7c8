//! The built-in levels, their replays, and the whole adventure through its saves.

use std::fs;
use std::path::{Path, PathBuf};

use gambade_content::{Attempt, LevelFile, Map, Pack, Replay, SaveSlot, SavedGame};
use gambade_core::battle::{Order, Policy, State};
use gambade_core::*;
use serde_json::{Value, json};

fn replays() -> PathBuf {
    Path::new(env!("ASSETS")).join("replays")
}

fn shipped(level: &str) -> Replay {
    Replay::open(&replays().join(format!("{level}.json"))).unwrap()
}

fn route(level: &str) -> Vec<Inputs> {
    shipped(level)
        .cues
        .iter()
        .map(|command| if let RunCommand::Step(inputs) = command { *inputs } else { panic!("{command:?}") })
        .collect()
}

/// The step at which each event of a replay's comes.
fn events(replay: &Replay) -> Vec<(u32, GameEvent)> {
    let (mut run, mut events) = (replay.start(), Vec::new());
    for &command in &replay.cues {
        run.take(&replay.map.level, command);
        events.extend(run.events().map(|(_, event)| (run.world().steps(), event)));
    }
    assert!(run.is_finished() && run.score().deaths == 0, "{}", replay.map.name);
    events
}

#[test]
fn each_chapter_has_a_forgiving_route_for_its_party_of_40_to_90_seconds_with_checkpoints_along_it() {
    for chapter in &Pack::built_in().adventure.chapters {
        let (id, replay) = (&chapter.level, shipped(&chapter.level));
        let (team, tuning) = (*replay.start().world().team(), gambade_content::built_in::tuning());
        assert!(
            team.size() == usize::from(chapter.heroes)
                && Solver::forgives_team(team, &replay.map.level, &tuning, &route(id)),
            "{id}"
        );
        assert!((40 * 60..=90 * 60).contains(&replay.steps()), "{id}: {}", replay.steps());
        let is_a_rest = |it: &(u32, GameEvent)| matches!(it.1, GameEvent::Checkpoint(_) | GameEvent::Exited);
        let rests: Vec<u32> =
            [0].into_iter().chain(events(&replay).into_iter().filter(is_a_rest).map(|it| it.0)).collect();
        assert!(rests.windows(2).all(|pair| pair[1] - pair[0] <= 22 * 60), "{id}: {rests:?}");
    }
}

/// Friends join at each second of a route, and stand still. Gives where player one is then taken back to them.
fn taken_back(id: &str, players: usize) -> Vec<(i64, i64)> {
    let (replay, tuning, route) = (shipped(id), gambade_content::built_in::tuning(), route(id));
    let (level, team) = (&replay.map.level, *replay.start().world().team());
    let step = |world: &mut World, inputs: &Inputs| {
        let mut events = vec![Vec::new(); players];
        world.advance(level, &tuning, Assists::default(), inputs, &mut events);
        world.leave_battle(true, &tuning);
        events
    };
    let mut alone = vec![replay.start().world().clone()];
    for inputs in &route {
        alone.push(alone[alone.len() - 1].clone());
        step(alone.last_mut().unwrap(), inputs);
    }
    let follow = |from: usize| {
        let mut together = alone[from].clone();
        for (inputs, after) in route[from..].iter().zip(&alone[from + 1..]) {
            // Player one has the talent that the route needs, as its holder would.
            together.set_team(Team::new([team.talent(after.member_of(0))], *team.perks()));
            let talent = TalentInput::new(inputs.talent(0).pressed, inputs.talent(0).held, false);
            let all = [(inputs[0], talent)].into_iter().chain([Default::default(); 3]);
            let events = step(&mut together, &all.take(players).collect());
            if events[0].contains(&GameEvent::Lagged) {
                return Some(after.hero().feet().cell());
            }
            // A friend's head or weight has changed the way.
            if together.hero().feet() != after.hero().feet() {
                break;
            }
        }
        None
    };
    let mut places: Vec<_> = (0..route.len()).step_by(60).filter_map(follow).collect();
    places.dedup();
    places
}

#[test]
fn a_player_who_follows_a_route_is_never_taken_back_to_friends_who_wait() {
    for level in &Pack::built_in().levels {
        for players in 2..=MOST_PLAYERS {
            assert_eq!(taken_back(&level.id, players), [], "{}", level.id);
        }
    }
}

#[test]
fn each_level_has_a_ghost_that_earns_silver_and_one_that_earns_gold_with_momentum() {
    let (pack, mut quickest) = (Pack::built_in(), 0);
    assert_eq!((pack.levels.len(), fs::read_dir(replays()).unwrap().count()), (18, 36));
    for level in &pack.levels {
        let [silver, gold] =
            [Medal::Silver, Medal::Gold].map(|medal| pack.ghost(&level.id, medal).unwrap().unwrap());
        let (id, map, earned) = (&level.id, Map::open(level.id.as_ref()).unwrap(), |run: &Replay| {
            level.medals?.earned(run.steps())
        });
        assert!(
            silver.map.level == map.level && gold.map.level == map.level && map.warnings.is_empty(),
            "{id}"
        );
        assert!(
            earned(&silver) >= Some(Medal::Silver)
                && earned(&gold) == Some(Medal::Gold)
                && silver.play().is_finished(),
            "{id}"
        );
        let techniques =
            [Technique::LongJump, Technique::Skim, Technique::WallBounce].map(GameEvent::Technique);
        assert!(events(&gold).iter().any(|(_, event)| techniques.contains(event)), "{id}");
        quickest += gold.steps();
    }
    assert!(quickest >= 10 * 60 * 60, "{quickest}");
}

#[test]
fn each_chapter_is_faultless_long_and_has_checkpoints_and_a_secret() {
    let pack = Pack::built_in();
    for chapter in &pack.adventure.chapters {
        let level_file = pack.open_level(chapter.level.as_ref()).unwrap();
        let map = Map::build(&level_file, Some(pack.rules()), None).unwrap();
        let count = |kind| map.level.objects().iter().filter(|thing| thing.kind == kind).count();
        let screens = (map.level.terrain().width() / 40).max(map.level.terrain().height() / 23);
        assert_eq!(
            (&map.warnings[..], &*level_file.theme(), count(ObjectKind::Gem)),
            (&[][..], &*chapter.region, 1)
        );
        assert!(screens >= 3 && count(ObjectKind::Checkpoint) >= 3, "{}", chapter.level);
    }
}

#[test]
#[allow(deprecated)]
fn the_released_lists_say_what_the_pack_does() {
    use gambade_content::built_in::{ADVENTURE, LEVELS};
    let levels = Pack::built_in().levels;
    assert!(
        levels
            .iter()
            .take(12)
            .map(|it| (&*it.id, &*it.file.bytes))
            .eq(LEVELS.iter().map(|it| (it.0, it.1.as_bytes())))
    );
    assert_eq!(ADVENTURE.chapters[0].opening, ["narrator", "knight", "scout"]);
    assert_eq!(ADVENTURE.chapters[11].closing.len(), 10);
    assert_eq!(Map::open("geode".as_ref()).unwrap().theme, gambade_content::Theme::Cavern);
}

/// What a sensible party does next, in the battle in hand.
fn orders(run: &Run) -> Option<Vec<Order>> {
    let mut battle = run.battle()?.0.clone();
    battle.skip_animations();
    Some(match battle.state() {
        State::Menu(_) => {
            let (action, target) = Policy::Sensible.choose(&battle);
            vec![Order::Choose(action), Order::Target(target)]
        }
        State::Lost(_) => vec![Order::Retry],
        _ => vec![Order::Continue],
    })
}

/// From a new game to the ending. With a slot, it forgets all and reloads wherever the game would save.
fn play_the_adventure(slot: Option<&SaveSlot>) -> (Progress, Vec<u64>, u32) {
    let (pack, mut checksums, mut battles) = (&Pack::built_in(), Vec::new(), 0);
    let reload = |game: SavedGame| {
        slot.map_or(game.clone(), |slot| slot.store(&game, pack).and_then(|()| slot.load(pack)).unwrap())
    };
    let mut game = SavedGame::new(Progress::new(&pack.adventure, pack.rules()));
    for (chapter, id) in pack.adventure.chapters.iter().map(|chapter| &chapter.level).enumerate() {
        let (level_file, map) = (LevelFile::open(id.as_ref()).unwrap(), Map::open(id.as_ref()).unwrap());
        let mut replay =
            Replay::new(level_file, map, &pack.rulebook, game.start_level(pack), game.progress.steps);
        let mut run = replay.start();
        for input in route(id) {
            let (mut cues, mut is_saved) = (vec![RunCommand::Step(input)], false);
            while !cues.is_empty() {
                for command in cues {
                    assert!(run.take(&replay.map.level, command), "{id}: {command:?}");
                    replay.record(command);
                }
                is_saved |=
                    run.events().any(|(_, it)| matches!(it, GameEvent::Checkpoint(_) | GameEvent::Met(..)));
                cues = orders(&run).into_iter().flatten().map(RunCommand::Order).collect();
            }
            if is_saved && slot.is_some() {
                game.attempt = Some(Attempt { chapter, checksum: run.checksum(), replay });
                game = reload(game);
                let attempt = game.attempt.take().unwrap();
                (run, replay) = (attempt.resume().unwrap(), attempt.replay);
            }
        }
        assert!(run.is_finished(), "{id}");
        checksums.push(run.checksum());
        battles += run.score().battles;
        game.complete(pack, chapter, &run);
        game = reload(game);
    }
    (game.progress, checksums, battles)
}

#[test]
fn the_whole_adventure_ends_the_same_when_reloaded_at_each_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let straight = play_the_adventure(None);
    assert_eq!(play_the_adventure(Some(&SaveSlot(folder.path().join("slot-1.json")))), straight);
    assert!(
        straight.0.cleared == 12 && straight.0.party.members.len() == 4 && straight.2 >= 12,
        "{straight:?}"
    );
}

fn changed(change: impl FnOnce(&mut Value)) -> Result<Replay, String> {
    let mut file: Value = serde_json::from_slice(&fs::read(replays().join("meadow.json")).unwrap()).unwrap();
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    change(&mut file);
    fs::write(&path, file.to_string()).unwrap();
    Replay::open(&path).map_err(|problem| problem.cause.id)
}

#[test]
fn the_least_change_to_a_run_changes_its_checksum() {
    let checksum = shipped("meadow").play().checksum();
    let after = |change: fn(&mut Value)| changed(change).unwrap().play().checksum() == checksum;
    assert!(after(|_| {}));
    assert!(!after(|file| file["tuning"]["gravity"] = json!(121)));
    assert!(!after(|file| file["party"]["coins"] = json!(1)));
    assert!(!after(|file| file["cues"].as_array_mut().unwrap().insert(0, json!("1 0,0,"))));
}

#[test]
fn every_kind_of_command_is_read_back_as_it_was_written() {
    let lines = [
        "3 100,-40,JjDE 0,0,",
        "retry",
        "open magic",
        "open items",
        "attack",
        "special",
        "spell firebolt",
        "item potion",
        "target 5",
        "flee",
        "back",
        "continue",
        "fight again",
        "give up",
        "use 2 ether",
        "buy 12 potion",
        "2 0,0,TtS",
        "timed",
        "untimed",
        "options story automatic",
        "charm anvil",
        "wear anvil",
        "remove anvil",
        "gift wit",
        r#"assists {"extra_window_steps":2,"full_jumps":true,"extra_dashes":1,"no_hazards":false}"#,
    ];
    let (replay, path) = (
        changed(|file| file["cues"] = json!(lines)).unwrap(),
        tempfile::NamedTempFile::new().unwrap().into_temp_path(),
    );
    replay.save(&path).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).unwrap()["cues"], json!(lines));
    assert_eq!((replay.cues.len(), Replay::summary(&path).unwrap().steps), (28, 5));
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let check = |pointer: &str, value: Value, cause: &str| {
        assert_eq!(
            changed(|file| *file.pointer_mut(pointer).unwrap() = value).err().as_deref(),
            Some(cause),
            "{pointer}"
        );
    };
    check("/version", json!(2), "file-too-new");
    check("/cues/0", json!("steps 0 AAAA"), "replay-bad-cue");
    check("/cues/0", json!("steps 2 AAAA"), "replay-bad-cue");
    check("/cues/0", json!("steps 1 fwAA"), "replay-bad-cue");
    check("/party", json!({}), "rules-missing");
    check("/cues/0", json!("4 101,0,"), "replay-bad-cue");
    check("/cues/0", json!("4000000000 0,0,"), "replay-too-long");
    check("/seed", json!("soon"), "replay-bad-seed");
    check("/tuning/corner_pixels", json!(200), "value-not-whole");
    check("/party/members/0/hero", json!("slime"), "rules-unknown-id");
    check("/party/members", json!([]), "rules-length");
    check("/level", json!("{"), "json-cut-short");
}
