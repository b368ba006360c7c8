//! The bridge between the game and the window. It converts types and forwards calls, and decides nothing.

#![allow(unsafe_code)]

use std::pin::Pin;
use std::time::Instant;

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::QString;
use gambade_game::{Game, Pace, View};
use gambade_hmi::backend::{QtBackend, QtKey};

use crate::pacer::Pacer;
use crate::speaker::Speaker;
use crate::window::WAITING;
use qobject::GameWindow;

#[cxx_qt::bridge]
pub mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;

        include!("gambade/startup.h");
        #[cxx_name = "beforeApplication"]
        fn before_application(no_display: &QString);
        #[cxx_name = "afterApplication"]
        fn after_application();

        include!("gambade/game_window.h");
        type GameWindow;
        #[cxx_name = "controlAt"]
        fn control_at(self: &GameWindow, x: f32, y: f32) -> QString;
        #[cxx_name = "pixelAt"]
        fn pixel_along(self: &GameWindow, along: f32, vertical: bool) -> f32;
        #[cxx_name = "characterOf"]
        fn character_of(self: &GameWindow, native: u32) -> u32;
        #[cxx_name = "isKeyDown"]
        fn is_key_down(self: &GameWindow, native: u32) -> bool;
        #[cxx_name = "refreshRate"]
        fn refresh_rate(self: &GameWindow) -> f64;
        #[cxx_name = "showPixels"]
        fn show_pixels(self: Pin<&mut GameWindow>, pixels: &[u32]);
        #[cxx_name = "showAs"]
        fn show_as(self: Pin<&mut GameWindow>, vsync: bool, full_screen: bool);
        #[cxx_name = "tickIn"]
        fn tick_in(self: Pin<&mut GameWindow>, milliseconds: i32);
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qproperty(QString, toasts)]
        #[qproperty(bool, large_text)]
        type Shell = super::ShellRust;

        #[qsignal]
        fn screen_opened(self: Pin<&mut Shell>, name: QString, page: QString, scene: QString);
        #[qsignal]
        fn page_updated(self: Pin<&mut Shell>, page: QString);
        #[qsignal]
        fn scene_updated(self: Pin<&mut Shell>, scene: QString);
        #[qsignal]
        fn quit_requested(self: Pin<&mut Shell>);

        /// # Safety
        /// The window must outlive the shell.
        #[qinvokable]
        unsafe fn attach(self: Pin<&mut Shell>, window: *mut GameWindow);
        #[qinvokable]
        fn tick(self: Pin<&mut Shell>);
        #[qinvokable]
        fn settled(self: Pin<&mut Shell>, vsync: bool);
        #[qinvokable]
        fn frame_drawn(self: Pin<&mut Shell>);
        #[qinvokable]
        fn frame_shown(self: Pin<&mut Shell>);
        #[qinvokable]
        fn ask_to_quit(self: Pin<&mut Shell>);
        #[qinvokable]
        fn read_layout(self: Pin<&mut Shell>);
        #[qinvokable]
        fn key(
            self: Pin<&mut Shell>,
            key: i32,
            native_code: i32,
            modifiers: i32,
            text: &QString,
            pressed: bool,
            repeat: bool,
        );
        #[qinvokable]
        fn mouse_move(self: Pin<&mut Shell>, x: f64, y: f64);
        #[qinvokable]
        fn mouse_button(self: Pin<&mut Shell>, button: i32, pressed: bool, x: f64, y: f64);
        #[qinvokable]
        fn wheel(self: Pin<&mut Shell>, angle: i32);
        #[qinvokable]
        fn focus(self: Pin<&mut Shell>, focused: bool);
    }

    impl cxx_qt::Threading for Shell {}
}

pub struct ShellRust {
    toasts: QString,
    large_text: bool,
    game: Game,
    speaker: Speaker,
    started: Instant,
    /// Null until `attach`.
    window: *mut GameWindow,
    shown: View,
    pace: Pace,
    pacer: Pacer,
}

impl Default for ShellRust {
    fn default() -> Self {
        let (game, started) = WAITING.take().expect("the game is made before its one window");
        let (window, shown, pacer) = (std::ptr::null_mut(), View::default(), Pacer::default());
        let (large_text, speaker) = (game.wishes().large_text, Speaker::start());
        Self {
            toasts: "[]".into(),
            large_text,
            game,
            speaker,
            started,
            window,
            shown,
            pace: Pace::Resting,
            pacer,
        }
    }
}

impl gambade_game::Window for GameWindow {
    fn control_at(&self, x: f32, y: f32) -> Option<String> {
        Some(GameWindow::control_at(self, x, y).to_string()).filter(|id| !id.is_empty())
    }

    fn pixel_at(&self, x: f32, y: f32) -> (f32, f32) {
        (self.pixel_along(x, false), self.pixel_along(y, true))
    }
}

