//! Reads actions: the state, seen through a player's bindings.

use crate::state::{Cells, key_cell, pad_cell};
use crate::{Action, Bindings, InputState, Key, PadControl, PadId};

/// An action as the current step sees it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct ActionState {
    /// One of its controls is held.
    pub down: bool,
    /// This step gets one of its presses.
    pub pressed: bool,
    /// The last of its controls came up since the last step.
    pub released: bool,
    /// From 0 to 1, by its strongest control. A tap that ended before this step counts as 1.
    pub strength: f32,
    /// Of two actions with some strength, the one that was pushed later has the greater number.
    pub since: u32,
}

/// One player's bindings and devices.
#[derive(Debug, Clone, Copy)]
pub struct Controls<'a, A> {
    keys: &'a Bindings<A, Key>,
    pads: &'a Bindings<A, PadControl>,
    keyboard: bool,
    /// One bit a pad.
    pad_ids: u8,
}

impl<'a, A: Action> Controls<'a, A> {
    /// For a lone player, who has the keyboard and every pad.
    pub fn new(keys: &'a Bindings<A, Key>, pads: &'a Bindings<A, PadControl>) -> Self {
        Self { keys, pads, keyboard: true, pad_ids: u8::MAX }
    }

    /// For one of several players, who has only these devices.
    pub fn only(self, keyboard: bool, pads: impl IntoIterator<Item = PadId>) -> Self {
        Self { keyboard, pad_ids: pads.into_iter().fold(0, |ids, id| ids | 1 << id.index()), ..self }
    }

    /// Reads an action, and changes nothing.
    #[inline(always)]
    pub fn read(self, state: &InputState, action: A) -> ActionState {
        let mut reading = Reading(&state.cells, ActionState::default());
        self.walk(state.seated, self.keys.of(action), self.pads.of(action), &mut reading);
        let Reading(_, read) = reading;
        ActionState { released: read.released && !read.down, ..read }
    }

    /// Lines up the presses of each action on one of its controls, so that they reach consecutive steps.
    pub(crate) fn line_up(self, state: &mut InputState) {
        let seated = state.seated;
        for (keys, controls) in self.keys.lists().iter().zip(self.pads.lists()) {
            self.walk(seated, keys, controls, &mut Line { cells: &mut state.cells, head: None });
        }
    }

    /// Visits the cells of these controls on the player's devices.
    #[inline(always)]
    fn walk(self, seated: u8, keys: &[Key], controls: &[PadControl], visitor: &mut impl Visitor) {
        let ids = self.pad_ids & seated;
        // One key and one control of one pad is a common case, in which the loops would cost more than the visits.
        if let (true, [key], [control], Some(id)) = (self.keyboard, keys, controls, PadId::alone_among(ids)) {
            visitor.visit(key_cell(*key));
            return visitor.visit(pad_cell(id, control.index()));
        }
        if self.keyboard {
            for &key in keys {
                visitor.visit(key_cell(key));
            }
        }
        for id in PadId::among(ids) {
            for control in controls {
                visitor.visit(pad_cell(id, control.index()));
            }
        }
    }
}

/// What is done with each of an action's cells.
trait Visitor {
    fn visit(&mut self, index: usize);
}

/// What an action's cells say together.
struct Reading<'a>(&'a Cells, ActionState);

impl Visitor for Reading<'_> {
    #[inline(always)]
    fn visit(&mut self, index: usize) {
        let (cell, read) = (self.0.get(index), &mut self.1);
        let strength = cell.strength_in_step();
        if strength > read.strength {
            read.strength = strength;
        }
        if strength > 0.0 {
            read.since = read.since.max(cell.since);
        }
        read.down |= cell.is_down();
        read.pressed |= cell.waiting > 0;
        read.released |= cell.released;
    }
}

/// An action's presses, which all queue on the first cell that has one.
struct Line<'a> {
    cells: &'a mut Cells,
    head: Option<usize>,
}

impl Visitor for Line<'_> {
    #[inline(always)]
    fn visit(&mut self, index: usize) {
        match self.head {
            Some(head) => self.cells.queue_behind(head, index),
            None if self.cells.get(index).waiting > 0 => self.head = Some(index),
            None => {}
        }
    }
}
