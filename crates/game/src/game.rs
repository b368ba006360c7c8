//! The whole program as its window sees it: events and the time go in, and a view, pixels and sounds come out.

mod full_screen;
mod router;

use std::time::Duration;

use gambade_files::Message;
use gambade_hmi::backend::QtBackend;
use gambade_hmi::{Feed, InputConfig, InputEvent};
use gambade_render::Canvas;
use serde_json::json;

use crate::screens::{Layer, Request, start};
use crate::services::Services;
use crate::services::options::Setting;
use crate::ui::UiEvent;
use crate::view::GameView;
use crate::{Gallery, Launch, ScreenName, Sounds, Translations, WindowSettings, WindowShape, compat};
use router::Router;

/// When the game next wants an update, besides when its feed wakes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// At the next frame.
    Animated,
    /// At this time.
    Until(Duration),
    /// Never.
    Resting,
}

/// The whole running program: the services, and a stack of screens.
pub struct Game {
    pub(crate) services: Services,
    pub(crate) router: Router,
    view: GameView,
    canvas: Canvas,
    /// When the last update ran, and the serial of the screen that was then on top.
    last_update: (Duration, u64),
    ending: Ending,
    pub(crate) compat: compat::State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ending {
    NotAsked,
    /// A save failed as the player quit. They have been told, and may quit again without it.
    HeldBack,
    Done,
}

impl Game {
    /// Reads the player's files and opens the first screen. No bad file stops it.
    pub fn new(mut launch: Launch) -> Self {
        let mut services = Services::new(&mut launch);
        let first = start::first_screen(launch, &mut services);
        let mut game = Self {
            router: Router::new(first, &mut services),
            last_update: (services.now, 0),
            services,
            view: GameView::default(),
            canvas: Canvas::default(),
            ending: Ending::NotAsked,
            compat: compat::State::default(),
        };
        game.refresh_view();
        game
    }

    /// The way in for the devices' events, and the place to set a waker.
    pub fn feed(&self) -> &Feed {
        self.services.input.feed()
    }

    /// Where the window's raw events go. `None` while a script stands in for the live devices.
    pub fn qt(&mut self) -> Option<&mut QtBackend> {
        self.services.devices.qt()
    }

    /// Feeds the next event of `--script`, and returns it for the caller to give to the window's controls.
    pub fn next_scripted(&mut self) -> Option<InputEvent> {
        let (event, time) = self.services.devices.next_scripted()?;
        self.feed().send_at(event, time);
        Some(event)
    }

    /// The messages, in the player's language.
    pub fn translations(&self) -> &Translations {
        &self.services.languages.translations
    }

    /// Where the window gets the pictures that the view names.
    #[doc(hidden)]
    pub fn gallery(&self) -> &Gallery {
        &self.services.gallery
    }

    /// The input settings in force.
    pub fn input_config(&self) -> &InputConfig {
        self.services.input.config()
    }

    /// Answers all that was fed, and runs the steps due by `now`, which counts from the launch.
    pub fn update(&mut self, now: Duration) -> Pace {
        self.services.update(now);
        self.router.answer_input(&mut self.services);
        self.advance()
    }

    /// The rest of an update, once the input is answered.
    pub(crate) fn advance(&mut self) -> Pace {
        let services = &mut self.services;
        let (then, was_on_top) = self.last_update;
        if std::mem::take(&mut services.has_pack_changed) {
            self.router.follow_pack(services);
        }
        for entry in self.router.stack.entries() {
            entry.work_in_background(services);
        }
        // The time spent in a menu, or in opening the window, is not owed to a level.
        let top = self.router.stack.top();
        if !top.is_animated || (top.serial == was_on_top && services.is_ready) {
            let transition = top.tick(services.now.saturating_sub(then), services);
            self.router.apply(transition, services);
        }
        self.last_update = (services.now, self.router.stack.top().serial);
        self.end_if_asked();
        self.refresh_view();
        self.services.audio.end_update();
        self.pace()
    }

    fn pace(&mut self) -> Pace {
        if self.router.stack.top().is_animated || self.services.has_pack_changed {
            return Pace::Animated;
        }
        let others = [self.services.input.next_timer(), self.services.wake_at()];
        let screens = self.router.stack.entries().iter().map(|entry| entry.wake_at(self.services.now));
        screens.chain(others).flatten().min().map_or(Pace::Resting, Pace::Until)
    }

    /// Answers all that was fed, and runs no step. An update should follow.
    #[doc(hidden)]
    pub fn catch_up(&mut self, now: Duration) {
        self.services.now = now;
        self.router.answer_input(&mut self.services);
        self.refresh_view();
    }

