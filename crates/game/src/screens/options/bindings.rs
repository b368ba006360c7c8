//! The rows of the three tabs of bindings, and changes to one binding.

use gambade_files::{Message, message};
use gambade_hmi::gambade::{BindingSet, EditorAction, KeyEntry, LevelAction, LevelKeys, LevelPad, PadEntry};
use gambade_hmi::{Action, Bindings, Button, Chord, Rebound, Refusal, SLOTS};

use super::{Command, pad};
use crate::services::{Prompts, Services};
use crate::ui::{Control, ControlKind, Row};

/// One place for a binding.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BindingSlot {
    pub set: BindingSet,
    /// The action's index.
    action: usize,
    index: usize,
}

/// What a capture gives a slot.
#[derive(Debug, Clone, Copy)]
pub enum NewBinding {
    Key(KeyEntry),
    Chord(Chord),
    Pad(PadEntry),
}

impl BindingSlot {
    fn action_id(self) -> &'static str {
        match self.set {
            BindingSet::Editor => EditorAction::ALL[self.action].name(),
            _ => LevelAction::ALL[self.action].name(),
        }
    }

    pub fn action_name(self) -> Message {
        let name = message!(format!("action-{}", self.action_id()));
        match self.set {
            BindingSet::Half(side) => message!("bindings-of-side", action = name, side = side),
            _ => name,
        }
    }

    pub fn control_id(self) -> String {
        format!("{}/{}/{}", self.set.name(), self.action_id(), self.index)
    }

    pub fn clear(self, services: &mut Services) -> Result<(), Message> {
        let is_cleared = match self.set {
            BindingSet::Editor => self.clear_in(&mut services.settings.bindings.value.editor),
            BindingSet::Pad => self.clear_in(pad::bindings_mut(services)),
            set => self.clear_in(keys_mut(set, services)),
        };
        if !is_cleared {
            return Err(message!("bindings-last", action = self.action_name()));
        }
        save(self.set, services);
        Ok(())
    }

    fn clear_in<A: Action, C: gambade_hmi::Control>(self, bindings: &mut Bindings<A, C>) -> bool {
        bindings.clear(A::ALL[self.action], self.index).is_ok()
    }

    /// Either way, the answer is what to tell the player.
    pub fn bind(self, new: NewBinding, services: &mut Services) -> Result<Message, Message> {
        let (layout, family) = (services.devices.layout().clone(), services.prompts().pad_family());
        let label = |button: Button| button.label(&layout, family);
        let outcome = match new {
            NewBinding::Key(entry) => self.bind_key(entry, label, services),
            NewBinding::Chord(chord) => {
                self.rebind(&mut services.settings.bindings.value.editor, chord, |chord| {
                    layout.chord_label(chord)
                })
            }
            NewBinding::Pad(entry) => self.rebind(pad::bindings_mut(services), entry, |entry| label(entry.0)),
        };
        outcome.inspect(|_| save(self.set, services))
    }

    fn bind_key(
        self,
        entry: KeyEntry,
        label: impl Fn(Button) -> Message,
        services: &mut Services,
    ) -> Result<Message, Message> {
        if let BindingSet::Half(side) = self.set
            && services.settings.bindings.value.halves[1 - side].action_of(entry).is_some()
        {
            return Err(message!("capture-other-side", key = label(entry.0)));
        }
        let keys = keys_mut(self.set, services);
        if let Some(both) = self.both_sides(entry, keys) {
            let outcome = self.rebind(keys, both, |entry| label(entry.0))?;
            return Ok(message!("capture-both-sides", outcome = outcome, key = label(entry.0)));
        }
        let outcome = self.rebind(keys, entry, |entry| label(entry.0))?;
        Ok(keys.part_modifiers().map_or(outcome, |(other, kept)| {
            let (action, other) = (self.action_name(), Prompts::action_name(other));
            message!(
                "capture-parted",
                action = action,
                key = label(entry.0),
                other = other,
                kept = label(kept.0)
            )
        }))
    }

    /// Most who press the left Shift, Ctrl or Alt mean that key on either side. Pressed on a slot that has it so,
    /// or once a side is bound alone, it means itself.
    fn both_sides(self, entry: KeyEntry, keys: &LevelKeys) -> Option<KeyEntry> {
        let modifier = entry.0.modifier()?;
        let both = KeyEntry(modifier.into());
        let mut bound = LevelAction::ALL.iter().flat_map(|&action| keys.of(action));
        let means_both = self.set == BindingSet::Keys
            && [Button::LEFT_SHIFT, Button::LEFT_CTRL, Button::LEFT_ALT].contains(&entry.0)
            && keys.of(LevelAction::ALL[self.action]).get(self.index) != Some(&both)
            && !bound.any(|other| *other != both && other.0.modifier() == Some(modifier));
        means_both.then_some(both)
    }

    fn rebind<A: Action, C: gambade_hmi::Control>(
        self,
        bindings: &mut Bindings<A, C>,
        control: C,
        label: impl Fn(C) -> Message,
    ) -> Result<Message, Message> {
        let (action, key, name) = (self.action_name(), label(control), Prompts::action_name);
        match bindings.rebind(A::ALL[self.action], self.index, control) {
            Ok(Rebound::Alone) => Ok(message!("capture-bound", action = action, key = key)),
            Ok(Rebound::Swapped(other, old)) => Ok(message!(
                "capture-swapped",
                action = action,
                key = key,
                other = name(other),
                old = label(old)
            )),
            Ok(Rebound::TakenFrom(other)) => {
                Ok(message!("capture-taken", action = action, key = key, other = name(other)))
            }
            Err(Refusal::Reserved) => Err(message!("capture-reserved", key = key)),
            Err(Refusal::WouldUnbind(other)) => {
                Err(message!("capture-would-unbind", key = key, other = name(other)))
            }
        }
    }
}

