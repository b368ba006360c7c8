//! One step of the whole game: the duel, or its pause menu.

use std::path::PathBuf;
use std::time::Duration;

use gambade_hmi::{Devices, Input, Layout, Localizer, Notice, PadId, Step, Subscription};
use serde_json::{Value, json};

use crate::arena::Arena;
use crate::controls::{self, Act};
use crate::pause::Pause;

const STEP: Duration = Duration::from_nanos(16_666_667);

pub struct Game {
    pub input: Input<Act>,
    pub arena: Arena,
    pub pause: Option<Pause>,
    /// When the next step ends.
    pub next_step: Duration,
    files: [PathBuf; 2],
    plugging: Subscription,
    texts: Localizer,
}

pub fn report(topic: &str, mut fields: Value) {
    fields["topic"] = topic.into();
    println!("{fields}");
}

impl Game {
    pub fn new(folder: PathBuf) -> Self {
        let (mut input, texts) = (Input::default(), Localizer::for_input("en"));
        let files = [1, 2].map(|number| folder.join(format!("twin-stick-{number}.json")));
        for (player, file) in files.iter().enumerate() {
            let mut map = controls::defaults(player);
            for problem in map.load(file, &controls::policy()) {
                eprintln!("{}", texts.describe(&problem));
            }
            input.add_player(map, Devices::KEYBOARD | Devices::MOUSE | Devices::pad(PadId::ALL[player]));
        }
        let plugging = input.bus().subscribe(&["input:gamepad:connected"]).expect("that is a topic");
        Self { input, arena: Arena::default(), pause: None, next_step: STEP, files, plugging, texts }
    }

    pub fn step(&mut self) {
        let steps: [Step<Act>; 2] =
            self.input.step(self.next_step).try_into().expect("there are two players");
        self.next_step += STEP;
        while let Some(notice @ Notice::PadConnected { .. }) = self.input.bus().pull(&self.plugging) {
            report(notice.topic().name(), notice.payload());
        }
        match (&mut self.pause, steps.iter().position(|step| step.pressed(Act::Pause))) {
            (None, None) => self.arena.step(steps),
            (Some(pause), None) => {
                let player = pause.player;
                pause.step(steps[player], self.input.player_mut(player), &self.files[player]);
            }
            (None, Some(player)) => self.set_pause(Some(Pause::new(player))),
            (Some(_), Some(_)) => self.set_pause(None),
        }
    }

    fn set_pause(&mut self, pause: Option<Pause>) {
        report("pause", json!({"on": pause.is_some()}));
        for index in 0..2 {
            let player = self.input.player_mut(index);
            player.cancel_capture();
            player.set_contexts(if pause.is_some() { &["play", "pause"] } else { &["play"] });
        }
        self.pause = pause;
    }

    pub fn title(&self, layout: &Layout) -> String {
        match &self.pause {
            Some(pause) => pause.title(self.input.player(pause.player), layout, &self.texts),
            None => format!("Twin stick: {} to {}", self.arena.ships[0].score, self.arena.ships[1].score),
        }
    }
}
