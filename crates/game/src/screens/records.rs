//! A level's best run, to race or to watch.

use std::path::PathBuf;
use std::sync::Arc;

use gambade_content::{Replay, Sprite};
use gambade_core::{Level, Medal};
use gambade_files::{Message, message};

use super::dialogs::load;
use super::{Layer, Screen, Transition, level, medals};
use crate::format::clock;
use crate::model::{LevelRef, Mode, Play};
use crate::services::Services;
use crate::services::records::{Category, Records};
use crate::ui::{Page, Row};
use crate::view::Scene;

#[derive(Clone)]
pub struct Best {
    pub replay: Arc<Replay>,
    pub steps: u32,
    pub category: Category,
    /// The best from before the level or the rules last changed.
    pub earlier: Option<PathBuf>,
}

impl Best {
    /// For the worker.
    pub fn new(replay: Replay, records: &Records) -> Self {
        Self {
            steps: replay.steps(),
            category: Category::of(&replay),
            replay: Arc::new(replay),
            earlier: records.earlier_best(),
        }
    }

    /// Which runs it is the best of, unless those are the plain ones.
    pub fn kind(&self) -> Option<Message> {
        (self.category != Category::Plain).then(|| message!(format!("records-{}", self.category.name())))
    }
}

pub struct RecordsScreen {
    level: LevelRef,
    best: Best,
    /// Why its time does not compare with a new one.
    outdated: Option<Message>,
    medals: Arc<Sprite>,
}

#[derive(Clone)]
pub enum Command {
    Play,
    Race,
    RaceFor(Medal),
    Watch,
    WatchEarlier(PathBuf),
    Back,
}

/// Starts a level, or first offers its best run if it has one.
pub fn choose(level: LevelRef, services: &mut Services) -> Transition {
    let all = [services.category(), Category::Plain]
        .map(|category| Records::of(&services.folder, services.pack(), level.path()).in_category(category));
    // Until there is one of the kind that would be played now, the plain best stands in.
    let best = |records: &Records| {
        records.best().map(|best| best.map(|replay| Best::new(replay, records))).transpose()
    };
    let read = move |_| all.iter().find_map(best).transpose();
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
        Self { level, best, outdated, medals: medals::sprite(services.pack()) }
    }

    /// A time on another version of the level earns nothing on this one.
    fn comparable_steps(&self) -> u32 {
        if self.outdated.is_none() { self.best.steps } else { u32::MAX }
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
        let (times, steps) = (medals::times(&self.level, services), self.comparable_steps());
        let lines = [message!("records-best", time = clock(self.best.steps))]
            .into_iter()
            .chain(self.outdated.clone())
            .chain(self.best.kind())
            .chain(times.map(|times| medals::aim(times, steps)));
        let earlier = self.best.earlier.clone().map(Command::WatchEarlier);
        let buttons = [
            Some(services.button("records/play", "play", Command::Play)),
            self.outdated.is_none().then(|| services.button("records/race", "ghost", Command::Race)),
            Some(services.button("records/watch", "watch", Command::Watch)),
            times.map(|times| medals::race_button(times, steps, Command::RaceFor, services)),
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
            Command::RaceFor(medal) => medals::race(self.level.clone(), medal, services),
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

    fn scene(&self, services: &Services) -> Scene {
        let won =
            medals::times(&self.level, services).map(|times| medals::count(times, self.comparable_steps()));
        Scene::Preview(
            won.map(|won| format!("{}/{won}", services.gallery.id_of(&self.medals))).unwrap_or_default(),
        )
    }
}
