//! The end of a level: its figures, and where to go next.

use std::time::Duration;

use gambade_core::ObjectKind;
use gambade_files::{Message, Problem, message};
use gambade_render::Canvas;

use super::level::{self, LevelScreen};
use super::menu::MenuScreen;
use super::records::{Best, RecordsScreen};
use super::{Layer, Screen, Transition};
use crate::format::clock;
use crate::model::{Campaign, LevelRef, Mode, Play, Shared};
use crate::services::Services;
use crate::services::audio::Tune;
use crate::services::records::Records;
use crate::services::worker::Task;
use crate::ui::{Page, Row};

pub struct FinishScreen {
    play: Shared<Play>,
    /// `None` after a replay.
    level: Option<LevelRef>,
    /// The run is being compared with the best, and stored.
    keeping: Option<Task<Result<(Best, bool), Problem>>>,
    /// With whether this run is it.
    best: Option<(Best, bool)>,
}

#[derive(Clone)]
pub enum Command {
    Continue,
    Play(LevelRef),
    Race(LevelRef, Best),
    WatchBest(LevelRef, Best),
    WatchAgain,
    Menu,
}

impl FinishScreen {
    /// Stores the run, and what it has won for the campaign.
    pub fn new(shared: Shared<Play>, services: &mut Services) -> Self {
        let play = shared.borrow();
        let level = if let Mode::Played(level) = &play.mode { Some(level.clone()) } else { None };
        if let Some(LevelRef::Chapter(campaign, id)) = &level {
            complete(&mut campaign.borrow_mut(), id, &play, services);
        }
        let keeping = level.as_ref().zip(play.recording().cloned()).map(|(level, recording)| {
            let records = Records::of(&services.folder, services.pack(), level.path());
            let keep = move || {
                records.keep(recording.to_replay()).map(|(best, is_new)| (Best::new(best, &records), is_new))
            };
            services.worker.run(keep)
        });
        Self { play: shared.clone(), level, keeping, best: None }
    }

    fn figures(&self) -> impl Iterator<Item = Message> {
        let Play { run, map, .. } = &*self.play.borrow();
        let count = |kind| map.level.objects().iter().filter(|object| object.kind == kind).count();
        let (score, coins, gems) = (run.score(), count(ObjectKind::Coin), count(ObjectKind::Gem));
        let figures = [
            Some(message!("finish-figures", time = clock(run.world().steps()), deaths = score.deaths)),
            (coins > 0).then(|| message!("finish-coins", count = score.coins, most = coins)),
            (gems > 0).then(|| message!("finish-gem", found = score.gems)),
            self.best.as_ref().map(|(best, is_new)| match is_new {
                true => message!("records-new"),
                false => message!("records-best", time = clock(best.steps)),
            }),
        ];
        figures.into_iter().flatten()
    }
}

fn complete(campaign: &mut Campaign, level: &str, play: &Play, services: &mut Services) {
    let pack = campaign.pack.clone();
    let Some(chapter) = pack.adventure.index_of(level) else { return };
    let is_first_time = chapter >= campaign.progress().cleared;
    campaign.game.complete(&pack, chapter, &play.run);
    campaign.at = if is_first_time { campaign.frontier() } else { chapter };
    campaign.save(services);
    let dropped = play.run.party().unknown_to(&play.run.config().rules, pack.rules());
    if !dropped.is_empty() {
        services.warn(message!("saves-left-behind", ids = dropped.join(", ")));
    }
}

impl Screen for FinishScreen {
    type Command = Command;
    const HAS_PICTURE: bool = true;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "finish", layout: "finish/FinishScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let next = self.level.as_ref().and_then(|level| match level {
            LevelRef::Chapter(..) => Some(services.button("finish/continue", "continue", Command::Continue)),
            LevelRef::Single(_) => Some(services.button(
                "finish/next",
                "next",
                Command::Play(level.next_single(services.pack())?),
            )),
        });
        let rival = || self.level.clone().zip(self.best.clone().map(|(best, _)| best));
        let buttons = [
            next,
            Some(services.button(
                "finish/again",
                "restart",
                self.level.clone().map_or(Command::WatchAgain, Command::Play),
            )),
            rival().map(|(level, best)| services.button("records/race", "ghost", Command::Race(level, best))),
            rival().map(|(level, best)| {
                services.button("records/watch", "watch", Command::WatchBest(level, best))
            }),
            Some(services.button("finish/menu", "home", Command::Menu)),
        ];
        let name = services.translations().level_name(&self.play.borrow().map.name);
        Page {
            title: services.text("finish-title"),
            lines: [name].into_iter().chain(self.figures().map(|figure| services.say(figure))).collect(),
            rows: Row::column(buttons.into_iter().flatten()),
            hints: services.prompts().hints("hints-confirm"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Continue => Transition::Pop,
            Command::Play(level) => level::start(level, None, services),
            Command::Race(level, best) => level::start(level, Some(best.replay), services),
            Command::WatchBest(level, best) => {
                let screen = RecordsScreen::new(level, best, services);
                let watch = screen.watch_best();
                Transition::replace(screen).then(watch)
            }
            Command::WatchAgain => {
                self.play.borrow_mut().restart();
                Transition::replace(LevelScreen::new(self.play.clone()))
            }
            Command::Menu if self.level.is_some() => Transition::pop_to::<MenuScreen>(),
            // A replay may have been dropped on the editor, which then lies below.
            Command::Menu => Transition::Pop,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        self.play.borrow().draw(canvas, services);
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Theme(self.play.borrow().theme().to_owned()))
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        let Some(kept) = self.keeping.as_ref().and_then(Task::poll) else { return Transition::Stay };
        self.best = services.report(kept);
        Transition::Refresh
    }
}
