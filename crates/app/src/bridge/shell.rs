//! The one object that QML talks to. It runs the game's updates, and passes the window's events on.

use std::path::PathBuf;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::{QSize, QString, QUrl};
use gambade_core::Point;
use gambade_game::ui::{CanvasEvent, Part, UiEvent};
use gambade_game::view::{GameView, LayerView};
use gambade_game::{Game, Pace, WindowShape};
use gambade_hmi::backend::{QtBackend, QtKey};

use super::list_model::{self, ListModel};
use super::page::PageView;
use super::page::qobject::new_page_view;
use super::roles::table;
use super::scenes::Scenes;
use super::scenes::qobject::new_scenes;
use super::{object, scripted};
use crate::pacer::Pacer;
use crate::speaker::Speaker;
use crate::window::{IS_SIGNALLED, WAITING};
use qobject::GameWindow;

/// The most events of a script that one update takes, so that a flood of them leaves time to draw.
const SCRIPTED_EVENTS: usize = 256;

#[cxx_qt::bridge]
pub mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qsize.h");
        type QSize = cxx_qt_lib::QSize;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;
        include!("gambade/src/bridge/list_model.cxxqt.h");
        type ListModel = crate::bridge::list_model::ListModel;
        include!("gambade/src/bridge/page.cxxqt.h");
        type PageView = crate::bridge::page::PageView;
        include!("gambade/src/bridge/scenes.cxxqt.h");
        type Scenes = crate::bridge::scenes::Scenes;

        include!("gambade/game_window.h");
        type GameWindow;
        #[cxx_name = "characterOf"]
        fn character_of(self: &GameWindow, native: u32) -> u32;
        #[cxx_name = "isKeyDown"]
        fn is_key_down(self: &GameWindow, native: u32) -> bool;
        #[cxx_name = "refreshRate"]
        fn refresh_rate(self: &GameWindow) -> f64;
        #[cxx_name = "canHoldFrames"]
        fn can_hold_frames(self: &GameWindow) -> bool;
        fn room(self: &GameWindow) -> QSize;
        #[cxx_name = "openWith"]
        fn open_with(self: Pin<&mut GameWindow>, size: &QSize, maximized: bool);
        #[cxx_name = "setPointerHidden"]
        fn set_pointer_hidden(self: Pin<&mut GameWindow>, hidden: bool);
        #[cxx_name = "holdOffScreenSaver"]
        fn hold_off_screen_saver(self: Pin<&mut GameWindow>, reason: &QString);
        #[cxx_name = "letScreenSaverBack"]
        fn let_screen_saver_back(self: Pin<&mut GameWindow>);
        #[cxx_name = "showPixels"]
        fn show_pixels(self: Pin<&mut GameWindow>, pixels: &[u32]);
        #[cxx_name = "showAs"]
        fn show_as(self: Pin<&mut GameWindow>, vsync: bool, full_screen: bool);
        #[cxx_name = "setLive"]
        fn set_live(self: Pin<&mut GameWindow>, live: bool);
        #[cxx_name = "tickIn"]
        fn tick_in(self: Pin<&mut GameWindow>, milliseconds: i32);
        #[cxx_name = "allowFrame"]
        fn allow_frame(self: Pin<&mut GameWindow>, only_one: bool);
        #[cxx_name = "replayMouse"]
        fn replay_mouse(self: Pin<&mut GameWindow>, button: i32, pressed: bool, x: f32, y: f32);
        #[cxx_name = "replayWheel"]
        fn replay_wheel(self: Pin<&mut GameWindow>, angle: i32);
        #[cxx_name = "replayKey"]
        fn replay_key(self: Pin<&mut GameWindow>, key: i32, shift: bool, ctrl: bool, text: &QString);
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(*mut PageView, screen, READ, CONSTANT)]
        #[qproperty(*mut PageView, dialog, READ, CONSTANT)]
        #[qproperty(*mut Scenes, scenes, READ, CONSTANT)]
        #[qproperty(*mut ListModel, toasts, READ, CONSTANT)]
        #[qproperty(QString, focused_id)]
        #[qproperty(bool, large_text)]
        type Shell = super::ShellRust;

        #[qsignal]
        fn quit_requested(self: Pin<&mut Shell>);
    }

    // From the window.
    #[auto_cxx_name]
    extern "RustQt" {
        /// # Safety
        /// The window must outlive the shell.
        #[qinvokable]
        unsafe fn attach(self: Pin<&mut Shell>, window: *mut GameWindow);
        #[qinvokable]
        fn tick(self: Pin<&mut Shell>);
        #[qinvokable]
        fn settled(self: Pin<&mut Shell>, vsync: bool);
        #[qinvokable]
        fn reshape(self: Pin<&mut Shell>, width: i32, height: i32, is_maximized: bool);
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
            native: i32,
            modifiers: i32,
            text: &QString,
            pressed: bool,
            repeat: bool,
        );
        #[qinvokable]
        fn text(self: Pin<&mut Shell>, text: &QString);
        #[qinvokable]
        fn mouse_move(self: Pin<&mut Shell>, x: f64, y: f64);
        #[qinvokable]
        fn mouse_button(self: Pin<&mut Shell>, button: i32, pressed: bool, x: f64, y: f64);
        #[qinvokable]
        fn set_timestamp(self: Pin<&mut Shell>, milliseconds: f64);
        #[qinvokable]
        fn wheel(self: Pin<&mut Shell>, angle: i32);
        #[qinvokable]
        fn window_focus(self: Pin<&mut Shell>, focused: bool);
    }

    // From its controls.
    #[auto_cxx_name]
    extern "RustQt" {
        #[qinvokable]
        fn hover(self: Pin<&mut Shell>, id: &QString);
        #[qinvokable]
        fn focus(self: Pin<&mut Shell>, id: &QString);
        #[qinvokable]
        fn press(self: Pin<&mut Shell>, id: &QString);
        #[qinvokable]
        fn decrease(self: Pin<&mut Shell>, id: &QString);
        #[qinvokable]
        fn increase(self: Pin<&mut Shell>, id: &QString);
        #[qinvokable]
        fn slide(self: Pin<&mut Shell>, id: &QString, stop: i32);
        #[qinvokable]
        fn clear(self: Pin<&mut Shell>, id: &QString);
        #[qinvokable]
        fn edit(self: Pin<&mut Shell>, text: &QString);
        #[qinvokable]
        fn dismiss(self: Pin<&mut Shell>);
        #[qinvokable]
        fn choose_file(self: Pin<&mut Shell>, file: &QUrl);
        #[qinvokable]
        fn drop_file(self: Pin<&mut Shell>, file: &QUrl);
        #[qinvokable]
        fn canvas_move(self: Pin<&mut Shell>, column: i32, row: i32);
        #[qinvokable]
        fn canvas_shows(self: Pin<&mut Shell>, left: i32, top: i32, right: i32, bottom: i32);
        #[qinvokable]
        fn canvas_leave(self: Pin<&mut Shell>);
        #[qinvokable]
        fn canvas_button(self: Pin<&mut Shell>, button: i32, pressed: bool);
        #[qinvokable]
        fn canvas_wheel(self: Pin<&mut Shell>, notches: f64);
        #[qinvokable]
        fn look_at(self: Pin<&mut Shell>, across: f64, down: f64);
    }

    impl cxx_qt::Threading for Shell {}
}

