//! The rows of the three tabs of bindings.

use gambade_files::{Message, message};
use gambade_hmi::gambade::Section;
use gambade_hmi::{Action, Bindings, SLOTS};

use super::Context;
use crate::game::Command;
use crate::menu::{Control, Kind, Row};

/// One place for a binding.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub section: Section,
    /// The action's index.
    pub action: usize,
    pub rank: usize,
}

pub fn action_name(action: impl Action) -> Message {
    message!(format!("action-{}", action.name()))
}

pub fn rows(context: Context<'_>, section: Section) -> Vec<Row> {
    let sets = context.bindings;
    match section {
        Section::Game => table(context, section, &sets.game, |key| context.layout.label(key)),
        Section::Editor => table(context, section, &sets.editor, |chord| context.layout.chord_label(chord)),
        Section::Gamepad => table(context, section, &sets.gamepad, |control| control.label(context.family())),
    }
}

fn table<A: Action, C: gambade_hmi::Control>(
    context: Context<'_>,
    section: Section,
    bindings: &Bindings<A, C>,
    label: impl Fn(C) -> Message,
) -> Vec<Row> {
    let help = context.words.get(&format!("bindings-help-{}", section.name()));
    let row = |&action: &A| {
        let bound = bindings.of(action);
        let slot = |rank: usize| {
            let id = format!("{}/{}/{rank}", section.name(), action.name());
            let text = context
                .say(bound.get(rank).map_or_else(|| message!("bindings-empty"), |&control| label(control)));
            let command = Command::Capture(Slot { section, action: action.index(), rank });
            let faint = rank >= bound.len();
            Control {
                faint,
                clearable: !faint && bound.len() > 1,
                ..Control::new(Kind::Slot, id, text, command)
            }
        };
        Row {
            label: context.say(action_name(action)),
            help: help.clone(),
            controls: (0..SLOTS).map(slot).collect(),
        }
    };
    A::ALL.iter().map(row).collect()
}