fn keys_mut(set: BindingSet, services: &mut Services) -> &mut LevelKeys {
    let bindings = &mut services.settings.bindings.value;
    if let BindingSet::Half(side) = set { &mut bindings.halves[side] } else { &mut bindings.keys }
}

pub fn save(set: BindingSet, services: &mut Services) {
    match pad::profiled_model(services).filter(|_| set == BindingSet::Pad) {
        Some(model) => services.report(services.settings.save_profile(&model)),
        None => services.report(services.settings.save_bindings(set)),
    };
    services.apply_input_settings();
}

/// Puts the bindings that a tab shows back to their defaults. Both halves of the keyboard go together.
pub fn reset(set: BindingSet, services: &mut Services) {
    let sets = if let BindingSet::Half(_) = set {
        vec![BindingSet::Half(0), BindingSet::Half(1)]
    } else {
        vec![set]
    };
    for set in sets {
        match set {
            BindingSet::Pad => *pad::bindings_mut(services) = LevelPad::default(),
            _ => services.settings.bindings.value.reset(set),
        }
        save(set, services);
    }
}

pub fn rows(set: BindingSet, services: &Services) -> Vec<Row<Command>> {
    let (sets, prompts) = (&services.settings.bindings.value, services.prompts());
    // The right stick's labels need the whole of a slot.
    let has_room = |button: Button| button.direction().is_none_or(|way| button != Button::right_stick(way));
    let of_button = |button| (prompts.label(button), prompts.glyph(button).filter(|_| has_room(button)));
    match set {
        BindingSet::Editor => {
            table(set, &sets.editor, |it| (services.devices.layout().chord_label(it), None), services)
        }
        BindingSet::Pad => table(set, prompts.pad_bindings(), |entry| of_button(entry.0), services),
        BindingSet::Half(side) => table(set, &sets.halves[side], |entry| of_button(entry.0), services),
        _ => table(set, &sets.keys, |entry| of_button(entry.0), services),
    }
}

/// `look` gives a control's label and its picture.
fn table<A: Action, C: gambade_hmi::Control>(
    set: BindingSet,
    bindings: &Bindings<A, C>,
    look: impl Fn(C) -> (Message, Option<String>),
    services: &Services,
) -> Vec<Row<Command>> {
    let row = |&action: &A| {
        let slot = |index| BindingSlot { set, action: action.index(), index };
        let control = |index: usize| {
            let bound = bindings.of(action).get(index).map(|&control| look(control));
            let is_faint = bound.is_none();
            let (label, picture) = bound.unwrap_or((message!("bindings-empty"), None));
            let (id, command) = (slot(index).control_id(), Command::Capture(slot(index)));
            Control {
                is_faint,
                icon: picture.unwrap_or_default(),
                clear: Some(Command::Clear(slot(index))),
                ..Control::new(ControlKind::Binding, id, services.say(label), command)
            }
        };
        let own_help = format!("action-{}-help", action.name());
        let help = if services.translations().has(&own_help) {
            own_help
        } else {
            format!("bindings-help-{}", set.name())
        };
        Row {
            label: services.say(slot(0).action_name()),
            help: services.text(&help),
            ..Row::new((0..SLOTS).map(control))
        }
    };
    A::ALL.iter().map(row).collect()
}