pub struct ShellRust {
    screen: *mut PageView,
    dialog: *mut PageView,
    scenes: *mut Scenes,
    toasts: *mut ListModel,
    /// Of the dialog if there is one.
    focused_id: QString,
    large_text: bool,
    game: Game,
    speaker: Speaker,
    started: Instant,
    /// Null until `attach`.
    window: *mut GameWindow,
    shown: GameView,
    pace: Pace,
    pacer: Pacer,
    keeps_screen_awake: bool,
}

impl Default for ShellRust {
    fn default() -> Self {
        let (game, started) = WAITING.take().expect("the game is made before its one window");
        let mut toasts = std::ptr::null_mut();
        list_model::show(&mut toasts, table(&game.current_view().toasts));
        Self {
            screen: new_page_view(),
            dialog: new_page_view(),
            scenes: new_scenes(),
            toasts,
            focused_id: QString::default(),
            large_text: game.window_settings().large_text,
            game,
            speaker: Speaker::start(),
            started,
            window: std::ptr::null_mut(),
            shown: GameView::default(),
            pace: Pace::Resting,
            pacer: Pacer::default(),
            keeps_screen_awake: false,
        }
    }
}

/// The frame loop.
impl qobject::Shell {
    unsafe fn attach(mut self: Pin<&mut Self>, window: *mut GameWindow) {
        self.as_mut().rust_mut().window = window;
        let thread = self.qt_thread();
        self.game.feed().set_waker(move || _ = thread.queue(Self::wake));
        let room = self.window().room();
        let shape =
            self.as_mut().rust_mut().game.opening_shape([room.width(), room.height()].map(i32::unsigned_abs));
        self.window().open_with(&QSize::new(shape.size[0] as i32, shape.size[1] as i32), shape.is_maximized);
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
        if self.game.window_settings().quit {
            return self.quit_requested();
        }
        self.as_mut().play_script();
        let (now, mut window) = (self.started.elapsed(), self.window());
        let shell = self.as_mut().rust_mut().get_mut();
        shell.pace = shell.game.update(now);
        if IS_SIGNALLED.load(Ordering::Relaxed) {
            shell.game.quit();
        }
        crate::log::keep_down_to(shell.game.input_config().log_level);
        let has_drawn = shell.game.draw().map(|pixels| window.as_mut().show_pixels(pixels)).is_some();
        shell.speaker.play(shell.game.sounds());
        window.as_mut().set_live(shell.game.qt().is_some());
        let settings = shell.game.window_settings();
        let rate = if settings.vsync { window.refresh_rate() } else { settings.frame_cap.into() };
        let awaits_swap = has_drawn && settings.vsync && window.can_hold_frames();
        let next = match shell.pace {
            Pace::Animated => Some(shell.pacer.next_frame(now, rate, awaits_swap)),
            Pace::Until(time) => Some(time),
            Pace::Resting => None,
        };
        self.as_mut().set_large_text(settings.large_text);
        self.as_mut().show_view();
        window.as_mut().show_as(settings.vsync, settings.full_screen);
        window.as_mut().allow_frame(self.pace == Pace::Animated);
        window.set_pointer_hidden(settings.hides_pointer);
        self.as_mut().keep_screen_awake(settings.keeps_screen_awake);
        self.tick_at(next);
        if settings.quit {
            self.quit_requested();
        }
    }

