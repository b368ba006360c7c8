//! Places the chapters on the map, with the pointer or the arrows.

use std::sync::Arc;

use gambade_core::{Chapter, Point};
use gambade_editor::{Edit, Project};
use gambade_hmi::MouseButton;
use gambade_render::{Canvas, paint_map};
use serde_json::json;

use super::story;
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
    chosen: usize,
    pointer: Point,
    is_dragging: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Choose(usize),
    Nudge(i64, i64),
    Back,
}

impl SpotsScreen {
    pub fn new(project: Shared<Project>, pack: Arc<LoadedPack>) -> Self {
        let chapters = pack.adventure.chapters.clone();
        Self { project, pack, chapters, chosen: 0, pointer: Point::default(), is_dragging: false }
    }

    fn place(&mut self, x: i64, y: i64) {
        self.chapters[self.chosen].spot = (x.clamp(LEAST.0, MOST.0), y.clamp(LEAST.1, MOST.1));
    }

    fn keep(&self, services: &mut Services) {
        let (x, y) = self.chapters[self.chosen].spot;
        let edit = Edit::Set(story::chapters().at(self.chosen).at("spot"), json!([x, y]));
        let outcome = self.project.borrow_mut().change(vec![edit]);
        services.report(outcome);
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
            footer: services.button("campaign/back", "back", Command::Back).into(),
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
            Command::Back => return Transition::Pop,
        }
        Transition::Stay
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
