//! Waits for the key or button to bind. It takes every press, so that none moves the menus.

use std::time::Duration;

use gambade_files::{Message, message};
use gambade_hmi::gambade::{BindingSet, KeyEntry, PadEntry};
use gambade_hmi::{Button, Chord, Key, MenuAction, MouseButton, Notice, PadButton, Pressed};
use serde_json::json;

use super::Command;
use super::bindings::{BindingSlot, NewBinding};
use crate::screens::dialogs::Answer;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::services::controls::EVERYONE;
use crate::ui::{Page, UiEvent};
use crate::view::Scene;

const COUNTDOWN: Duration = Duration::from_secs(5);

pub struct CaptureDialog {
    slot: BindingSlot,
    deadline: Duration,
    /// A left click there presses Cancel. Anywhere else it is the button to bind.
    is_over_cancel: bool,
    answer: Answer<Command>,
}

fn trace(slot: BindingSlot, result: &str, status: Option<&Message>, services: &mut Services) {
    let text = || status.map(|status| services.languages.translations.text(status));
    services.trace.write("ui:capture", || json!({"id": slot.control_id(), "result": result, "text": text()}));
}

impl CaptureDialog {
    pub fn start(
        slot: BindingSlot,
        answer: &Answer<Command>,
        services: &mut Services,
    ) -> Result<Self, Message> {
        if slot.set == BindingSet::Pad && services.prompts().pad().is_none() {
            let refusal = message!("capture-no-pad");
            trace(slot, "refused", Some(&refusal), services);
            return Err(refusal);
        }
        trace(slot, "started", None, services);
        services.input.player_mut(EVERYONE).capture();
        Ok(Self { slot, deadline: services.now + COUNTDOWN, is_over_cancel: false, answer: answer.clone() })
    }

    fn seconds_left(&self, now: Duration) -> u64 {
        self.deadline.saturating_sub(now).as_secs_f64().ceil() as u64
    }

    /// B can be bound, so it cancels only a capture of keys.
    fn is_cancelled_by(&self, pressed: Pressed) -> bool {
        pressed.meaning == Key::ESCAPE.into()
            || pressed.place == PadButton::START.into()
            || (pressed.meaning == Button::PAD_CANCEL && self.slot.set != BindingSet::Pad)
    }

    /// `None` if the slot cannot take a press of this kind, and goes on waiting.
    fn binding_of(&self, pressed: Pressed, services: &Services) -> Option<NewBinding> {
        let Pressed { button, place, meaning, modifiers, .. } = pressed;
        if button.is_on_pad() != (self.slot.set == BindingSet::Pad)
            || meaning == Button::NONE
            || (self.is_over_cancel && button == MouseButton::Left.into())
        {
            return None;
        }
        Some(match self.slot.set {
            BindingSet::Pad => {
                NewBinding::Pad(PadEntry(if place.direction().is_some() { meaning } else { place }))
            }
            BindingSet::Editor => {
                let key = meaning.as_key().filter(|key| !key.is_modifier())?;
                let modifiers =
                    if button.is_on_mouse() { services.input.state().modifiers() } else { modifiers };
                NewBinding::Chord(Chord { key, modifiers })
            }
            BindingSet::Half(_) if place.as_position().is_some_and(KeyEntry::is_of_the_layout) => {
                NewBinding::Key(KeyEntry(place))
            }
            _ => NewBinding::Key(KeyEntry(button)),
        })
    }

    /// With no binding, it is cancelled.
    fn end(&self, binding: Option<NewBinding>, services: &mut Services) -> Transition {
        services.input.player_mut(EVERYONE).cancel_capture();
        let (result, status) = match binding.map(|binding| self.slot.bind(binding, services)) {
            Some(Ok(status)) => ("bound", status),
            Some(Err(status)) => ("refused", status),
            None => ("cancelled", message!("capture-cancelled")),
        };
        trace(self.slot, result, Some(&status), services);
        self.answer.give(Some(Command::Report(status)))
    }
}

impl Screen for CaptureDialog {
    /// Its one control cancels.
    type Command = ();

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "options/CaptureDialog" }
    }

    fn page(&self, services: &Services) -> Page {
        let (ask, hints) = match self.slot.set {
            BindingSet::Editor => (message!("capture-ask-chord"), "hints-capture"),
            BindingSet::Pad => (message!("capture-ask-pad"), "hints-capture-pad"),
            _ => (message!("capture-ask-key"), "hints-capture"),
        };
        Page {
            title: services.say(self.slot.action_name()),
            lines: vec![services.say(ask)],
            corner: Some(services.button("capture/cancel", "cancel", ())),
            hints: services.prompts().hints(hints),
            ..Page::default()
        }
    }

    fn run(&mut self, (): (), services: &mut Services) -> Transition {
        self.back(services)
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Countdown(self.seconds_left(services.now))
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        self.end(None, services)
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        if matches!(notice, Notice::Focus(false) | Notice::PadConnected { connected: false, .. }) {
            return Some(self.back(services));
        }
        let pressed = services.input.player_mut(EVERYONE).captured()?;
        if self.is_cancelled_by(pressed) {
            return Some(self.back(services));
        }
        let binding = self.binding_of(pressed, services);
        if binding.is_none() {
            services.input.player_mut(EVERYONE).capture();
        }
        binding.map(|binding| self.end(Some(binding), services))
    }

    fn translate(&self, _: MenuAction) -> Option<MenuAction> {
        None
    }

    fn handle(&mut self, event: &UiEvent, _: &mut Services) -> Transition {
        if let UiEvent::Hover(id) = event {
            self.is_over_cancel = id.as_ref().is_some_and(|id| id.as_str() == "capture/cancel");
        }
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        if self.seconds_left(services.now) == 0 { self.back(services) } else { Transition::Refresh }
    }

    /// When the countdown next changes.
    fn wake_at(&self, now: Duration) -> Option<Duration> {
        Some(self.deadline.max(now) - Duration::from_secs(self.seconds_left(now).saturating_sub(1)))
    }

    fn keep_work(&mut self, services: &mut Services) {
        services.input.player_mut(EVERYONE).cancel_capture();
    }
}
