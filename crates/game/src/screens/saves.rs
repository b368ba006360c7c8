//! The three save slots.

mod open;

use std::time::Duration;

use gambade_content::{Pack, SavedGame};
use gambade_files::{Message, Problem, message};

use super::map::chapter_name;
use super::{Layer, Screen, Transition};
use crate::format::duration;
use crate::services::Services;
use crate::services::saves::{ClaimedSlot, Contents};
use crate::services::worker::Task;
use crate::ui::{Control, ControlId, Page, Row};
pub use open::{Copy, new_game, resume};

#[derive(Default)]
pub struct SavesScreen {
    /// Empty until they have been read.
    slots: Vec<Summary>,
    reading: Option<Task<Vec<Summary>>>,
    /// Where the focus goes once they have.
    first_focus: ControlId,
    /// The slot whose Erase has been chosen once.
    erasing: Option<usize>,
    status: Option<Message>,
    /// The first focus is no move, and leaves the status alone.
    has_had_focus: bool,
}

/// What is said of a slot. A whole save may hold hours of commands.
enum Summary {
    Nothing,
    Good { chapter: usize, figures: Message },
    Damaged { problem: Problem, backup_chapter: Option<usize> },
}

#[derive(Clone, Copy)]
pub enum Command {
    New(usize),
    Load(usize, Copy),
    Erase(usize),
    Back,
}

impl Summary {
    fn of(contents: Contents, pack: &Pack) -> Self {
        let chapter = |game: &SavedGame| {
            game.attempt.as_ref().map_or(game.progress.frontier(&pack.adventure), |attempt| attempt.chapter)
        };
        match contents {
            Contents::Nothing => Self::Nothing,
            Contents::Damaged(problem, backup) => {
                Self::Damaged { problem, backup_chapter: backup.as_ref().map(chapter) }
            }
            Contents::Good(game) => {
                let under_way = game.attempt.as_ref().map_or(0, |attempt| attempt.replay.steps());
                let figures = message!(
                    "saves-figures",
                    cleared = game.progress.cleared,
                    gems = game.progress.gems.len(),
                    level = game.progress.party.level(pack.rules()),
                    time = duration(game.progress.steps.saturating_add(under_way.into()))
                );
                Self::Good { chapter: chapter(&game), figures }
            }
        }
    }
}

impl SavesScreen {
    fn read_slots(&mut self, services: &mut Services) -> Transition {
        // A save may have waited for a battle file that is back by now.
        services.reload_rules();
        let (slots, pack) = (services.saves.slots.clone(), services.pack().clone());
        let read = move || slots.iter().map(|slot| Summary::of(Contents::read(slot, &pack), &pack)).collect();
        let task = services.worker.run(read);
        let slots = task.wait_a_moment();
        self.reading = Some(task);
        self.slots.clear();
        self.show(slots)
    }

    fn show(&mut self, slots: Option<Vec<Summary>>) -> Transition {
        let Some(slots) = slots else { return Transition::Stay };
        self.slots = slots;
        self.has_had_focus = false;
        Transition::Refresh.then(Transition::Focus(std::mem::take(&mut self.first_focus)))
    }

    fn erase(&mut self, index: usize, services: &mut Services) -> Transition {
        let slot = services.saves.slots[index].clone();
        let Some(_claim) = ClaimedSlot::new(index, slot.clone()) else {
            services.warn(message!("saves-in-use", number = index + 1));
            return Transition::Stay;
        };
        services.report(slot.erase());
        self.first_focus = format!("saves/{}/new", index + 1).into();
        self.read_slots(services)
    }

    fn row(&self, slot: usize, services: &Services) -> Row<Command> {
        let button = |name, icon, text, command| {
            Control::button(format!("saves/{}/{name}", slot + 1), text, command).with_icon(icon)
        };
        let is_erasing = self.erasing == Some(slot);
        let erase = services.text(if is_erasing { "saves-erase-really" } else { "saves-erase" });
        let erase =
            Control { is_checked: is_erasing, ..button("erase", "erase", erase, Command::Erase(slot)) };
        let load = |icon, text| button("load", icon, text, Command::Load(slot, Copy::Latest));
        let unreadable = |id| Control { is_faint: true, ..load("warning", services.text(id)) };
        let backup = |id| button("backup", "retry", services.text(id), Command::Load(slot, Copy::Backup));
        let (controls, help) = match &self.slots[slot] {
            Summary::Nothing => (
                vec![button("new", "play", services.text("saves-new"), Command::New(slot))],
                message!("saves-advice"),
            ),
            Summary::Good { chapter, figures } => {
                (vec![load("continue", chapter_name(*chapter, services)), erase], figures.clone())
            }
            Summary::Damaged { problem, backup_chapter: Some(chapter) } => {
                let place = chapter_name(*chapter, services);
                if problem.is_absent() {
                    (vec![backup("saves-lost"), erase], message!("saves-lost-help", place = place))
                } else {
                    let help = message!("saves-backup-help", problem = problem.message(), place = place);
                    (vec![backup("saves-backup"), erase], help)
                }
            }
            Summary::Damaged { problem, .. } if problem.is_too_new() => {
                (vec![unreadable("saves-too-new")], problem.message())
            }
            Summary::Damaged { problem, .. } => (vec![unreadable("saves-damaged"), erase], problem.message()),
        };
        let label = services.say(message!("saves-slot", number = slot + 1));
        Row { label, help: services.say(help), ..Row::new(controls) }
    }
}

impl Screen for SavesScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "saves", layout: "saves/SavesScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let back = services.button("saves/back", "back", Command::Back);
        let page = Page {
            title: services.text("saves-title"),
            hints: services.prompts().hints("hints-form"),
            ..Page::default()
        };
        if self.slots.is_empty() {
            return Page { status: services.text("loading-title"), corner: Some(back), ..page };
        }
        Page {
            rows: (0..self.slots.len()).map(|slot| self.row(slot, services)).collect(),
            footer: Row { help: services.text("saves-advice"), ..back.into() },
            status: services.say_if(&self.status),
            ..page
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        self.status = None;
        match (command, self.erasing.take()) {
            (Command::New(slot), _) => new_game(Some(slot), services),
            (Command::Load(slot, copy), _) => resume(slot, copy, services),
            (Command::Erase(slot), Some(asked)) if asked == slot => self.erase(slot, services),
            (Command::Erase(slot), _) => {
                self.erasing = Some(slot);
                Transition::Stay
            }
            (Command::Back, _) => Transition::Pop,
        }
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        if self.reading.is_some() { Transition::Stay } else { self.read_slots(services) }
    }

    fn focused(&mut self, _: &Command) -> bool {
        if std::mem::replace(&mut self.has_had_focus, true) {
            self.erasing = None;
            self.status = None;
        }
        true
    }

    fn tick(&mut self, _: Duration, _: &mut Services) -> Transition {
        self.show(self.reading.as_ref().and_then(Task::poll))
    }
}