    fn tick_at(&self, time: Option<Duration>) {
        let wait = time.map(|time| time.saturating_sub(self.started.elapsed()));
        self.window().tick_in(wait.map_or(-1, |wait| wait.as_micros().div_ceil(1000) as i32));
    }

    fn keep_screen_awake(mut self: Pin<&mut Self>, keeps: bool) {
        match (std::mem::replace(&mut self.as_mut().rust_mut().keeps_screen_awake, keeps), keeps) {
            (false, true) => {
                self.window().hold_off_screen_saver(&self.game.translations().get("window-awake").into())
            }
            (true, false) => self.window().let_screen_saver_back(),
            _ => {}
        }
    }

    /// Each event finds the controls that the one before it has led to.
    fn play_script(mut self: Pin<&mut Self>) {
        for _ in 0..SCRIPTED_EVENTS {
            let Some(event) = self.as_mut().rust_mut().game.next_scripted() else { return };
            scripted::replay(event, self.window());
            self.as_mut().catch_up();
        }
        self.game.feed().wake();
    }

    fn catch_up(mut self: Pin<&mut Self>) {
        let now = self.started.elapsed();
        self.as_mut().rust_mut().game.catch_up(now);
        self.show_view();
    }

    fn show_view(mut self: Pin<&mut Self>) {
        if self.shown == *self.game.current_view() {
            return;
        }
        let view = self.game.current_view().clone();
        let before = std::mem::replace(&mut self.as_mut().rust_mut().shown, view.clone());
        let (mut screen, mut dialog, mut toasts) = (self.screen, self.dialog, self.toasts);
        // One file may show several screens in turn, but a dialog always starts afresh.
        if view.dialog.as_ref().map(|it| it.serial) != before.dialog.as_ref().map(|it| it.serial) {
            object(&mut dialog, new_page_view).set_layout("");
        }
        if view.screen.layout != before.screen.layout {
            object(&mut screen, new_page_view).set_layout("");
        }
        self.as_mut().set_focused_id(view.dialog.as_ref().unwrap_or(&view.screen).focus.as_str().into());
        self.show_layer(screen, &view.screen, Some(&before.screen));
        if let Some(layer) = &view.dialog {
            self.show_layer(dialog, layer, before.dialog.as_ref());
        }
        list_model::show(&mut toasts, table(&view.toasts));
    }