    /// Answers an event of the window's controls, after all that was fed before it. An update should follow.
    #[doc(hidden)]
    pub fn handle(&mut self, now: Duration, event: UiEvent) {
        self.services.now = now;
        self.router.answer_input(&mut self.services);
        self.router.handle(event, &mut self.services);
    }

    /// Waits for the files that are being read or written, and says whether there were any.
    pub fn wait_for_files(&mut self) -> bool {
        self.services.worker.wait() | self.services.browser.wait()
    }

    /// The window's close button. Unsaved work asks first.
    pub fn ask_to_quit(&mut self) {
        if !self.router.offer(&Request::Quit, &mut self.services) {
            self.router.stack.wants_to_quit = true;
        }
        self.end_if_asked();
    }

    /// Keeps all work and ends with no question, as the system asks with a signal.
    pub fn quit(&mut self) {
        self.keep_work();
        self.ending = Ending::Done;
    }

    fn end_if_asked(&mut self) {
        if std::mem::take(&mut self.router.stack.wants_to_quit) {
            let may_end = self.keep_work() || self.ending != Ending::NotAsked;
            self.ending = if may_end { Ending::Done } else { Ending::HeldBack };
        }
    }

    /// Says whether all of it could be stored.
    fn keep_work(&mut self) -> bool {
        for entry in self.router.stack.entries() {
            entry.keep_work(&mut self.services);
        }
        let saved = self.services.window.save(Duration::MAX);
        self.services.report(saved);
        self.services.worker.wait();
        self.services.report_saves()
    }

    fn refresh_view(&mut self) {
        let services = &mut self.services;
        self.router.settle_focus(services);
        services.flush_trace();
        let stack = &mut self.router.stack;
        let Layer::Screen { name, .. } = stack.screen().layer() else { unreachable!("the root is a screen") };
        self.compat.view.take();
        self.view = GameView {
            name,
            screen: stack.screen().view(services),
            dialog: stack.dialog().map(|dialog| dialog.view(services)),
            toasts: services.toasts.shown(&services.languages.translations),
        };
    }

    /// What the screens say, as of the last update.
    #[doc(hidden)]
    pub fn current_view(&self) -> &GameView {
        &self.view
    }

    /// The 640 by 360 pixels behind the view, if they have changed since the last call.
    pub fn draw(&mut self) -> Option<&[u32]> {
        self.router.stack.draw(&mut self.canvas, &self.services).then(|| self.canvas.pixels())
    }

    /// What the last update asks to be heard.
    pub fn sounds(&self) -> Sounds {
        let is_in_front = self.services.input.state().is_focused();
        self.services.audio.sounds(
            self.router.stack.tune(),
            self.services.pack(),
            self.services.options(),
            is_in_front,
        )
    }

    /// How the window should behave.
    pub fn window_settings(&self) -> WindowSettings {
        let (options, hands) = (self.services.options(), &self.services.hands);
        WindowSettings {
            vsync: options.is_on(Setting::VSync),
            frame_cap: options.get(Setting::FrameCap),
            full_screen: options.is_on(Setting::FullScreen),
            large_text: options.is_on(Setting::LargeText),
            // In the editor, one hand is on the shortcuts and the other on the mouse.
            hides_pointer: hands.has_left_the_mouse() && self.view.name != ScreenName::Editor.name(),
            keeps_screen_awake: hands.awake_until(self.services.now).is_some(),
            quit: self.ending == Ending::Done,
        }
    }

    /// The shape for the window to open with, where the desktop has this width and height free.
    pub fn opening_shape(&mut self, room: [u32; 2]) -> WindowShape {
        let (shape, problems) = self.services.window.opening_shape(room);
        for problem in problems {
            self.services.warn(problem.message());
        }
        shape
    }

    /// The window has taken this shape, which is remembered. An update should follow.
    pub fn set_window_shape(&mut self, now: Duration, shape: WindowShape) {
        self.services.window.note(shape, now);
    }

    /// The window shows its first frame and takes input, at the start or after it was made again.
    pub fn window_settled(&mut self, vsync: bool) {
        let services = &mut self.services;
        services.trace.write("app:vsync", || json!({"on": vsync}));
        if !std::mem::replace(&mut services.is_ready, true) {
            services.trace.write("app:ready", || json!({}));
            services.apply_input_settings();
        }
        services.flush_trace();
    }

    /// A frame reached the screen.
    pub fn frame_shown(&mut self) {
        self.services.trace.write_frame();
        self.services.flush_trace();
    }

    /// Tells the player on screen, on standard error and in the trace.
    pub fn warn(&mut self, message: Message) {
        self.services.warn(message);
    }
}
