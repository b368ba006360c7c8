//! The screens that are a column of buttons.

use gambade_core::STEPS_PER_SECOND;
use gambade_files::message;

use super::Context;
use crate::game::Command;
use crate::menu::Page;
use crate::play::Play;
use crate::{Screen, Tab};

const OPTIONS: Command = Command::Open(Screen::Options(Tab::General));

fn column(context: Context<'_>, title: String, hints: &str, buttons: Vec<(&str, Command)>) -> Page {
    let rows = buttons.into_iter().map(|(id, command)| context.button(id, command).into()).collect();
    Page { title, rows, hints: context.hints(hints), ..Page::default() }
}

pub fn main(context: Context<'_>) -> Page {
    let buttons =
        vec![("menu/play", Command::NewGame), ("menu/options", OPTIONS), ("menu/quit", Command::Quit)];
    column(context, context.words.get("game-name"), "hints-confirm", buttons)
}

/// A battle that was opened from the command line is in no level.
pub fn pause(context: Context<'_>, in_level: bool) -> Page {
    let mut buttons = vec![
        ("pause/resume", Command::Back),
        ("pause/retry", Command::Retry),
        ("pause/restart", Command::Restart),
        ("pause/options", OPTIONS),
        ("pause/quit", Command::Open(Screen::Menu)),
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
