//! The list of levels to play on their own.

use std::path::PathBuf;

use super::{Layer, Screen, Transition, records};
use crate::model::LevelRef;
use crate::services::{Services, levels};
use crate::ui::{Page, Row};

#[derive(Default)]
pub struct LevelsScreen {
    paths: Vec<PathBuf>,
}

#[derive(Clone)]
pub enum Command {
    Choose(PathBuf),
    Back,
}

impl Screen for LevelsScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "levels", layout: "levels/LevelsScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        Page {
            title: services.text("menu-levels"),
            rows: Row::column(levels::buttons(services, "levels", &self.paths, Command::Choose)),
            footer: services.button("levels/back", "back", Command::Back).into(),
            hints: services.prompts().hints("hints-levels"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Choose(path) => records::choose(LevelRef::Single(path), services),
            Command::Back => Transition::Pop,
        }
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.paths = levels::own(&services.folder).into_iter().chain(levels::shipped()).collect();
        Transition::Stay
    }
}