impl qobject::Shell {
    unsafe fn attach(mut self: Pin<&mut Self>, window: *mut GameWindow) {
        self.as_mut().rust_mut().window = window;
        let thread = self.qt_thread();
        self.game.feed().set_waker(move || _ = thread.queue(Self::wake));
        self.as_mut().read_layout();
        self.tick();
    }

    fn window<'a>(&self) -> Pin<&'a mut GameWindow> {
        // SAFETY: the window outlives the shell and never moves. It is opaque, so Rust sees none of its bytes.
        unsafe { Pin::new_unchecked(self.window.as_mut().expect("QML attaches the window first")) }
    }

    /// While frames are running, the next one picks the news up.
    fn wake(self: Pin<&mut Self>) {
        if self.pace != Pace::Animated {
            self.tick();
        }
    }

    fn tick(mut self: Pin<&mut Self>) {
        let (now, mut window) = (self.started.elapsed(), self.window());
        let shell = self.as_mut().rust_mut().get_mut();
        shell.pace = shell.game.tick(now, &*window);
        crate::log::keep_down_to(shell.game.input_config().log_level);
        shell.game.draw().into_iter().for_each(|pixels| window.as_mut().show_pixels(pixels));
        shell.speaker.play(shell.game.sounds());
        let wishes = shell.game.wishes();
        let rate = if wishes.vsync { window.refresh_rate() } else { wishes.frame_cap.into() };
        let next = match shell.pace {
            Pace::Animated => Some(shell.pacer.next_slot(now, rate)),
            Pace::Until(time) => Some(time),
            Pace::Resting => None,
        };
        self.as_mut().set_large_text(wishes.large_text);
        self.as_mut().show_view();
        window.as_mut().show_as(wishes.vsync, wishes.full_screen);
        let wait = next.map(|time| time.saturating_sub(self.started.elapsed()));
        window.tick_in(wait.map_or(-1, |wait| wait.as_micros().div_ceil(1000) as i32));
        if wishes.quit {
            self.quit_requested();
        }
    }

    fn show_view(mut self: Pin<&mut Self>) {
        let view = self.game.view().clone();
        let before = std::mem::replace(&mut self.as_mut().rust_mut().shown, view.clone());
        if view.screen != before.screen {
            self.as_mut().screen_opened(view.screen.into(), (&view.page).into(), (&view.scene).into());
        } else {
            if view.page != before.page {
                self.as_mut().page_updated((&view.page).into());
            }
            if view.scene != before.scene {
                self.as_mut().scene_updated((&view.scene).into());
            }
        }
        self.set_toasts((&view.toasts).into());
    }

    fn settled(self: Pin<&mut Self>, vsync: bool) {
        self.rust_mut().game.window_settled(vsync);
    }

    /// It spins, because waking from a sleep is as uneven as what this is to even out.
    fn frame_drawn(self: Pin<&mut Self>) {
        let shell = self.rust_mut().get_mut();
        let time = shell.pacer.showing_time(shell.started.elapsed());
        let vsync = shell.game.wishes().vsync;
        while vsync && shell.started.elapsed() < time {
            std::hint::spin_loop();
        }
    }

    fn frame_shown(self: Pin<&mut Self>) {
        self.rust_mut().game.frame_shown();
    }

    fn ask_to_quit(mut self: Pin<&mut Self>) {
        self.as_mut().rust_mut().game.ask_to_quit();
        self.game.feed().wake();
    }

    fn forward(self: Pin<&mut Self>, event: impl FnOnce(&mut QtBackend)) {
        self.rust_mut().game.qt().into_iter().next().map(event);
    }

    fn read_layout(mut self: Pin<&mut Self>) {
        let window = self.window();
        let characters: Vec<(u32, u32)> =
            (0..256).map(|native| (native, window.character_of(native))).collect();
        if characters.iter().any(|&(_, character)| character != 0) {
            self.as_mut().forward(|qt| qt.set_layout(characters));
            self.game.feed().wake();
        }
    }

    fn key(
        self: Pin<&mut Self>,
        key: i32,
        native: i32,
        modifiers: i32,
        text: &QString,
        pressed: bool,
        auto_repeat: bool,
    ) {
        let (native, modifiers, text) = (native as u32, modifiers as u32, &text.to_string());
        self.forward(|qt| qt.key(QtKey { key, native, modifiers, text, pressed, auto_repeat }));
    }

    fn mouse_move(self: Pin<&mut Self>, x: f64, y: f64) {
        self.forward(|qt| qt.mouse_move(x as f32, y as f32));
    }

    fn mouse_button(self: Pin<&mut Self>, button: i32, pressed: bool, x: f64, y: f64) {
        self.forward(|qt| qt.mouse_button(button as u32, pressed, x as f32, y as f32));
    }

    fn wheel(self: Pin<&mut Self>, angle: i32) {
        self.forward(|qt| qt.wheel(angle));
    }

    fn focus(self: Pin<&mut Self>, focused: bool) {
        let window = self.window();
        self.forward(|qt| qt.focus(focused, |native| window.is_key_down(native)));
    }
}
