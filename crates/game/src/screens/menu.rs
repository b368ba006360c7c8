//! The main menu, at the bottom of the stack.

use std::path::Path;
use std::time::Duration;

use gambade_content::Replay;
use gambade_content::built_in::LESSONS;
use gambade_core::battle::CreatureId;
use gambade_render::{Canvas, paint_title};

use super::editor::EditorScreen;
use super::levels::LevelsScreen;
use super::options::OptionsScreen;
use super::packs::PacksScreen;
use super::saves::{self, SavesScreen};
use super::{Layer, Request, Screen, Transition, level};
use crate::Tab;
use crate::format::one_line;
use crate::model::{LevelRef, Play};
use crate::services::Services;
use crate::services::levels::has_extension;
use crate::ui::{Control, Page, Row};
use crate::view::Scene;

/// Its pictures have frames.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TitleScene {
    /// Empty for the adventure, which has the logo.
    pub pack: String,
    pub heroes: Vec<Marcher>,
    pub monsters: Vec<Marcher>,
    pub flyer: String,
}

/// A figure that stands by the menu.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Marcher {
    pub idle: String,
    pub cheer: String,
}

impl TitleScene {
    fn of(services: &Services) -> Self {
        let (pack, rules) = (services.pack(), services.rules());
        let title = pack.own_id().map(|_| one_line(&services.translations().content(&pack.heading.title)));
        let scene = Self { pack: title.unwrap_or_default(), ..Self::default() };
        // A pack's own picture has no ground to stand on.
        if pack.heading.picture.is_some() {
            return scene;
        }
        let marcher = |creature: CreatureId| {
            let pose = |pose| services.gallery.id_of(pack.art.figure(&rules[creature].art, pose));
            Marcher { idle: pose("idle"), cheer: pose("cheer") }
        };
        let enemy = |id: &String| rules.creature(id).map(marcher);
        Self {
            heroes: rules.balance.party.iter().copied().map(marcher).collect(),
            monsters: pack.parade.monsters.iter().filter_map(enemy).collect(),
            flyer: pack.parade.flyer.as_ref().and_then(enemy).map(|flyer| flyer.idle).unwrap_or_default(),
            ..scene
        }
    }
}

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
    Packs,
    Practice,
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
            services.button("menu/packs", "packs", Command::Packs),
            services.button("menu/practice", "practice", Command::Practice),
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
            Command::Packs => Transition::push(PacksScreen::new(None)),
            // Its lessons are for the adventure's heroes.
            Command::Practice => {
                services.use_pack(services.packs.adventure.clone());
                level::start(LevelRef::Single(LESSONS.into()), None, services)
            }
            Command::Quit => Transition::Quit,
        }
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Title(TitleScene::of(services))
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        paint_title(canvas, services.pack(), &[]);
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        self.latest = services.saves.latest();
        Transition::Stay
    }

    fn back(&mut self, _: &mut Services) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        let Some(pack) = services.packs.mended.take() else { return Transition::Stay };
        services.use_pack(pack.into());
        self.enter(services).then(Transition::Refresh)
    }

    /// A file that cannot be opened leaves every screen as it is.
    fn take_request(&mut self, request: &Request, services: &mut Services) -> Option<Transition> {
        match request {
            Request::Quit => None,
            Request::ShowPack(id) => Some(Transition::push(PacksScreen::new(Some(id.clone())))),
            Request::Open(path) => open_file(path, services).map(level::open),
        }
    }
}

/// One that is not of the pack in play is opened in the adventure.
fn open_file(path: &Path, services: &mut Services) -> Option<Play> {
    let (current, adventure) = (services.pack().clone(), services.packs.adventure.clone());
    let (pack, play) = match open_replay(path) {
        Some(replay) => {
            let replay = services.report(replay)?;
            let pack = if replay.pack() == current.own_id() { current } else { adventure };
            (pack, Play::of_file(replay))
        }
        None => {
            let pack = if current.level(path).is_some() { current } else { adventure };
            (pack.clone(), level::load(LevelRef::Single(path.to_owned()), &pack, services)?)
        }
    };
    services.use_pack(pack);
    Some(play)
}

/// `None` if the file is no replay, and so may be a level.
pub fn open_replay(path: &Path) -> Option<Result<Replay, gambade_files::Problem>> {
    let opened = has_extension(path, "json").then(|| Replay::open(path));
    opened.filter(|opened| !opened.as_ref().is_err_and(|problem| problem.cause.id == "replay-not-one"))
}
