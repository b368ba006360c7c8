//! Places the chapters on the map, with the pointer or the arrows.

use std::sync::Arc;

use gambade_core::{Chapter, Point};
use gambade_editor::{Edit, Project};
use gambade_hmi::{MouseButton, Notice};
use gambade_render::{Canvas, paint_map};
use serde_json::json;

use super::{history_key, story};
use crate::model::Shared;
use crate::packs::LoadedPack;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{CanvasEvent, Control, ControlKind, Page, Row, UiEvent};

/// Where a marker is clear of the map's title and panel.
const LEAST: (i64, i64) = (16, 60);
const MOST: (i64, i64) = (624, 246);
/// How near to a marker a press must be to take it, in pixels.
const REACH: i64 = 14;
const NUDGE: i64 = 8;

pub struct SpotsScreen {
    project: Shared<Project>,
    pack: Arc<LoadedPack>,
    /// With their spots as they now are.
    chapters: Vec<Chapter>,
    /// The same after each move that can still be undone, and before the first.
    versions: Vec<Vec<Chapter>>,
    chosen: usize,
    pointer: Point,
    is_dragging: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Choose(usize),
    Nudge(i64, i64),
    Undo,
    Back,
}

impl SpotsScreen {
    pub fn new(project: Shared<Project>, pack: Arc<LoadedPack>) -> Self {
        let chapters = pack.adventure.chapters.clone();
        let versions = vec![chapters.clone()];
        Self { project, pack, chapters, versions, chosen: 0, pointer: Point::default(), is_dragging: false }
    }

    fn place(&mut self, x: i64, y: i64) {
        self.chapters[self.chosen].spot = (x.clamp(LEAST.0, MOST.0), y.clamp(LEAST.1, MOST.1));
    }

    fn keep(&mut self, services: &mut Services) {
        let (x, y) = self.chapters[self.chosen].spot;
        if self.versions.last().is_some_and(|last| last[self.chosen].spot == (x, y)) {
            return;
        }
        let edit = Edit::Set(story::chapters().at(self.chosen).at("spot"), json!([x, y]));
        let outcome = self.project.borrow_mut().change(vec![edit]);
        if services.report(outcome).is_some() {
            self.versions.push(self.chapters.clone());
        }
    }

    fn undo(&mut self, services: &mut Services) {
        let [.., before, _] = &self.versions[..] else { return };
        if services.report(self.project.borrow_mut().step_through_history(true)).is_some() {
            self.chapters.clone_from(before);
            self.versions.pop();
        }
    }
}

impl Screen for SpotsScreen {
    type Command = Command;
    const HAS_PICTURE: bool = true;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "campaign-map", layout: "editor/PickerScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let stepper = |id: &str, text, [less, more]: [Command; 2]| Control {
            less: Some(less),
            more: Some(more),
            ..Control::new(ControlKind::Stepper, format!("campaign/{id}"), text, more)
        };
        let (count, (x, y)) = (self.chapters.len(), self.chapters[self.chosen].spot);
        let name = services.translations().level_name(&self.pack.levels[self.chosen].title);
        let name =
            services.say(gambade_files::message!("map-chapter", number = self.chosen + 1, name = name));
        let axis = |id: &str, at: i64, (x, y): (i64, i64)| Control {
            note: at.to_string(),
            ..stepper(
                id,
                services.text(&format!("campaign-{id}")),
                [Command::Nudge(-x, -y), Command::Nudge(x, y)],
            )
        };
        let choose = [count - 1, 1].map(|by| Command::Choose((self.chosen + by) % count));
        Page {
            title: services.text("campaign-spots"),
            lines: vec![services.text("campaign-spots-advice")],
            rows: vec![Row::new([
                stepper("spot", name, choose),
                axis("across", x, (NUDGE, 0)),
                axis("down", y, (0, NUDGE)),
            ])],
            footer: Row::new([
                Control {
                    is_faint: self.versions.len() == 1,
                    ..services.button("campaign/undo", "undo", Command::Undo)
                },
                services.button("campaign/back", "back", Command::Back),
            ]),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Choose(index) => self.chosen = index,
            Command::Nudge(across, down) => {
                let (x, y) = self.chapters[self.chosen].spot;
                self.place(x + across, y + down);
                self.keep(services);
            }
            Command::Undo => self.undo(services),
            Command::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        history_key(notice, services)?.then(|| Transition::Refresh.then(self.run(Command::Undo, services)))
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Services) {
        let rules = self.pack.rules();
        paint_map(
            canvas,
            &self.pack,
            &self.chapters,
            self.chapters.len(),
            &rules[rules.balance.party[0]].art,
            self.chosen,
        );
    }

    fn handle(&mut self, event: &UiEvent, services: &mut Services) -> Transition {
        match *event {
            UiEvent::Canvas(CanvasEvent::Moved(pixel)) => self.pointer = pixel,
            UiEvent::Canvas(CanvasEvent::Pressed(MouseButton::Left)) => {
                let is_near = |it: &Chapter| {
                    (it.spot.0 - self.pointer.x).abs().max((it.spot.1 - self.pointer.y).abs()) < REACH
                };
                self.chosen = self.chapters.iter().position(is_near).unwrap_or(self.chosen);
                self.is_dragging = true;
            }
            UiEvent::Canvas(CanvasEvent::Released(_)) if std::mem::take(&mut self.is_dragging) => {
                self.keep(services)
            }
            _ => return Transition::Stay,
        }
        if self.is_dragging {
            self.place(self.pointer.x, self.pointer.y);
        }
        Transition::Refresh
    }
}
