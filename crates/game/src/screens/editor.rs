//! The level editor.

mod autosave;
mod dialogs;
mod files;
mod findings;
mod layers;
mod minimap;
mod origin;
mod overlay;
mod own_tiles;
mod page;
mod properties;
pub mod scene;
mod search;
mod sheet;
mod workspace;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gambade_content::{Map, Replay};
use gambade_core::battle::Party;
use gambade_core::{Inputs, Point, Rect};
use gambade_editor::{Paint, Tool, Viewport};
use gambade_files::message;
use gambade_hmi::gambade::{Act, EditorAction, contexts};
use gambade_hmi::{Action, ActionEvent, Chord, Key, KeyStroke, Modifiers, Notice};
use gambade_render::Canvas;
use serde_json::json;

use super::dialogs::Answer;
use super::level::{self, LevelScreen};
use super::{Layer, Request, Screen, Transition, menu};
use crate::model::{Mode, Play, Shared, share};
use crate::report::Subject;
use crate::services::Services;
use crate::services::audio::Tune;
use crate::ui::{CanvasEvent, Page, UiEvent};
use crate::view::Scene;
use files::{FileCommand, Files};
use layers::LayerCommand;
use own_tiles::{OwnTiles, TilesCommand};
use properties::Change;
use search::Search;
use workspace::Workspace;

pub struct EditorScreen {
    workspace: Workspace,
    files: Files,
    search: Search,
    own_tiles: OwnTiles,
    /// Whether a campaign's editor lies under it.
    is_in_campaign: bool,
    /// The test that lies over this screen.
    test: Option<Shared<Play>>,
    answer: Answer<Command>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Action(EditorAction),
    File(FileCommand),
    Paint(Paint),
    Change(Change),
    Link,
    WriteSign,
    Resize(u32, u32),
    ListProblems,
    /// To the object of that index.
    GoTo(usize),
    LookAt(Point),
    ListFindings,
    /// The way to the report's prize of that index, or else the route.
    Watch(Option<usize>),
    ShowLayers(bool),
    Layer(LayerCommand),
    Tiles(TilesCommand),
}

impl EditorScreen {
    pub fn new(level: Option<&Path>, services: &mut Services) -> Self {
        let mut workspace = Workspace::new(files::blank(services));
        let files = Files::new(level, &mut workspace, services);
        let (search, own_tiles, answer) = Default::default();
        Self { workspace, files, search, own_tiles, is_in_campaign: false, test: None, answer }
    }

    pub fn in_campaign(level: &Path, services: &mut Services) -> Self {
        Self { is_in_campaign: true, ..Self::new(Some(level), services) }
    }

    fn perform(&mut self, action: EditorAction, services: &mut Services) -> Transition {
        use EditorAction as A;
        services.trace.write("editor:action", || json!({"name": action.name()}));
        let workspace = &mut self.workspace;
        let mut need = |is_met: bool, hint| {
            if !is_met {
                services.tell(message!(hint));
            }
        };
        match action {
            A::New => return self.run(Command::File(FileCommand::New), services),
            A::Open => return self.run(Command::File(FileCommand::List), services),
            A::Save => return self.run(Command::File(FileCommand::Save), services),
            A::SaveAs => return self.run(Command::File(FileCommand::AskName), services),
            A::Help => return Transition::push(dialogs::HelpDialog),
            A::Rename => return dialogs::ask_name(&self.answer, workspace.name(services)),
            A::Resize => return dialogs::ask_size(&self.answer, workspace.editor.document.level_file().size),
            A::QuickTest => return self.start_test(None, None, services),
            A::TestHere => {
                let (column, row) = workspace.editor.pointer;
                return self.start_test(Some(Rect::of_cell(column, row).feet()), None, services);
            }
            A::Brush => return self.take_tool(Tool::Brush, action),
            A::Eraser => return self.take_tool(Tool::Eraser, action),
            A::Rectangle => return self.take_tool(Tool::Rectangle, action),
            A::Fill => return self.take_tool(Tool::Fill, action),
            A::Picker => return self.take_tool(Tool::Picker, action),
            A::Select => return self.take_tool(Tool::Select, action),
            A::Solve => self.start_or_cancel_search(services),
            A::Undo => workspace.step_through_history(true),
            A::Redo => workspace.step_through_history(false),
            A::Copy => need(workspace.editor.copy(), "editor-select-first"),
            A::Cut => need(workspace.editor.copy() && workspace.editor.delete(), "editor-select-first"),
            A::Delete => need(workspace.editor.delete(), "editor-select-first"),
            A::FlipAcross => need(workspace.editor.flip(true), "editor-select-first"),
            A::FlipDown => need(workspace.editor.flip(false), "editor-select-first"),
            A::Paste => need(workspace.editor.start_pasting(), "editor-copy-first"),
            A::Layer if workspace.editor.layer.is_some() => workspace.editor.layer = None,
            A::Layer => workspace.editor.on_scenery = !workspace.editor.on_scenery,
            A::Grid => workspace.has_grid = !workspace.has_grid,
            A::ZoomIn => workspace.zoom(true),
            A::ZoomOut => workspace.zoom(false),
            A::PanLeft => workspace.pan(-1, 0),
            A::PanRight => workspace.pan(1, 0),
            A::PanUp => workspace.pan(0, -1),
            A::PanDown => workspace.pan(0, 1),
        }
        self.workspace.follow_pointer();
        Transition::Stay
    }

