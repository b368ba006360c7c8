//! The input monitor: every device live, and a room in which to try the moves.

pub mod scene;

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use gambade_content::{LevelFile, Map, Replay, built_in};
use gambade_core::battle::Party;
use gambade_hmi::gambade::{Act, contexts};
use gambade_hmi::{ActionEvent, Explanation, Notice};
use gambade_render::Canvas;
use serde_json::json;

use super::level::step;
use super::{Layer, Screen, Transition};
use crate::model::{Mode, Play};
use crate::services::Services;
use crate::services::controls::EVERYONE;
use crate::services::options::Setting;
use crate::ui::Page;
use crate::view::Scene;

const EVENTS: usize = 6;
const EXPLANATIONS: usize = 3;

pub struct MonitorScreen {
    room: Play,
    /// Oldest first, as are the explanations.
    events: VecDeque<Notice>,
    explanations: VecDeque<Explanation<Act>>,
    /// In notches.
    wheel: f32,
}

impl MonitorScreen {
    pub fn new(services: &Services) -> Self {
        let file = LevelFile::parse(Path::new("practice"), built_in::PRACTICE_ROOM)
            .expect("the shipped room is read");
        let map = Map::build(&file, None, None).expect("the shipped room is valid");
        let start =
            Replay::new(file, map, &services.pack().rulebook, Party::at_level(services.rules(), 1), 0);
        Self {
            room: Play::new(Mode::Practice, start),
            events: VecDeque::new(),
            explanations: VecDeque::new(),
            wheel: 0.0,
        }
    }
}

impl Screen for MonitorScreen {
    /// Its one control is the way back.
    type Command = ();
    const HAS_PICTURE: bool = true;
    const IS_ANIMATED: bool = true;
    const CONTEXTS: &[&str] = contexts::IN_THE_MONITOR;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "monitor", layout: "monitor/MonitorScreen" }
    }

    fn page(&self, services: &Services) -> Page {
        Page {
            title: services.text("option-monitor"),
            footer: services.button("monitor/back", "back", ()).into(),
            hints: services.prompts().hints("hints-monitor"),
            ..Page::default()
        }
    }

    fn run(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Pop
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Monitor(Box::new(scene::build(self, services)))
    }

    fn draw(&mut self, canvas: &mut Canvas, services: &Services) {
        self.room.draw(canvas, services);
    }

    fn notice(&mut self, notice: &Notice, _: &mut Services) -> Option<Transition> {
        if let Notice::Wheel(delta) = notice {
            self.wheel += delta;
        }
        // A stream of moves would push everything else out at once.
        let streams = matches!(notice, Notice::MouseMove { .. } | Notice::PadAxis { .. });
        self.events.pop_back_if(|last| streams && last.topic() == notice.topic());
        self.events.push_back(*notice);
        self.events.drain(..self.events.len().saturating_sub(EVENTS));
        None
    }

    fn act(&mut self, press: ActionEvent<Act>, services: &mut Services) -> Option<Transition> {
        if press.action == Act::Retry {
            step::retry(&mut self.room, services);
        }
        None
    }

    fn tick(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        while let Some(why) = services.input.player_mut(EVERYONE).next_explanation() {
            let [press, reason] = services.prompts().explanation(&why);
            services.trace.write("ui:explanation", || json!({"press": press, "reason": reason}));
            self.explanations.push_back(why);
            self.explanations.drain(..self.explanations.len().saturating_sub(EXPLANATIONS));
        }
        for _ in 0..self.room.show.steps_due(elapsed, services.options().get(Setting::GameSpeed)) {
            let inputs = step::read_as_one_player(services);
            step::run(&mut self.room, inputs, services);
        }
        Transition::Stay
    }
}
