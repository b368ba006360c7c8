//! The main menu, at the bottom of the stack.

use std::path::Path;
use std::sync::Arc;

use gambade_content::Replay;
use gambade_render::{Canvas, draw_title_scenery};

use super::editor::EditorScreen;
use super::levels::LevelsScreen;
use super::options::OptionsScreen;
use super::saves::{self, SavesScreen};
use super::{Layer, Request, Screen, Transition, level};
use crate::Tab;
use crate::model::{LevelRef, Mode, Play};
use crate::services::Services;
use crate::services::levels::has_extension;
use crate::ui::{Control, Page, Row};

#[derive(Default)]
pub struct MenuScreen {
    /// The slot that was saved to last.
    latest: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Continue(usize),
    NewGame,
    Options,
    Saves,
    Levels,
    Editor,
    Quit,
}

impl Screen for MenuScreen {
    type Command = Command;
    const HAS_PICTURE: bool = true;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "menu", layout: "menu/MenuScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let resume =
            self.latest.map(|slot| services.button("menu/continue", "continue", Command::Continue(slot)));
        let play = services.text(if self.latest.is_some() { "saves-new" } else { "menu-play" });
        let others = [
            Control::button("menu/play", play, Command::NewGame).with_icon("play"),
            services.button("menu/options", "options", Command::Options),
            services.button("menu/saves", "saves", Command::Saves),
            services.button("menu/levels", "levels", Command::Levels),
            services.button("menu/editor", "editor", Command::Editor),
            services.button("menu/quit", "quit", Command::Quit),
        ];
        Page {
            title: services.text("game-name"),
            rows: Row::column(resume.into_iter().chain(others)),
            hints: services.prompts().hints("hints-confirm"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Continue(slot) => saves::resume(slot, saves::Copy::Latest, services),
            Command::NewGame => saves::new_game(None, services),
            Command::Options => Transition::push(OptionsScreen::new(Tab::General)),
            Command::Saves => Transition::push(SavesScreen::default()),
            Command::Levels => Transition::push(LevelsScreen::default()),
            Command::Editor => Transition::push(EditorScreen::new(None, services)),
            Command::Quit => Transition::Quit,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Services) {
        draw_title_scenery(canvas);
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.latest = services.saves.latest();
        Transition::Stay
    }

    fn back(&mut self, _: &mut Services) -> Transition {
        Transition::Stay
    }

    /// A file that cannot be opened leaves every screen as it is.
    fn take_request(&mut self, request: &Request, services: &mut Services) -> Option<Transition> {
        let Request::Open(path) = request else { return None };
        let play = match open_replay(path) {
            Some(replay) => Play::watching(Mode::Replay, Arc::new(services.report(replay)?)),
            None => level::load(LevelRef::Single(path.clone()), services)?,
        };
        Some(level::open(play))
    }
}

/// `None` if the file is no replay, and so may be a level.
pub fn open_replay(path: &Path) -> Option<Result<Replay, gambade_files::Problem>> {
    let opened = has_extension(path, "json").then(|| Replay::open(path));
    opened.filter(|opened| !opened.as_ref().is_err_and(|problem| problem.cause.id == "replay-not-one"))
}