    fn take_tool(&mut self, tool: Tool, action: EditorAction) -> Transition {
        self.workspace.editor.rest();
        self.workspace.editor.tool = tool;
        self.workspace.follow_pointer();
        Transition::Focus(page::action_id(action))
    }

    fn playable(&mut self, start: Option<Point>, services: &mut Services) -> Option<Map> {
        self.workspace.editor.release();
        let map = Map::build(self.workspace.editor.document.level_file(), None, start);
        map.map_err(|problem| services.tell(message!("editor-cannot-play", cause = problem.cause))).ok()
    }

    fn trial(
        &mut self,
        start: Option<Point>,
        route: Option<(Party, Vec<Inputs>)>,
        services: &mut Services,
    ) -> Option<Play> {
        let map = self.playable(start, services)?;
        let (party, route) = route.unzip();
        let party = party.unwrap_or_else(|| Party::for_level(services.rules(), &map.level));
        let replay = Replay::new(
            self.workspace.editor.document.level_file().clone(),
            map,
            &services.pack().rulebook,
            party,
            0,
        );
        Some(match route {
            Some(route) => Play::watching(Mode::EditorTest, Arc::new(replay.following_steps(route))),
            None => Play::new(Mode::EditorTest, replay),
        })
    }

    fn start_test(
        &mut self,
        start: Option<Point>,
        route: Option<(Party, Vec<Inputs>)>,
        services: &mut Services,
    ) -> Transition {
        self.test = self.trial(start, route, services).map(share);
        self.test.clone().map_or(Transition::Stay, |play| Transition::push(LevelScreen::new(play)))
    }

    fn start_or_cancel_search(&mut self, services: &mut Services) {
        let was_running = std::mem::take(&mut self.search).percent().is_some();
        if !was_running && self.playable(None, services).is_some() {
            let document = &self.workspace.editor.document;
            let subject = Subject::new(document.level_file(), services.pack());
            self.search =
                services.report(subject).map(|it| Search::start(it, document.revision())).unwrap_or_default();
        }
    }

    fn way_to(&self, prize: Option<usize>) -> Option<(Party, Vec<Inputs>)> {
        self.search.report.as_ref()?.to_watch(prize)
    }

    /// The search has ended. Its route is drawn on the map.
    fn show_answer(&mut self, services: &mut Services) {
        let (route, faults) = (self.way_to(None), self.search.faults());
        let is_complete = self.search.report.as_ref().is_some_and(|report| report.is_complete);
        services.trace.write(
            "editor:solved",
            || json!({"found": route.is_some(), "faults": faults, "complete": is_complete}),
        );
        services.tell(match &route {
            Some((_, inputs)) => message!("solve-found", time = crate::clock(inputs.len() as u32)),
            None => message!("editor-no-way"),
        });
        if !is_complete {
            services.tell(message!("report-incomplete"));
        } else if route.is_some() && faults > 0 {
            services.tell(message!("editor-faults-found", count = faults));
        }
        self.workspace.path.clear();
        if let Some(mut trial) = route.and_then(|route| self.trial(None, Some(route), services)) {
            while trial.take_next().is_some() {}
            self.workspace.path = trial.show.path;
        }
    }

    fn shortcut(key: Key, modifiers: Modifiers, services: &Services) -> Option<EditorAction> {
        services.settings.bindings.value.editor.action_of(Chord { key, modifiers })
    }
}