    fn show_layer(&self, mut page: *mut PageView, view: &LayerView, before: Option<&LayerView>) {
        let before = before.filter(|before| before.serial == view.serial);
        let is_new_page =
            before.is_none_or(|before| !Rc::ptr_eq(&before.page, &view.page) && before.page != view.page);
        if is_new_page || before.is_some_and(|before| before.scene != view.scene) {
            object(&mut { self.scenes }, new_scenes).show(&view.scene, &view.page);
        }
        if is_new_page || before.is_some_and(|before| before.focus != view.focus) {
            object(&mut page, new_page_view).show(view, is_new_page);
        }
        object(&mut page, new_page_view).set_layout(view.layout);
    }

    fn settled(self: Pin<&mut Self>, vsync: bool) {
        self.rust_mut().game.window_settled(vsync);
    }

    fn reshape(mut self: Pin<&mut Self>, width: i32, height: i32, is_maximized: bool) {
        let (now, size) = (self.started.elapsed(), [width, height].map(i32::unsigned_abs));
        self.as_mut().rust_mut().game.set_window_shape(now, WindowShape { size, is_maximized });
        self.game.feed().wake();
    }

    fn frame_shown(mut self: Pin<&mut Self>) {
        let shell = self.as_mut().rust_mut().get_mut();
        shell.game.frame_shown();
        if let Some(next) =
            shell.pacer.swapped(shell.started.elapsed()).filter(|_| shell.pace == Pace::Animated)
        {
            self.tick_at(Some(next));
        }
    }

    fn ask_to_quit(mut self: Pin<&mut Self>) {
        self.as_mut().rust_mut().game.ask_to_quit();
        self.game.feed().wake();
    }
}

