//! The hub: one tick takes the input, lets the screen answer it, and runs the steps that are due.

mod adventure;
mod commands;
mod editing;
mod fighting;
mod hearing;
mod level_files;
mod navigation;
mod outings;
mod playing;
mod reload;
mod remap;
mod showing;

use std::sync::mpsc::Receiver;
use std::time::Duration;

use gambade_content::{Rulebook, built_in};
use gambade_core::battle::SkillId;
use gambade_files::{Message, Problem};
use gambade_hmi::backend::QtBackend;
use gambade_hmi::{Feed, InputConfig, InputModule, Language, MenuInput, Subscription};
use gambade_render::Canvas;
use gambade_sound::Effect;
use serde_json::json;

use crate::campaign::Campaign;
use crate::devices::Devices;
use crate::fight::Fight;
use crate::mailbox::{Letter, mailbox};
use crate::options::Setting;
use crate::play::{Outing, Play};
use crate::players::Players;
use crate::records::Best;
use crate::saves::Saves;
use crate::screens::Context;
use crate::screens::monitor::Monitor;
use crate::settings::{Settings, watch};
use crate::toasts::Toasts;
use crate::trace::Trace;
use crate::workbench::Workbench;
use crate::{Launch, Screen, UserFolder, View, WindowWishes, Words};
pub(crate) use commands::Command;
pub(crate) use fighting::Commander;
use navigation::Focus;
use remap::Remapping;

/// What only the real window knows.
pub trait Window {
    /// The id of the topmost control at a point, in the window's pixels.
    fn control_at(&self, x: f32, y: f32) -> Option<String>;

    /// The pixel of the canvas at that point. It may lie outside the canvas.
    fn pixel_at(&self, x: f32, y: f32) -> (f32, f32);
}

/// When the game next wants a tick, besides when its feed wakes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// At the next frame.
    Animated,
    /// At this time.
    Until(Duration),
    /// Never.
    Resting,
}

/// The whole running program.
pub struct Game {
    input: InputModule,
    /// Menus and capture share one queue, so that each press goes to exactly one of them.
    notices: Subscription,
    menu_input: MenuInput,
    devices: Devices,
    trace: Trace,
    settings: Settings,
    words: Words,
    languages: Vec<Language>,
    system_locale: String,
    /// Why the wanted language could not be loaded, as the player was last told.
    language_fault: Option<Message>,
    letters: Receiver<Letter>,
    reload_at: Option<Duration>,
    _watcher: Option<notify::RecommendedWatcher>,

    screen: Screen,
    focus: Focus,
    remapping: Option<Remapping>,
    /// What the last change of bindings came to.
    status: Option<Message>,
    toasts: Toasts,
    folder: UserFolder,
    rulebook: Rulebook,
    players: Players,
    saves: Saves,
    campaign: Option<Campaign>,
    /// Of the level that has just been chosen or finished.
    best: Option<Best>,
    /// The item whose hero is being picked, while the party screen has its list open.
    item_in_hand: SkillId,
    play: Option<Play>,
    fight: Option<Fight>,
    workbench: Option<Workbench>,
    /// What the levels screen lists.
    levels: Vec<std::path::PathBuf>,
    /// When the screen opened.
    opened_at: Duration,
    monitor: Option<Monitor>,

    now: Duration,
    ready: bool,
    quit: bool,
    view: View,
    /// What this tick has sounded.
    effects: Vec<Effect>,
    canvas: Canvas,
    /// Whether the canvas must be drawn again.
    canvas_is_stale: bool,
    /// Steps run since a frame was last shown.
    unshown_steps: u32,
}

impl Game {
    /// Reads the player's files and opens the first screen. No bad file stops it.
    pub fn new(mut launch: Launch) -> Self {
        let mut input = InputModule::new(InputConfig::default());
        let (post, letters) = mailbox(input.feed());
        let watcher = watch(&launch.folder, post.clone());
        let (rulebook, faulty_rules) = Rulebook::load(Some(&launch.folder.rules()));
        let mut game = Self {
            notices: input.bus().subscribe(&["input:.*"]).expect("there are input topics"),
            menu_input: MenuInput::default(),
            devices: Devices::new(&launch, input.feed(), post),
            trace: Trace::new(launch.trace.take(), input.bus(), launch.started),
            settings: Settings::new(&launch.folder),
            words: Words::new(&launch.folder),
            languages: Vec::new(),
            system_locale: launch.system_locale,
            language_fault: None,
            letters,
            reload_at: None,
            _watcher: watcher.inspect_err(|error| tracing::info!(%error, "files will not be reloaded")).ok(),
            screen: Screen::Menu,
            focus: Focus::default(),
            remapping: None,
            status: None,
            toasts: Toasts::default(),
            saves: Saves::new(&launch.folder),
            folder: launch.folder,
            rulebook,
            players: Players::default(),
            campaign: None,
            best: None,
            item_in_hand: SkillId(0),
            effects: Vec::new(),
            play: None,
            fight: None,
            workbench: None,
            levels: Vec::new(),
            opened_at: Duration::ZERO,
            monitor: None,
            now: launch.started.elapsed(),
            ready: false,
            quit: false,
            view: View::default(),
            canvas: Canvas::default(),
            canvas_is_stale: true,
            unshown_steps: 0,
            input,
        };
        game.load_files(launch.language);
        game.warn_of_rules(&faulty_rules);
        game.play = launch.replay.map(|replay| Play::watching(Outing::default(), replay));
        game.open_first(launch.screen, launch.level, launch.encounter);
        game.refresh_view();
        game
    }

