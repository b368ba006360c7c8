//! What a screen is, and every screen. Each owns its state, its commands, its page and its scene.

pub mod battle;
pub mod campaign;
pub mod dialogs;
pub mod editor;
pub mod finish;
pub mod level;
pub mod levels;
pub mod map;
mod medals;
pub mod menu;
pub mod monitor;
pub mod options;
pub mod packs;
pub mod party;
pub mod pause;
pub mod players;
mod preview;
pub mod records;
pub mod rush;
pub mod saves;
pub mod scenes;
pub mod shop;
pub mod start;
pub mod story;
mod transition;

use std::path::PathBuf;
use std::time::Duration;

use gambade_hmi::gambade::{Act, contexts};
use gambade_hmi::{ActionEvent, MenuAction, Notice};
use gambade_render::Canvas;

use crate::services::Services;
use crate::services::audio::Tune;
use crate::ui::{Page, UiEvent};
use crate::view::Scene;
pub use transition::Transition;

/// How a screen shows. `layout` is its file in `qml/`, less the extension.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// It fills the window. `name` is for the trace.
    Screen { name: &'static str, layout: &'static str },
    /// It lies over a screen, which keeps its focus meanwhile.
    Dialog { layout: &'static str },
}

/// What comes from outside the window's controls. It is offered to each screen, from the top down.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Quit,
    Open(PathBuf),
    /// To show the pack of this id, which has just been installed. Only the top screen is asked.
    ShowPack(String),
}

/// Only [`Self::layer`], [`Self::page`] and [`Self::run`] must be written.
pub trait Screen: 'static {
    /// What its controls ask for.
    type Command: Clone;

    /// Whether it has a [`Self::draw`]. If not, the picture of the screen below shows.
    const HAS_PICTURE: bool = false;
    /// Whether its focus is where it was, after another screen. If not, it is back on the first control.
    const KEEPS_FOCUS: bool = false;
    /// Whether it moves by itself, and so needs a tick at every frame.
    const IS_ANIMATED: bool = false;
    /// The input's contexts while it is on top.
    const CONTEXTS: &[&str] = contexts::IN_A_MENU;

    fn layer(&self) -> Layer;

    fn page(&self, services: &Services) -> Page<Self::Command>;

    fn run(&mut self, command: Self::Command, services: &mut Services) -> Transition;

    /// What it shows besides its page.
    fn scene(&self, _services: &Services) -> Scene {
        Scene::None
    }

    fn draw(&mut self, _canvas: &mut Canvas, _services: &Services) {}

    /// `None` keeps the tune of the screen below.
    fn tune(&self) -> Option<Tune> {
        None
    }

    /// It has come to the top: for the first time, or again.
    fn enter(&mut self, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    fn back(&mut self, _services: &mut Services) -> Transition {
        Transition::Pop
    }

    /// Focus has moved to the control that has this command. Says whether its page or picture has changed.
    fn focused(&mut self, _command: &Self::Command) -> bool {
        false
    }

    /// Sees each raw event first. A key or a button that it answers gives no action.
    fn notice(&mut self, _notice: &Notice, _services: &mut Services) -> Option<Transition> {
        None
    }

    /// Sees each action of its contexts before the menus do. `None` leaves it to them.
    fn act(&mut self, _press: ActionEvent<Act>, _services: &mut Services) -> Option<Transition> {
        None
    }

    /// Confirm has come up.
    fn release(&mut self, _release: ActionEvent<Act>, _services: &mut Services) {}

    /// What a menu action means here, if anything.
    fn translate(&self, action: MenuAction) -> Option<MenuAction> {
        Some(action)
    }

    /// Sees each event of the window's controls first.
    fn handle(&mut self, _event: &UiEvent, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// At each update while it is on top, with the time since the last.
    fn tick(&mut self, _elapsed: Duration, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// At each update, wherever it is in the stack. Says whether its page or picture has changed.
    fn work_in_background(&mut self, _services: &mut Services) -> bool {
        false
    }

    /// When it next needs an update, if nothing else brings one.
    fn wake_at(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// If it takes the request, the screens above it are closed before its transition.
    fn take_request(&mut self, _request: &Request, _services: &mut Services) -> Option<Transition> {
        None
    }

    /// The pack in play has a new version. If it answers, the screens above it are closed before its transition.
    fn follow_pack(&mut self, _services: &mut Services) -> Option<Transition> {
        None
    }

    /// The game is about to end, or a request to close this screen. What would be lost must be stored.
    fn keep_work(&mut self, _services: &mut Services) {}
}
