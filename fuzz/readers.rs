//! Gives each input to the reader that `READER` names, then uses what was read as the game would.

#![no_main]

#[allow(dead_code)]
#[path = "../crates/game/src/services/options.rs"]
mod options;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use gambade_content::{LevelFile, Map, Pack, PackPlace, Replay, SavedGame};
use gambade_core::battle::{Battle, Dice, EncounterId, Party, Policy, Tally};
use gambade_core::{PlayerInput, Surprise};
use gambade_files::settings::Document;
use gambade_game::Tab;
use gambade_game::packs::LoadedPack;
use gambade_hmi::gambade::contexts::Setup;
use gambade_hmi::gambade::{AllBindings, BindingSet};
use gambade_hmi::{InputConfig, Policy as RemappingPolicy};
use gambade_render::{Canvas, Comfort, Scenery, Stage, paint_ending, paint_map, paint_title};
use gambade_sound::Music;
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> =
    LazyLock::new(|| tempfile::tempdir().expect("there is a temporary folder"));
static FILE: LazyLock<PathBuf> = LazyLock::new(|| FOLDER.path().join("input.json"));
static SHIPPED: LazyLock<LoadedPack> = LazyLock::new(LoadedPack::adventure);
static READER: LazyLock<fn(&Path) -> Option<()>> = LazyLock::new(|| match env::var("READER").as_deref() {
    Ok("bindings") => bindings,
    Ok("options") => options,
    Ok("levels") => level,
    Ok("rules") => rules,
    Ok("saves") => save,
    Ok("replays") => replay,
    Ok("zips") => pack,
    Ok("packs") => files_of_a_pack,
    Ok("tunes") => tune,
    other => panic!("READER is {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fs::write(&*FILE, bytes).expect("the temporary folder takes files");
    READER(&FILE);
});

/// Whatever is read, once saved, reads back the same.
fn bindings(path: &Path) -> Option<()> {
    _ = Setup::new(&AllBindings::default()).action_map().load(path, &RemappingPolicy::default());
    let (bindings, _) = AllBindings::from_document(Document::read(path).ok()?);
    fs::remove_file(path).ok()?;
    BindingSet::ALL.into_iter().try_for_each(|set| bindings.save(set, path)).ok()?;
    assert_eq!(
        AllBindings::from_document(Document::read(path).expect("it was just saved")),
        (bindings, Vec::new())
    );
    Some(())
}

fn options(path: &Path) -> Option<()> {
    _ = InputConfig::default().overlaid(Document::read(path).ok()?);
    options::Options::default()
        .overlaid(Document::read(path).ok()?)
        .ok()
        .map(|(options, _)| _ = options.assists())
}

/// Whatever the editor opens, once saved, opens again with the same cells.
fn level(path: &Path) -> Option<()> {
    let level_file = LevelFile::open(path).ok()?;
    if let Ok(document) = gambade_editor::Document::open(level_file.clone(), SHIPPED.rules().clone()) {
        let again =
            LevelFile::parse(path, &document.level_file().text_at(path)).expect("what is saved opens");
        assert_eq!(
            (again.size, again.layers.len()),
            (document.level_file().size, document.level_file().layers.len())
        );
    }
    let map = Map::build(&level_file, Some(SHIPPED.rules()), None).ok()?;
    let party = Party::for_level(SHIPPED.rules(), &map.level);
    let input =
        PlayerInput { move_x: 100, jump_pressed: true, interact_pressed: true, ..PlayerInput::default() };
    show(Replay::new(level_file, map, &SHIPPED.rulebook, party, 0).following(&[input; 60]), &SHIPPED)
}

fn rules(path: &Path) -> Option<()> {
    fs::read_to_string(path).ok()?.split('"').for_each(|word| _ = Dice::parse(word));
    let (pack, problems) = SHIPPED.with_player_rules(path.parent()?);
    let rules = pack.rules();
    for (index, encounter) in (0..).zip(&rules.encounters).filter(|_| problems.is_empty()) {
        let mut battle = Battle::new(
            rules.clone(),
            EncounterId(index),
            &Party::suited_to(rules, encounter),
            Surprise::None,
            0,
        );
        Policy::Sensible.play(&mut battle, &mut Tally::default());
    }
    Some(())
}

fn save(path: &Path) -> Option<()> {
    let save = SavedGame::open(path, &SHIPPED).ok()?;
    save.progress.party.clone().rest(SHIPPED.rules());
    show(save.attempt?.replay, &SHIPPED)
}

fn replay(path: &Path) -> Option<()> {
    _ = Replay::summary(path);
    show(Replay::open(path).ok()?, &SHIPPED)
}

/// A zip's checksums stop most changes, so here the input is the files of a folder, with a form feed between two.
fn files_of_a_pack(path: &Path) -> Option<()> {
    let names = [
        "pack.json",
        "rules/monsters.json",
        "levels/one.tmj",
        "levels/two.tmj",
        "art/own.sprites",
        "locales/en.ftl",
    ];
    let (bytes, folder) = (fs::read(path).ok()?, FOLDER.path().join("pack"));
    let picture = include_bytes!("../tests/samples/packs/three-moons/art/grumpkin.png");
    let parts = bytes.split(|byte| *byte == 0x0c).chain(std::iter::repeat(&[][..]));
    for (name, bytes) in names.into_iter().zip(parts).chain([("art/grumpkin.png", &picture[..])]) {
        fs::create_dir_all(folder.join(name).parent()?)
            .and_then(|()| fs::write(folder.join(name), bytes))
            .ok()?;
    }
    pack(&folder)
}

/// Whatever opens can be drawn, and started at each level.
fn pack(path: &Path) -> Option<()> {
    let pack = LoadedPack::open(&PackPlace::Disk(path.to_owned()), &SHIPPED, &mut |_| true).ok()?;
    let (canvas, rules) = (&mut Canvas::default(), pack.rules());
    let party = SavedGame::new(gambade_core::Progress::new(&pack.adventure, rules)).start_level(&pack);
    let leader = &*rules[party.members[0].creature].art;
    paint_title(canvas, &pack, &[leader]);
    paint_map(canvas, &pack, &pack.adventure.chapters, 0, leader, 0);
    paint_ending(canvas, &pack, &[leader]);
    for chapter in &pack.adventure.chapters {
        let level_file = pack.open_level(chapter.level.as_ref()).expect("it was checked");
        let map = Map::build(&level_file, Some(rules), None).expect("it was checked");
        show(Replay::new(level_file, map, &pack.rulebook, party.clone(), 0), &pack);
    }
    Some(())
}

/// Fuzzing turns the checksums of Ogg pages off. A score is only read, as playing one takes seconds.
fn tune(path: &Path) -> Option<()> {
    let bytes = fs::read(path).ok()?;
    if let Ok(score) = str::from_utf8(&bytes) {
        return Music::from_score(score).ok().map(drop);
    }
    Music::from_vorbis(bytes.into()).ok().map(|music| drop(music.render()))
}

fn show(mut replay: Replay, pack: &Pack) -> Option<()> {
    replay.cues.truncate(600);
    let run = replay.play();
    Stage::new(&replay.map, run.world()).paint(
        &mut Canvas::default(),
        Scenery::new(pack, replay.theme()),
        &replay.map,
        &run,
        Comfort::default(),
        0,
    );
    Some(())
}
