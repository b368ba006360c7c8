//! The subcommands that work on levels and replays.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gambade_content::{Fault, LevelAnalysis, Map, Pack, PackPlace, Replay, Severity, Tilesets};
use gambade_core::battle::Party;
use gambade_files::{Message, Problem, message, write_atomic};
use gambade_game::Translations;
use gambade_render::{Scenery, level_as_png};
use indicatif::ProgressBar;
use serde_json::json;

use crate::cli::Solving;
use crate::packs;

/// In cells. A strip of the picture is held in memory.
const WIDEST_RENDER: u32 = 8192;

/// Says each fault on standard error. Remarks alone do not fail a level or a pack.
pub fn check(files: &[PathBuf], pack: &Pack, translations: &Translations) -> Result<String, Message> {
    let passes = |file: &&PathBuf| {
        let faults = if PackPlace::is_meant_by(file) { packs::faults(file) } else { faults(file, pack) };
        faults.iter().for_each(|fault| eprintln!("{}", translations.describe(&fault.problem)));
        faults.iter().all(|fault| fault.severity == Severity::Remark)
    };
    let [passed, failed] = match files.iter().filter(|file| PackPlace::is_meant_by(file)).count() {
        0 => ["check-passed", "check-failed"],
        _ => ["check-packs-passed", "check-packs-failed"],
    };
    match files.len() - files.iter().filter(passes).count() {
        0 => Ok(translations.text(&message!(passed, count = files.len()))),
        count => Err(message!(failed, count = count)),
    }
}

fn faults(level: &Path, pack: &Pack) -> Vec<Fault> {
    let analysis = pack.open_level(level).and_then(|level_file| {
        Ok(LevelAnalysis::of(&level_file, &Tilesets::open(&level_file)?, Some(pack.rules())))
    });
    analysis.map_or_else(
        |problem| vec![Fault { severity: Severity::Fatal, problem, object: None }],
        |it| it.faults,
    )
}

pub fn convert(from: &Path, to: &Path, pack: &Pack) -> Result<(), Problem> {
    if to.extension().is_some_and(|end| end.eq_ignore_ascii_case("tmx")) {
        return Err(Problem::new(to, message!("convert-only-tmj")));
    }
    let level_file = pack.open_level(from)?;
    Tilesets::open(&level_file)?;
    level_file.save(to).map(drop)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().ok() == Some(one))
}

/// Says on standard error what is wrong with the level, or drawn otherwise than in Tiled.
pub fn render(level: &Path, out: &Path, pack: &Pack, translations: &Translations) -> Result<(), Problem> {
    let level_file = pack.open_level(level)?;
    if is_same_file(level, out) {
        return Err(Problem::new(level, message!("render-same-file")));
    }
    if level_file.size.0 > WIDEST_RENDER {
        return Err(Problem::new(level, message!("render-too-wide", limit = WIDEST_RENDER)));
    }
    let map = Map::sketch(&level_file)?;
    map.warnings.iter().for_each(|warning| eprintln!("{}", translations.describe(warning)));
    write_atomic(out, &level_as_png(Scenery::new(pack, &level_file.theme()), &map, pack.rules()))
}

pub fn solve(asked: &Solving, pack: &Pack, translations: &Translations) -> Result<String, Message> {
    let (level, replay, budget) = (&asked.level, asked.replay.as_deref(), Duration::from_secs(asked.budget));
    let tell = |problem: Problem| problem.message();
    let level_file = pack.open_level(level).map_err(tell)?;
    if replay.is_some_and(|out| is_same_file(level, out)) {
        return Err(tell(Problem::new(level, message!("solve-same-file"))));
    }
    let (map, bar) = (Map::build(&level_file, None, None).map_err(tell)?, ProgressBar::new(100));
    let mut party = Party::for_level(pack.rules(), &map.level);
    party.members.truncate(asked.heroes.map_or(usize::MAX, usize::from));
    let start = Replay::new(level_file, map, &pack.rulebook, party, 0);
    let (team, level) = (*start.start().world().team(), &start.map.level);
    let show = |percent| {
        bar.set_position(percent);
        true
    };
    let answer = if asked.quick {
        gambade_game::quickest(team, level, budget, !asked.no_momentum, show)
    } else {
        gambade_game::solve_with(team, level, budget, asked.forgiving, show)
    };
    bar.finish_and_clear();
    let route = answer.map_err(|reached| {
        let (column, row) = reached.last().copied().unwrap_or_default();
        message!("solve-no-way", count = reached.len(), column = column, row = row)
    })?;
    if let Some(path) = replay {
        start.following_steps(route.iter().copied()).save(path).map_err(tell)?;
    }
    Ok(translations.text(&message!("solve-found", time = gambade_game::clock(route.len() as u32))))
}

/// The figures as JSON, and whether the run reaches the exit.
pub fn replay(file: &Path) -> Result<(String, bool), Problem> {
    let replay = Replay::open(file)?;
    let (run, name) = (replay.play(), &replay.map.name);
    let figures = json!({
        "level": name.strip_prefix("level-name-").unwrap_or(name), "steps": run.world().steps(), "finished": run.is_finished(),
        "checksum": format!("{:016x}", run.checksum()),
    });
    Ok((figures.to_string(), run.is_finished()))
}
