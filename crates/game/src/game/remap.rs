//! Changes of bindings: capturing a control, clearing a slot, resetting a tab.

use std::time::Duration;

use gambade_files::{Message, message};
use gambade_hmi::gambade::{Preset, Section};
use gambade_hmi::{
    Action, Bindings, Capture, Captured, Control, MenuInput, Notice, Rebound, Refusal, Wanted,
};
use serde_json::json;

use super::{Game, Window};
use crate::screens::bindings::{Slot, action_name};

/// A capture under way.
pub struct Remapping {
    pub slot: Slot,
    capture: Capture,
}

impl Remapping {
    /// What the countdown shows.
    pub fn seconds_left(&self, now: Duration) -> u64 {
        self.capture.time_left(now).as_secs_f64().ceil() as u64
    }

    /// When it next changes.
    pub fn next_second(&self, now: Duration) -> Duration {
        now + self.capture.time_left(now) - Duration::from_secs(self.seconds_left(now).saturating_sub(1))
    }
}

impl Game {
    pub(super) fn start_capture(&mut self, slot: Slot) {
        let wanted = match slot.section {
            Section::Game => Wanted::Key,
            Section::Editor => Wanted::Chord,
            Section::Gamepad => Wanted::Pad,
        };
        self.menu_input = MenuInput::default();
        self.remapping =
            Capture::start(wanted, &self.input, self.now).map(|capture| Remapping { slot, capture });
        match self.remapping {
            Some(_) => self.tell_capture("started", None),
            None => self.tell_capture("refused", Some(message!("capture-no-pad"))),
        }
    }

    pub(super) fn capture(&mut self, notice: &Notice, window: &dyn Window) {
        let Some(remapping) = &mut self.remapping else { return };
        let (slot, Some(captured)) = (
            remapping.slot,
            clicks_cancel(notice, window)
                .then_some(Captured::Cancelled)
                .or_else(|| remapping.capture.read(notice)),
        ) else {
            return;
        };
        self.remapping = None;
        let (family, layout, sets) =
            (self.context().family(), self.devices.layout(), &mut self.settings.bindings.value);
        let outcome = match captured {
            Captured::Cancelled => {
                return self.tell_capture("cancelled", Some(message!("capture-cancelled")));
            }
            Captured::Key(key) => rebind(&mut sets.game, slot, key, |key| layout.label(key)),
            Captured::Chord(chord) => {
                rebind(&mut sets.editor, slot, chord, |chord| layout.chord_label(chord))
            }
            Captured::Pad(control) => {
                rebind(&mut sets.gamepad, slot, control, |control| control.label(family))
            }
        };
        match outcome {
            Ok(moved) => {
                self.save_bindings(slot.section);
                self.tell_capture("bound", Some(moved));
            }
            Err(reason) => self.tell_capture("refused", Some(reason)),
        }
    }

    pub(super) fn count_down(&mut self) {
        if self.remapping.take_if(|remapping| remapping.seconds_left(self.now) == 0).is_some() {
            self.tell_capture("cancelled", Some(message!("capture-cancelled")));
        }
    }

    fn tell_capture(&mut self, result: &str, status: Option<Message>) {
        let text = || status.as_ref().map(|status| self.words.text(status));
        self.trace.write("ui:capture", || json!({"id": self.focus.id, "result": result, "text": text()}));
        self.status = status;
        self.tell_focus();
    }

    pub(super) fn clear_slot(&mut self, slot: Slot) {
        let sets = &mut self.settings.bindings.value;
        let cleared = match slot.section {
            Section::Game => clear(&mut sets.game, slot),
            Section::Editor => clear(&mut sets.editor, slot),
            Section::Gamepad => clear(&mut sets.gamepad, slot),
        };
        match cleared {
            Ok(()) => self.save_bindings(slot.section),
            Err(reason) => self.status = Some(reason),
        }
    }

    pub(super) fn reset_bindings(&mut self, section: Section) {
        self.settings.bindings.value.reset(section);
        self.save_bindings(section);
        self.status = Some(message!("bindings-reset"));
    }

    pub(super) fn apply_preset(&mut self, preset: Preset) {
        self.settings.bindings.value.game = preset.bindings(self.devices.layout());
        self.save_bindings(Section::Game);
    }

    fn save_bindings(&mut self, section: Section) {
        let saved = self.settings.save_bindings(section);
        self.report(saved);
    }
}

fn clicks_cancel(notice: &Notice, window: &dyn Window) -> bool {
    let Notice::MouseButton { button: gambade_hmi::MouseButton::Left, pressed: true, x, y } = *notice else {
        return false;
    };
    window.control_at(x, y).is_some_and(|id| id == "capture/cancel")
}

/// Either way, the answer is what to tell the player.
fn rebind<A: Action, C: Control>(
    bindings: &mut Bindings<A, C>,
    slot: Slot,
    control: C,
    label: impl Fn(C) -> Message,
) -> Result<Message, Message> {
    let action = A::ALL[slot.action];
    let (name, key) = (action_name(action), label(control));
    match bindings.rebind(action, slot.rank, control) {
        Ok(Rebound::Alone) => Ok(message!("capture-bound", action = name, key = key)),
        Ok(Rebound::Swapped(other, old)) => Ok(message!(
            "capture-swapped",
            action = name,
            key = key,
            other = action_name(other),
            old = label(old)
        )),
        Ok(Rebound::TakenFrom(other)) => {
            Ok(message!("capture-taken", action = name, key = key, other = action_name(other)))
        }
        Err(Refusal::Reserved) => Err(message!("capture-reserved", key = key)),
        Err(Refusal::WouldUnbind(other)) => {
            Err(message!("capture-would-unbind", key = key, other = action_name(other)))
        }
    }
}

fn clear<A: Action, C: Control>(bindings: &mut Bindings<A, C>, slot: Slot) -> Result<(), Message> {
    let action = A::ALL[slot.action];
    bindings.clear(action, slot.rank).map_err(|_| message!("bindings-last", action = action_name(action)))
}
