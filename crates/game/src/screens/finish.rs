//! The end of a level: its figures, and where to go next.

use std::sync::Arc;
use std::time::Duration;

use gambade_content::Sprite;
use gambade_core::{Medal, MedalTimes, ObjectKind};
use gambade_files::{Message, Problem, message};
use gambade_render::Canvas;
use gambade_sound::Effect;
use serde_json::json;

use super::dialogs::load;
use super::level::{self, LevelScreen};
use super::menu::MenuScreen;
use super::records::{Best, RecordsScreen};
use super::{Layer, Screen, Transition, medals};
use crate::format::{clock, slug};
use crate::model::{Campaign, LevelRef, Mode, Play, Shared};
use crate::services::Services;
use crate::services::audio::Tune;
use crate::services::records::{Category, Records};
use crate::services::worker::Task;
use crate::ui::{Page, Row};
use crate::view::Scene;

/// Before each medal is shown.
const TALLY_PACE: Duration = Duration::from_millis(350);

pub struct FinishScreen {
    play: Shared<Play>,
    /// `None` after a replay.
    level: Option<LevelRef>,
    /// The run is being compared with the best, and stored.
    keeping: Option<Task<Result<(Best, bool), Problem>>>,
    /// With whether this run is it.
    best: Option<(Best, bool)>,
    times: Option<MedalTimes>,
    medals: Arc<Sprite>,
    /// How many of the medals that the run has earned are shown, and when the last was.
    tallied: (usize, Duration),
}

#[derive(Clone)]
pub enum Command {
    Continue,
    Play(LevelRef),
    Race(LevelRef, Best),
    WatchBest(LevelRef, Best),
    RaceFor(LevelRef, Medal),
    WatchAgain,
    Save,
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
                let run = recording.to_replay();
                let records = records.in_category(Category::of(&run));
                records.keep(run).map(|(best, is_new)| (Best::new(best, &records), is_new))
            };
            services.worker.run(keep)
        });
        let (times, medals) =
            (level.as_ref().and_then(|it| medals::times(it, services)), medals::sprite(services.pack()));
        Self { play: shared.clone(), level, keeping, best: None, times, medals, tallied: (0, services.now) }
    }

    fn steps(&self) -> u32 {
        self.play.borrow().run.world().steps()
    }

    fn best_steps(&self) -> u32 {
        self.best.as_ref().map_or(self.steps(), |(best, _)| best.steps)
    }

    fn earned(&self) -> usize {
        self.times.map_or(0, |times| medals::count(times, self.steps()))
    }

    /// As a file that a friend can race.
    fn save(&self, services: &mut Services) -> Transition {
        let play = self.play.borrow();
        let Some(recording) = play.recording().cloned() else { return Transition::Stay };
        let name = format!("{} {}", services.translations().level_name(&play.map.name), clock(self.steps()));
        let path = services.folder.exports().join(format!("{}.json", slug(&name)));
        let write = move |_| {
            let mut run = recording.to_replay();
            run.is_challenge = true;
            run.save(&path).map(|()| path.to_string_lossy().into_owned())
        };
        load(services, write, |saved, services| {
            if let Some(file) = services.report(saved) {
                services.trace.write("game:exported", || json!({"file": file}));
                services.tell(message!("finish-saved", file = file));
            }
            Transition::Stay
        })
    }

    fn figures(&self) -> impl Iterator<Item = Message> {
        let Play { run, map, show, .. } = &*self.play.borrow();
        let count = |kind| map.level.objects().iter().filter(|object| object.kind == kind).count();
        let (score, coins, gems) = (run.score(), count(ObjectKind::Coin), count(ObjectKind::Gem));
        let figures = [
            Some(message!("finish-figures", time = clock(run.world().steps()), deaths = score.deaths)),
            (coins > 0).then(|| message!("finish-coins", count = score.coins, most = coins)),
            (gems > 0).then(|| message!("finish-gem", found = score.gems)),
            (score.battles > 0).then(|| message!("finish-battles", count = score.battles)),
            show.rival().map(|rival| match (self.steps(), rival.steps()) {
                (own, theirs) if own < theirs => message!("finish-ahead", time = clock(theirs - own)),
                (own, theirs) => message!("finish-behind", time = clock(own - theirs)),
            }),
            self.best.as_ref().map(|(best, is_new)| match is_new {
                true => message!("records-new"),
                false => message!("records-best", time = clock(best.steps)),
            }),
            self.best.as_ref().and_then(|(best, _)| best.kind()),
            self.times.map(|times| medals::aim(times, self.best_steps())),
        ];
        figures.into_iter().flatten()
    }
}

fn complete(campaign: &mut Campaign, level: &str, play: &Play, services: &mut Services) {
    let pack = campaign.pack.clone();
    let Some(chapter) = pack.adventure.stop_of(level) else { return };
    let is_first_time = (campaign.progress().cleared..campaign.chapters().len()).contains(&chapter);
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
            self.level.clone().zip(self.times).map(|(level, times)| {
                medals::race_button(
                    times,
                    self.best_steps(),
                    |medal| Command::RaceFor(level, medal),
                    services,
                )
            }),
            (!self.play.borrow().is_watched()).then(|| services.button("finish/save", "save", Command::Save)),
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
            Command::RaceFor(level, medal) => medals::race(level, medal, services),
            Command::Save => self.save(services),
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
        Some(self.play.borrow().tune())
    }

    fn scene(&self, services: &Services) -> Scene {
        let picture =
            self.times.map(|_| format!("{}/{}", services.gallery.id_of(&self.medals), self.tallied.0));
        Scene::Preview(picture.unwrap_or_default())
    }

    fn wake_at(&self, _: Duration) -> Option<Duration> {
        (self.tallied.0 < self.earned()).then(|| self.tallied.1 + TALLY_PACE)
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        if self.tallied.0 < self.earned() && services.now >= self.tallied.1 + TALLY_PACE {
            self.tallied = (self.tallied.0 + 1, services.now);
            services.audio.play(if self.tallied.0 == self.earned() { Effect::Medal } else { Effect::Tally });
            return Transition::Refresh;
        }
        let Some(kept) = self.keeping.as_ref().and_then(Task::poll) else { return Transition::Stay };
        self.best = services.report(kept);
        Transition::Refresh
    }
}
