//! A level's best run, to race or to watch.

use std::path::PathBuf;
use std::sync::Arc;

use gambade_content::Replay;
use gambade_core::Level;
use gambade_files::{Message, message};

use super::dialogs::load;
use super::{Layer, Screen, Transition, level};
use crate::format::clock;
use crate::model::{LevelRef, Mode, Play};
use crate::services::Services;
use crate::services::records::Records;
use crate::ui::{Page, Row};

#[derive(Clone)]
pub struct Best {
    pub replay: Arc<Replay>,
    pub steps: u32,
    /// The best from before the level or the rules last changed.
    pub earlier: Option<PathBuf>,
}

impl Best {
    /// For the worker.
    pub fn new(replay: Replay, records: &Records) -> Self {
        Self { steps: replay.steps(), replay: Arc::new(replay), earlier: records.earlier_best() }
    }
}

pub struct RecordsScreen {
    level: LevelRef,
    best: Best,
    /// Why its time does not compare with a new one.
    outdated: Option<Message>,
}

#[derive(Clone)]
pub enum Command {
    Play,
    Race,
    Watch,
    WatchEarlier(PathBuf),
    Back,
}

/// Starts a level, or first offers its best run if it has one.
pub fn choose(level: LevelRef, services: &mut Services) -> Transition {
    let records = Records::of(&services.folder, services.pack(), level.path());
    let read = move |_| records.best().map(|best| best.map(|replay| Best::new(replay, &records)));
    load(services, read, |best, services| match services.report(best).flatten() {
        Some(best) => Transition::push(RecordsScreen::new(level, best, services)),
        None => level::start(level, None, services),
    })
}

fn watch(replay: Arc<Replay>) -> Transition {
    level::open(Play::watching(Mode::BestRun, replay))
}

fn has_same_ground(one: &Level, other: &Level) -> bool {
    (one.terrain(), one.start(), one.objects()) == (other.terrain(), other.start(), other.objects())
}

impl RecordsScreen {
    pub fn new(level: LevelRef, mut best: Best, services: &Services) -> Self {
        let now = level.load(services.pack());
        if let Ok(now) = &now {
            Arc::make_mut(&mut best.replay).take_looks_from(now);
        }
        let outdated = match now {
            Ok(now) if now.is_comparable_to(&best.replay) => None,
            Ok(now) if has_same_ground(&now.map.level, &best.replay.map.level) => {
                Some(message!("records-other-rules"))
            }
            _ => Some(message!("records-changed")),
        };
        Self { level, best, outdated }
    }

    pub fn watch_best(&self) -> Transition {
        watch(self.best.replay.clone())
    }
}

impl Screen for RecordsScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "records", layout: "records/RecordsScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let lines = [message!("records-best", time = clock(self.best.steps))]
            .into_iter()
            .chain(self.outdated.clone());
        let earlier = self.best.earlier.clone().map(Command::WatchEarlier);
        let buttons = [
            Some(services.button("records/play", "play", Command::Play)),
            self.outdated.is_none().then(|| services.button("records/race", "ghost", Command::Race)),
            Some(services.button("records/watch", "watch", Command::Watch)),
            earlier.map(|command| services.button("records/watch-earlier", "clock", command)),
        ];
        Page {
            title: services.translations().level_name(&self.best.replay.map.name),
            lines: lines.map(|line| services.say(line)).collect(),
            rows: Row::column(buttons.into_iter().flatten()),
            footer: services.button("records/back", "back", Command::Back).into(),
            hints: services.prompts().hints("hints-form"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Play => level::start(self.level.clone(), None, services),
            Command::Race => level::start(self.level.clone(), Some(self.best.replay.clone()), services),
            Command::Watch => self.watch_best(),
            Command::WatchEarlier(path) => load(
                services,
                move |_| Replay::open(&path),
                |replay, services| {
                    services.report(replay).map_or(Transition::Stay, |replay| watch(replay.into()))
                },
            ),
            Command::Back => Transition::Pop,
        }
    }
}
