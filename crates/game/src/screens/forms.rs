//! The save slots, and who plays with which device.

use gambade_content::{Save, built_in};
use gambade_core::battle::Rules;
use gambade_files::message;

use super::adventure::{chapter_name, duration};
use super::dial::Turn;
use super::{Context, monitor};
use crate::game::Command;
use crate::menu::{Control, Kind, Page, Row};
use crate::players::{Device, Players};
use crate::saves::{Holding, Saves};

fn form(context: Context<'_>, screen: &str, rows: Vec<Row>) -> Page {
    let advice = context.words.get(&format!("{screen}-advice"));
    Page {
        title: context.words.get(&format!("{screen}-title")),
        rows: rows
            .into_iter()
            .map(|row| Row { help: if row.help.is_empty() { advice.clone() } else { row.help }, ..row })
            .collect(),
        footer: Row { help: advice, ..context.button(&format!("{screen}/back"), Command::Back).into() },
        hints: context.hints("hints-form"),
        ..Page::default()
    }
}

pub fn saves(context: Context<'_>, saves: &Saves, rules: &Rules) -> Page {
    let place = |save: &Save| {
        chapter_name(
            context,
            save.attempt
                .as_ref()
                .map_or(save.progress.frontier(&built_in::ADVENTURE), |attempt| attempt.chapter),
        )
    };
    let about = |Save { progress, attempt }: &Save| {
        let steps = progress
            .steps
            .saturating_add(attempt.as_ref().map_or(0, |attempt| attempt.replay.steps()).into());
        message!(
            "saves-figures",
            cleared = progress.cleared,
            gems = progress.gems.len(),
            level = progress.party.level(rules),
            time = duration(steps)
        )
    };
    let row = |(slot, holding): (usize, &Holding)| {
        let button = |name, text, command| {
            Control::new(Kind::Button, format!("saves/{}/{name}", slot + 1), text, command)
        };
        let is_confirmed = saves.erasing == Some(slot);
        let erase = context.words.get(if is_confirmed { "saves-erase-really" } else { "saves-erase" });
        let erase =
            Control { on: is_confirmed, ..button("erase", erase, Command::Erase { slot, is_confirmed }) };
        let unreadable =
            |id| Control { faint: true, ..button("load", context.words.get(id), Command::Continue(slot)) };
        let (controls, help) = match holding {
            Holding::Nothing => {
                (vec![button("new", context.words.get("saves-new"), Command::NewGame(Some(slot)))], None)
            }
            Holding::Good(save) => {
                (vec![button("load", place(save), Command::Continue(slot)), erase], Some(about(save)))
            }
            Holding::Damaged(problem, Some(backup)) => {
                let (text, help) = if problem.is_absent() {
                    ("saves-lost", message!("saves-lost-help", place = place(backup)))
                } else {
                    (
                        "saves-backup",
                        message!("saves-backup-help", problem = problem.message(), place = place(backup)),
                    )
                };
                (
                    vec![button("backup", context.words.get(text), Command::ContinueFromBackup(slot)), erase],
                    Some(help),
                )
            }
            Holding::Damaged(problem, None) if problem.is_too_new() => {
                (vec![unreadable("saves-too-new")], Some(problem.message()))
            }
            Holding::Damaged(problem, None) => {
                (vec![unreadable("saves-damaged"), erase], Some(problem.message()))
            }
        };
        let label = context.say(message!("saves-slot", number = slot + 1));
        Row { label, controls, help: help.map(|help| context.say(help)).unwrap_or_default() }
    };
    form(context, "saves", saves.holdings.iter().enumerate().map(row).collect())
}

pub fn players(context: Context<'_>, players: &Players) -> Page {
    let row = |device: Device| {
        let (id, label) = match device {
            Device::Keyboard => ("players/keyboard".into(), context.words.get("players-keyboard")),
            Device::Pad(id) => (format!("players/pad-{}", id.index() + 1), monitor::pad_name(context, id)),
        };
        let (player, last) = (players.of(context.input, device), players.last_for(context.input, device));
        let text = context.say(message!("players-player", number = player + 1));
        let control = Control::new(Kind::Stepper, id, text, Command::Seat(device, Turn::Round));
        Row {
            label,
            ..Control { fill: Some(player as f32 / last.max(1) as f32), faint: last == 0, ..control }.into()
        }
    };
    form(context, "players", Device::present(context.input).map(row).collect())
}
