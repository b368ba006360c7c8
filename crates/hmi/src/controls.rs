//! The simplest way to read actions: the state, seen through plain bindings, with no contexts or interactions.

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

/// One player's plain bindings and devices, for a game that needs only buttons. [`Input`](crate::Input) does more.
///
/// ```
/// use gambade_hmi::{Bindings, Controls, InputConfig, InputEvent, InputModule, Key, PadControl, actions};
///
/// actions! {
///     /// What the player of this game can do.
///     enum Act { Fire = "fire", Duck = "duck" }
/// }
/// let keys = Bindings::new([(Act::Fire, Key::SPACE), (Act::Duck, Key::DOWN)])?;
/// let pads = Bindings::new([(Act::Fire, PadControl::A), (Act::Duck, PadControl::DOWN)])?;
/// let controls = Controls::new(&keys, &pads);
/// let mut input = InputModule::new(InputConfig::default());
///
/// // Two whole taps arrive between two steps.
/// for pressed in [true, false, true, false] {
///     input.feed().send(InputEvent::key(Key::SPACE, pressed));
/// }
/// input.process();
///
/// let mut shots = Vec::new();
/// for _step in 0..3 {
///     shots.push(controls.read(input.state(), Act::Fire).pressed);
///     input.end_step(controls);
/// }
/// assert_eq!(shots, [true, true, false]);
/// # Ok::<(), gambade_hmi::InvalidBindings>(())
/// ```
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
    pub fn read(self, state: &InputState, action: A) -> ActionState {
        let mut read = ActionState::default();
        self.for_each_cell(state.seated, action, |index| {
            let cell = state.cells.get(index);
            let strength = cell.strength_in_step();
            if strength > 0.0 {
                read.strength = read.strength.max(strength);
                read.since = read.since.max(cell.since);
            }
            read.down |= cell.is_down();
            read.pressed |= cell.waiting > 0;
            read.released |= cell.released;
        });
        ActionState { released: read.released && !read.down, ..read }
    }

    /// Lines up the presses of each action on one of its controls, so that they reach consecutive steps.
    pub(crate) fn line_up(self, state: &mut InputState) {
        for &action in A::ALL {
            let mut head = None;
            self.for_each_cell(state.seated, action, |index| match head {
                Some(head) => state.cells.queue_behind(head, index),
                None if state.cells.get(index).waiting > 0 => head = Some(index),
                None => {}
            });
        }
    }

    /// Visits the cells of the action's controls on the player's devices.
    fn for_each_cell(self, seated: u8, action: A, mut visit: impl FnMut(usize)) {
        if self.keyboard {
            self.keys.of(action).iter().for_each(|&key| visit(key_cell(key)));
        }
        for id in PadId::among(self.pad_ids & seated) {
            self.pads.of(action).iter().for_each(|control| visit(pad_cell(id, control.index())));
        }
    }
}