/// The devices' raw events.
impl qobject::Shell {
    fn forward(self: Pin<&mut Self>, event: impl FnOnce(&mut QtBackend)) {
        if let Some(qt) = self.rust_mut().game.qt() {
            event(qt);
        }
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

    /// A menu answers at once, so that the next key finds the text field that this one opens.
    fn key(
        mut self: Pin<&mut Self>,
        key: i32,
        native: i32,
        modifiers: i32,
        text: &QString,
        pressed: bool,
        auto_repeat: bool,
    ) {
        let (native, modifiers, text) = (native as u32, modifiers as u32, &text.to_string());
        self.as_mut().forward(|qt| qt.key(QtKey { key, native, modifiers, text, pressed, auto_repeat }));
        if pressed && self.pace != Pace::Animated {
            self.catch_up();
        }
    }

    fn set_timestamp(self: Pin<&mut Self>, milliseconds: f64) {
        self.forward(|qt| qt.set_timestamp(milliseconds as u64));
    }

    fn text(self: Pin<&mut Self>, text: &QString) {
        self.forward(|qt| qt.text(&text.to_string()));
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

    fn window_focus(self: Pin<&mut Self>, focused: bool) {
        let window = self.window();
        self.forward(|qt| qt.focus(focused, |native| window.is_key_down(native)));
    }
}

/// The controls' events.
impl qobject::Shell {
    /// The view follows at the next update, as the control that calls may not outlive it.
    fn handle(mut self: Pin<&mut Self>, event: UiEvent) {
        let now = self.started.elapsed();
        self.as_mut().rust_mut().game.handle(now, event);
        self.game.feed().wake();
    }

    fn use_part(self: Pin<&mut Self>, id: &QString, part: Part) {
        self.handle(UiEvent::Use(id.to_string().into(), part));
    }

    fn hover(self: Pin<&mut Self>, id: &QString) {
        self.handle(UiEvent::Hover((!id.is_empty()).then(|| id.to_string().into())));
    }

    fn focus(self: Pin<&mut Self>, id: &QString) {
        self.handle(UiEvent::Focus(id.to_string().into()));
    }

    fn press(self: Pin<&mut Self>, id: &QString) {
        self.use_part(id, Part::Press);
    }

    fn decrease(self: Pin<&mut Self>, id: &QString) {
        self.use_part(id, Part::Less);
    }

    fn increase(self: Pin<&mut Self>, id: &QString) {
        self.use_part(id, Part::More);
    }

    fn slide(self: Pin<&mut Self>, id: &QString, stop: i32) {
        self.use_part(id, Part::Stop(stop as usize));
    }

    fn clear(self: Pin<&mut Self>, id: &QString) {
        self.use_part(id, Part::Clear);
    }

    fn edit(self: Pin<&mut Self>, text: &QString) {
        self.handle(UiEvent::Edited(text.to_string()));
    }

    fn dismiss(self: Pin<&mut Self>) {
        self.handle(UiEvent::Dismiss);
    }

    fn choose_file(self: Pin<&mut Self>, file: &QUrl) {
        self.handle(UiEvent::FileChosen(path_of(file)));
    }

    fn drop_file(self: Pin<&mut Self>, file: &QUrl) {
        self.handle(UiEvent::FileDropped(path_of(file)));
    }

    fn canvas_move(self: Pin<&mut Self>, column: i32, row: i32) {
        self.handle(UiEvent::Canvas(CanvasEvent::Moved(Point::new(column.into(), row.into()))));
    }

    fn canvas_shows(self: Pin<&mut Self>, left: i32, top: i32, right: i32, bottom: i32) {
        let [first, last] = [(left, top), (right, bottom)].map(|(x, y)| Point::new(x.into(), y.into()));
        self.handle(UiEvent::Canvas(CanvasEvent::Uncovered(first, last)));
    }

    fn canvas_leave(self: Pin<&mut Self>) {
        self.handle(UiEvent::Canvas(CanvasEvent::Left));
    }

    fn canvas_button(self: Pin<&mut Self>, qt_button: i32, pressed: bool) {
        if let Some(&(button, _)) = scripted::QT_BUTTONS.iter().find(|(_, qt)| *qt == qt_button) {
            self.handle(UiEvent::Canvas(if pressed {
                CanvasEvent::Pressed(button)
            } else {
                CanvasEvent::Released(button)
            }));
        }
    }

    fn look_at(self: Pin<&mut Self>, across: f64, down: f64) {
        self.handle(UiEvent::Canvas(CanvasEvent::Overview(across as f32, down as f32)));
    }

    fn canvas_wheel(self: Pin<&mut Self>, notches: f64) {
        self.handle(UiEvent::Canvas(CanvasEvent::Wheel(notches as f32)));
    }
}

/// An address that is no local file stays as it is, for the message that says so.
fn path_of(file: &QUrl) -> PathBuf {
    file.to_local_file().map_or_else(|| file.to_string(), |path| path.to_string()).into()
}