    fn open_first(
        &mut self,
        screen: Option<Screen>,
        level: Option<std::path::PathBuf>,
        encounter: Option<String>,
    ) {
        let implied = encounter
            .as_ref()
            .map(|_| Screen::Battle)
            .or((level.is_some() || self.play.is_some()).then_some(Screen::Game));
        let screen = screen.or(implied).unwrap_or(Screen::Menu);
        if screen == Screen::Editor {
            return self.enter_editor(level.as_deref());
        }
        let needs_level = matches!(screen, Screen::Game | Screen::Pause);
        if let Some(level) =
            level.or_else(|| (needs_level && self.play.is_none()).then(|| built_in::LEVELS[0].0.into()))
        {
            self.load_level(Outing::alone(level));
        }
        if screen == Screen::Battle {
            self.stage_battle(encounter.as_deref());
        }
        let is_missing = (needs_level || screen == Screen::Battle) && self.screen_of_play() == Screen::Menu;
        self.open(if is_missing { Screen::Menu } else { screen });
    }

    /// The way in for events, and the place to set a waker.
    pub fn feed(&self) -> &Feed {
        self.input.feed()
    }

    /// Where the window's events go. `None` while a script stands in for the live devices.
    pub fn qt(&mut self) -> Option<&mut QtBackend> {
        self.devices.qt()
    }

    /// The messages, in the player's language.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The input settings in force.
    pub fn input_config(&self) -> &InputConfig {
        self.input.config()
    }

    /// Answers all that was fed, and runs the steps due by `now`, which counts from the launch.
    pub fn tick(&mut self, now: Duration, window: &dyn Window) -> Pace {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        let was = self.screen;
        self.effects.clear();
        self.read_letters();
        self.input.process();
        self.trace.catch_up(self.input.bus());
        self.answer_input(window);
        let tending = self.tend_workbench();
        self.toasts.expire(now);
        // The time spent in a menu, or in opening the window, is not owed to the level.
        if self.screen == was && self.ready {
            self.run_battle(elapsed);
            self.run_steps(if was == self.screen { elapsed } else { Duration::ZERO });
        }
        // A screen at rest has no later tick at which to hear how a save went.
        self.hear_from_saves(!self.screen.is_animated() || self.quit);
        self.refresh_view();
        if self.screen.is_animated() {
            return Pace::Animated;
        }
        let countdown = self.remapping.as_ref().map(|remapping| remapping.next_second(now));
        let deadlines =
            [self.menu_input.next_repeat(), self.toasts.next_expiry(), self.reload_at, countdown, tending];
        deadlines.into_iter().flatten().min().map_or(Pace::Resting, Pace::Until)
    }

    /// What the screen says, as of the last tick.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How the window should behave.
    pub fn wishes(&self) -> WindowWishes {
        let options = &self.settings.options.value;
        WindowWishes {
            vsync: options.is_on(Setting::VSync),
            frame_cap: options.get(Setting::FrameCap),
            full_screen: options.is_on(Setting::FullScreen),
            large_text: options.is_on(Setting::LargeText),
            quit: self.quit,
        }
    }

    /// The window shows its first frame and takes input, at the start or after it was made again.
    pub fn window_settled(&mut self, vsync: bool) {
        self.trace.write("app:vsync", || json!({"on": vsync}));
        if !std::mem::replace(&mut self.ready, true) {
            self.trace.write("app:ready", || json!({}));
            self.devices.follow(&self.input, true);
        }
        self.trace.catch_up(self.input.bus());
    }

    /// A frame reached the screen.
    pub fn frame_shown(&mut self) {
        let steps = std::mem::take(&mut self.unshown_steps);
        self.trace.write("app:frame", || json!({"steps": steps}));
        self.trace.catch_up(self.input.bus());
    }

    /// Tells the player on screen, on standard error and in the trace.
    pub fn warn(&mut self, message: Message) {
        let text = self.words.text(&message);
        tracing::warn!("{text}");
        self.trace.write("app:warning", || json!({"text": text}));
        self.toasts.add(message, true, self.now);
    }

    fn report<T>(&mut self, outcome: Result<T, Problem>) -> Option<T> {
        outcome.map_err(|problem| self.warn(problem.message())).ok()
    }

    fn context(&self) -> Context<'_> {
        Context {
            words: &self.words,
            options: &self.settings.options.value,
            bindings: &self.settings.bindings.value,
            input: &self.input,
            layout: self.devices.layout(),
        }
    }
}
