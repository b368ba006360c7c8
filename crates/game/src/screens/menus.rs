//! The screens that are a column of buttons.

use std::path::{Path, PathBuf};

use gambade_core::STEPS_PER_SECOND;
use gambade_files::message;

use super::Context;
use crate::game::Command;
use crate::menu::{Control, Kind, Page};
use crate::play::{Outing, Play};
use crate::records::Best;
use crate::{Screen, Tab};

const OPTIONS: Command = Command::Open(Screen::Options(Tab::General));

fn column(context: Context<'_>, title: String, hints: &str, buttons: Vec<(&str, Command)>) -> Page {
    let rows = buttons.into_iter().map(|(id, command)| context.button(id, command).into()).collect();
    Page { title, rows, hints: context.hints(hints), ..Page::default() }
}

/// `latest` is the slot that was saved to last.
pub fn main(context: Context<'_>, latest: Option<usize>) -> Page {
    let others = [
        ("menu/play", Command::NewGame(None)),
        ("menu/options", OPTIONS),
        ("menu/saves", Command::Open(Screen::Saves)),
        ("menu/levels", Command::Open(Screen::Levels)),
        ("menu/editor", Command::Editor),
        ("menu/quit", Command::Quit),
    ];
    let buttons =
        latest.map(|slot| ("menu/continue", Command::Continue(slot))).into_iter().chain(others).collect();
    let mut page = column(context, context.words.get("game-name"), "hints-confirm", buttons);
    if latest.is_some() {
        page.rows[1].controls[0].text = context.words.get("saves-new");
    }
    page
}

pub fn levels(context: Context<'_>, paths: &[PathBuf]) -> Page {
    let rows = paths
        .iter()
        .map(|path| level_button(context, "levels", path, Command::Choose(Outing::alone(path))).into())
        .collect();
    let footer = context.button("levels/back", Command::Back).into();
    Page {
        title: context.words.get("menu-levels"),
        rows,
        footer,
        hints: context.hints("hints-levels"),
        ..Page::default()
    }
}

/// A built-in level goes by its name, and a file by the file's.
pub fn level_button(context: Context<'_>, prefix: &str, path: &Path, command: Command) -> Control {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let text =
        if path.is_absolute() { stem.into_owned() } else { context.words.get(&format!("level-name-{stem}")) };
    Control::new(
        Kind::Button,
        format!("{prefix}/{}", path.to_string_lossy().trim_start_matches('/')),
        text,
        command,
    )
}

/// A battle that was opened from the command line is in no level.
pub fn pause(context: Context<'_>, play: Option<&Play>, in_battle: bool, from_editor: bool) -> Page {
    let own = play.filter(|play| !play.is_watched());
    let buttons = [
        Some(("pause/resume", Command::Back)),
        own.map(|_| ("pause/retry", Command::Retry)),
        play.map(|_| ("pause/restart", Command::Restart)),
        Some(("pause/options", OPTIONS)),
        own.filter(|_| !in_battle).map(|_| ("pause/party", Command::Open(Screen::Party))),
        (own.is_some() || play.is_none()).then_some(("pause/players", Command::Open(Screen::Players))),
        play.and_then(|play| play.outing.chapter).map(|_| ("pause/map", Command::Open(Screen::Map))),
        Some(if from_editor {
            ("pause/editor", Command::Open(Screen::Editor))
        } else {
            ("pause/quit", Command::Open(Screen::Menu))
        }),
    ];
    column(context, context.words.get("pause-title"), "hints-pause", buttons.into_iter().flatten().collect())
}

fn rivalry(best: Option<&Best>) -> impl Iterator<Item = (&'static str, Command)> {
    let race = best
        .filter(|best| best.can_be_raced)
        .map(|best| ("records/race", Command::Race(best.outing.clone())));
    race.into_iter().chain(best.map(|_| ("records/watch", Command::Watch)))
}

pub fn finish(context: Context<'_>, play: &Play, best: Option<&Best>) -> Page {
    let (score, things) = (play.run.score(), play.replay.map.level.things());
    let count = |kind| things.iter().filter(|thing| thing.kind == kind).count();
    let (coins, gems) = (count(gambade_core::Kind::Coin), count(gambade_core::Kind::Gem));
    let figures = [
        Some(message!("finish-figures", time = clock(play.run.world().steps()), deaths = score.deaths)),
        (coins > 0).then(|| message!("finish-coins", count = score.coins, most = coins)),
        (gems > 0).then(|| message!("finish-gem", found = score.gems)),
        best.map(|best| {
            if best.is_new {
                message!("records-new")
            } else {
                message!("records-best", time = clock(best.replay.steps()))
            }
        }),
    ];
    let lines = [level_name(context, &play.replay.map.name)]
        .into_iter()
        .chain(figures.into_iter().flatten().map(|it| context.say(it)));
    let next = match play.outing.chapter {
        Some(_) => Some(("finish/continue", Command::Open(Screen::Map))),
        None => play.outing.next().map(|next| ("finish/next", Command::SetOut(next))),
    };
    let again = (
        "finish/again",
        if play.is_watched() { Command::Restart } else { Command::SetOut(play.outing.clone()) },
    );
    let buttons = next
        .into_iter()
        .chain([again])
        .chain(rivalry(best))
        .chain([("finish/menu", Command::Open(Screen::Menu))]);
    Page {
        lines: lines.collect(),
        ..column(context, context.words.get("finish-title"), "hints-confirm", buttons.collect())
    }
}

pub fn records(context: Context<'_>, best: &Best) -> Page {
    let changed = (!best.can_be_raced).then(|| message!("records-changed"));
    let lines = [message!("records-best", time = clock(best.replay.steps()))].into_iter().chain(changed);
    let buttons =
        [("records/play", Command::SetOut(best.outing.clone()))].into_iter().chain(rivalry(Some(best)));
    Page {
        lines: lines.map(|line| context.say(line)).collect(),
        footer: context.button("records/back", Command::Back).into(),
        ..column(context, level_name(context, &best.replay.map.name), "hints-form", buttons.collect())
    }
}

/// A built-in level's name is the id of a message.
pub fn level_name(context: Context<'_>, name: &str) -> String {
    match name {
        "untitled" => context.words.get("editor-untitled"),
        _ if name.starts_with("level-name-") => context.words.get(name),
        _ => name.chars().take(80).collect(),
    }
}

/// Such as `1:07.35`.
pub fn clock(steps: u32) -> String {
    let (seconds, rest) = (steps / STEPS_PER_SECOND, steps % STEPS_PER_SECOND);
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, rest * 100 / STEPS_PER_SECOND)
}
