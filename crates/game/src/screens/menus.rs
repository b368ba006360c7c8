//! The screens that are a column of buttons.

use std::path::{Path, PathBuf};

use gambade_core::STEPS_PER_SECOND;
use gambade_files::message;

use super::Context;
use crate::game::Command;
use crate::menu::{Control, Kind, Page};
use crate::play::Play;
use crate::{Screen, Tab};

const OPTIONS: Command = Command::Open(Screen::Options(Tab::General));

fn column(context: Context<'_>, title: String, hints: &str, buttons: Vec<(&str, Command)>) -> Page {
    let rows = buttons.into_iter().map(|(id, command)| context.button(id, command).into()).collect();
    Page { title, rows, hints: context.hints(hints), ..Page::default() }
}

pub fn main(context: Context<'_>) -> Page {
    let buttons = vec![
        ("menu/play", Command::NewGame),
        ("menu/options", OPTIONS),
        ("menu/levels", Command::Open(Screen::Levels)),
        ("menu/editor", Command::Editor),
        ("menu/quit", Command::Quit),
    ];
    column(context, context.words.get("game-name"), "hints-confirm", buttons)
}

pub fn levels(context: Context<'_>, paths: &[PathBuf]) -> Page {
    let rows = paths
        .iter()
        .map(|path| level_button(context, "levels", path, Command::PlayAlone(path.clone())).into())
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
pub fn pause(context: Context<'_>, in_level: bool, from_editor: bool) -> Page {
    let mut buttons = vec![
        ("pause/resume", Command::Back),
        ("pause/retry", Command::Retry),
        ("pause/restart", Command::Restart),
        ("pause/options", OPTIONS),
        if from_editor {
            ("pause/editor", Command::Open(Screen::Editor))
        } else {
            ("pause/quit", Command::Open(Screen::Menu))
        },
    ];
    buttons.retain(|(_, command)| in_level || !matches!(command, Command::Retry | Command::Restart));
    column(context, context.words.get("pause-title"), "hints-pause", buttons)
}

pub fn finish(context: Context<'_>, play: &Play) -> Page {
    let next = play.next_level().map(|id| ("finish/next", Command::Play(id.into())));
    let others = [("finish/again", Command::Restart), ("finish/menu", Command::Open(Screen::Menu))];
    let lines = vec![
        level_name(context, &play.map.name),
        context.say(message!("finish-figures", time = clock(play.world.steps()), deaths = play.deaths)),
    ];
    let buttons = next.into_iter().chain(others).collect();
    Page { lines, ..column(context, context.words.get("finish-title"), "hints-confirm", buttons) }
}

/// A built-in level's name is the id of a message.
pub fn level_name(context: Context<'_>, name: &str) -> String {
    if name.starts_with("level-name-") { context.words.get(name) } else { name.chars().take(80).collect() }
}

/// Such as `1:07.35`.
pub fn clock(steps: u32) -> String {
    let (seconds, rest) = (steps / STEPS_PER_SECOND, steps % STEPS_PER_SECOND);
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, rest * 100 / STEPS_PER_SECOND)
}
