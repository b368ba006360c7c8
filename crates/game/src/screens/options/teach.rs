//! Teaches the game a pad, control by control. Once its first two buttons are known, they skip and go back.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use gambade_files::{Message, message};
use gambade_hmi::mapping::{Element, Heard, Lesson, Span, Target};
use gambade_hmi::{Notice, PadButton};
use gambade_sound::Effect;
use serde_json::json;

use crate::screens::dialogs::Answer;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{Page, Row};
use crate::view::Scene;

/// A lesson that is left alone this long ends, as the pad in hand may have no other way out.
const PATIENCE: Duration = Duration::from_secs(30);
/// The first two controls, which cannot be skipped.
const STEERING: usize = 2;

pub struct TeachDialog {
    lesson: Lesson,
    changes: Receiver<(Element, f32)>,
    deadline: Duration,
    /// Why the last press was not taken.
    status: Option<Message>,
    answer: Answer<super::Command>,
}

#[derive(Clone)]
pub enum Command {
    Skip,
    Previous,
    Cancel,
}

/// Its name in messages and in the art, such as `dpup` or `leftx-minus`.
fn id_of(control: Target) -> String {
    match control {
        Target::Axis(axis, span) if !axis.is_trigger() => {
            format!("{}-{}", Target::axis(axis), if span == Span::Negative { "minus" } else { "plus" })
        }
        _ => control.to_string(),
    }
}

fn name_of(control: Target) -> Message {
    message!(format!("teach-{}", id_of(control)))
}

impl TeachDialog {
    /// For the pad used last.
    pub fn start(answer: &Answer<super::Command>, services: &mut Services) -> Option<Self> {
        let (pad, poller) = services.prompts().pad().zip(services.devices.poller())?;
        let (lesson, changes) = (Lesson::new(poller.guid(pad)?, &pad.info().name), poller.listen(pad)?);
        let mut dialog =
            Self { lesson, changes, deadline: services.now, status: None, answer: answer.clone() };
        dialog.ask(services);
        Some(dialog)
    }

    fn ask(&mut self, services: &mut Services) {
        self.deadline = services.now + PATIENCE;
        self.status = None;
        let asked = self.lesson.asked().map(|control| control.to_string());
        services.trace.write("ui:teach", || json!({"control": asked}));
    }

    fn move_on(&mut self, services: &mut Services) -> Transition {
        if self.lesson.asked().is_some() {
            self.ask(services);
            return Transition::Refresh;
        }
        let Some(mapping) = self.lesson.mapping() else { return self.end("refused", services) };
        let result = if services.keep_mapping(mapping.guid, Some(&mapping)) { "kept" } else { "cancelled" };
        self.end(result, services)
    }

    fn end(&self, result: &str, services: &mut Services) -> Transition {
        services.trace.write("ui:teach", || json!({"result": result}));
        self.answer.give(Some(super::Command::Report(message!(format!("teach-{result}")))))
    }

    fn hear(&mut self, heard: Heard, services: &mut Services) -> Transition {
        let answered = self.lesson.answered();
        let command = match heard {
            Heard::Learnt => {
                services.audio.play(Effect::Confirm);
                return self.move_on(services);
            }
            Heard::Known(Target::Button(PadButton::A)) if answered >= STEERING => Command::Skip,
            Heard::Known(Target::Button(PadButton::B)) if answered > STEERING => Command::Previous,
            Heard::Known(Target::Button(PadButton::A | PadButton::B)) => Command::Cancel,
            Heard::Known(control) => {
                self.status = Some(message!("teach-known", control = name_of(control)));
                return Transition::Refresh;
            }
        };
        services.audio.play(Effect::Move);
        self.run(command, services)
    }
}

impl Screen for TeachDialog {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "options/TeachDialog" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let answered = self.lesson.answered();
        let step = message!("teach-step", step = answered + 1, steps = Lesson::CONTROLS.len());
        let ask = self.lesson.asked().map(|control| message!("teach-ask", control = name_of(control)));
        let buttons = [
            (answered >= STEERING).then(|| services.button("teach/skip", "skip", Command::Skip)),
            (answered > 0).then(|| services.button("teach/previous", "back", Command::Previous)),
            Some(services.button("teach/cancel", "cancel", Command::Cancel)),
        ];
        let hints = ["hints-teach-first", "hints-teach-second", "hints-teach-third", "hints-teach"];
        Page {
            title: services.say(step),
            lines: vec![services.say_if(&ask)],
            footer: Row::new(buttons.into_iter().flatten()),
            hints: services.prompts().hints(hints[answered.min(STEERING + 1)]),
            status: services.say_if(&self.status),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Skip => self.lesson.skip(),
            Command::Previous => self.lesson.go_back(),
            Command::Cancel => return self.end("cancelled", services),
        }
        self.move_on(services)
    }

    fn scene(&self, _: &Services) -> Scene {
        self.lesson.asked().map_or(Scene::None, |control| Scene::PadControl(id_of(control)))
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        self.end("cancelled", services)
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        (*notice == Notice::Focus(false)).then(|| self.back(services))
    }

    /// One press a tick, as each may close the dialog.
    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        loop {
            match self.changes.try_recv().map(|(element, value)| self.lesson.hear(element, value)) {
                Ok(None) => {}
                Ok(Some(heard)) => {
                    services.input.feed().wake();
                    // Skip is the first button, once there is one.
                    return match self.hear(heard, services) {
                        Transition::Refresh => Transition::Refresh.then(Transition::ResetFocus),
                        end => end,
                    };
                }
                Err(TryRecvError::Empty) if services.now < self.deadline => return Transition::Stay,
                Err(_) => return self.back(services),
            }
        }
    }

    fn wake_at(&self, _: Duration) -> Option<Duration> {
        Some(self.deadline)
    }
}
