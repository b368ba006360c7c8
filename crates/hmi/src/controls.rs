//! Reads actions: the state, seen through a player's bindings.

use crate::state::{key_cell, pad_cell};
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
    #[inline]
    pub fn read(self, state: &InputState, action: A) -> ActionState {
        let mut read = ActionState::default();
        self.for_each_cell(state.seated, action, |index| {
            let cell = state.cell(index);
            let tapped = cell.waiting > 0 && cell.holders == 0;
            read.pressed |= cell.waiting > 0;
            read.released |= cell.released;
            if tapped || (cell.strength > 0.0 && !cell.stale) {
                read.down |= cell.is_down();
                read.strength = if tapped { 1.0 } else { read.strength.max(cell.strength) };
                read.since = read.since.max(cell.since);
            }
        });
        read.released &= !read.down;
        read
    }

    /// Lines up the presses of each action on one of its controls, so that they reach consecutive steps.
    pub(crate) fn line_up(self, state: &mut InputState) {
        for &action in A::ALL {
            let mut first = None;
            self.for_each_cell(state.seated, action, |index| match first {
                _ if state.cell(index).waiting == 0 => {}
                None => first = Some(index),
                Some(first) => state.queue_behind(first, index),
            });
        }
    }

    #[inline(always)]
    fn for_each_cell(self, seated: u8, action: A, mut visit: impl FnMut(usize)) {
        if self.keyboard {
            self.keys.of(action).iter().for_each(|&key| visit(key_cell(key)));
        }
        let mut ids = self.pad_ids & seated & 0b1111;
        while ids != 0 {
            let id = PadId(ids.trailing_zeros() as u8);
            self.pads.of(action).iter().for_each(|&control| visit(pad_cell(id, control.index())));
            ids &= ids - 1;
        }
    }
}