impl Screen for EditorScreen {
    type Command = Command;
    const HAS_PICTURE: bool = true;
    const CONTEXTS: &[&str] = contexts::IN_THE_EDITOR;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "editor", layout: "editor/EditorScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        page::build(&self.workspace, &self.search, self.is_in_campaign, services)
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let workspace = &mut self.workspace;
        match command {
            Command::Action(action) => return self.perform(action, services),
            Command::File(command) => return self.files.run(command, workspace, services),
            Command::WriteSign => return dialogs::ask_sign(&self.answer, workspace),
            Command::ListProblems => return dialogs::list_problems(&self.answer, &workspace.editor.document),
            Command::ListFindings => {
                services.toasts.clear_news();
                return findings::list(&self.answer, &self.search, services);
            }
            Command::Watch(prize) => return self.start_test(None, self.way_to(prize), services),
            Command::Layer(command) => return command.run(&mut workspace.editor, &self.answer, services),
            Command::Tiles(command) => {
                return self.own_tiles.run(command, &mut workspace.editor, &self.answer, services);
            }
            Command::ShowLayers(shows_layers) => workspace.shows_layers = shows_layers,
            Command::LookAt(feet) => workspace.view = Viewport::on(feet),
            Command::Resize(width, height) => {
                if let Err(cause) = workspace.resize(width, height) {
                    services.warn(message!("editor-cannot-resize", cause = cause));
                    return dialogs::ask_size(&self.answer, (width, height));
                }
            }
            Command::Paint(paint) => workspace.editor.choose(paint),
            Command::Change(change) => change.apply(workspace, services),
            Command::Link => workspace.editor.start_linking(),
            Command::GoTo(object) => workspace.go_to(object),
        }
        Transition::Stay
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Editor(scene::build(&self.workspace, self.files.path(), services))
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        self.workspace.draw(canvas, &self.search, services.pack());
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Theme(self.workspace.editor.document.level_file().theme()))
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        // The release of a drag may have gone to a dialog.
        self.workspace.let_go();
        if let Some(test) = self.test.take() {
            self.workspace.path = std::mem::take(&mut test.borrow_mut().show.path);
        }
        let command = self.answer.take().or_else(|| self.files.answer().map(Command::File));
        command.map_or(Transition::Stay, |command| self.run(command, services))
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        if self.workspace.editor.cancel() {
            Transition::Stay
        } else {
            self.run(Command::File(FileCommand::Leave), services)
        }
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        match *notice {
            // A jump that outlasts a quick test must not press a button.
            Notice::Key(KeyStroke { key: Key::SPACE, modifiers, .. }) => {
                Self::shortcut(Key::SPACE, modifiers, services).is_none().then_some(Transition::Stay)
            }
            Notice::Focus(false) => {
                self.workspace.let_go();
                Some(Transition::Refresh)
            }
            _ => None,
        }
    }

    fn act(&mut self, press: ActionEvent<Act>, services: &mut Services) -> Option<Transition> {
        let Act::Editor(action) = press.action else { return None };
        Some(Transition::Refresh.then(self.perform(action, services)))
    }

    fn handle(&mut self, event: &UiEvent, services: &mut Services) -> Transition {
        let UiEvent::Canvas(event) = *event else { return Transition::Stay };
        if let CanvasEvent::Pressed(button) = event
            && let Some(action) = Self::shortcut(button.key(), services.input.state().modifiers(), services)
        {
            return Transition::Refresh.then(self.perform(action, services));
        }
        self.workspace.point(event);
        Transition::Refresh
    }

    fn work_in_background(&mut self, services: &mut Services) -> bool {
        self.files.keep_copy(&self.workspace.editor.document, services);
        let was_running = self.search.percent().is_some();
        if self.search.revision != self.workspace.editor.document.revision() {
            self.search = Search::default();
        }
        if self.search.poll(services.translations()) {
            self.show_answer(services);
        }
        self.workspace.refresh_pictures(&self.search) || was_running
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        if self.workspace.editor.is_dragging() {
            return Transition::Stay;
        }
        if std::mem::take(&mut self.workspace.is_fresh) {
            self.search = Search::default();
            return self.run(Command::Layer(LayerCommand::OfferGround), services);
        }
        self.files.offer_reload(&self.workspace.editor.document, services)
    }

    fn wake_at(&self, now: Duration) -> Option<Duration> {
        let progress = self.search.percent().map(|_| now + Duration::from_millis(100));
        [progress, self.workspace.is_fresh.then_some(now), self.files.wake_at()].into_iter().flatten().min()
    }

    fn take_request(&mut self, request: &Request, services: &mut Services) -> Option<Transition> {
        let command = match request {
            Request::Quit => FileCommand::Quit,
            Request::ShowPack(_) => return None,
            Request::Open(path) => match menu::open_replay(path) {
                None => FileCommand::Load(path.clone()),
                Some(replay) => {
                    let watch = |replay| level::open(Play::of_file(replay));
                    return Some(services.report(replay).map_or(Transition::Stay, watch));
                }
            },
        };
        Some(self.run(Command::File(command), services))
    }

    fn follow_pack(&mut self, services: &mut Services) -> Option<Transition> {
        self.workspace.editor.document.follow_pack(services.pack());
        None
    }

    fn keep_work(&mut self, services: &mut Services) {
        self.files.keep_copy_now(&self.workspace.editor.document, services);
    }
}
