//! How far the party has got with what it says over a level's start.

use gambade_core::{Inputs, Level, ObjectKind, PlayerInput, STEPS_PER_SECOND, World};

/// How long a line stays at least.
const LINE_STEPS: u32 = 6 * STEPS_PER_SECOND;

/// It waits for the players: a line's time stops while a sign is read, and the next comes only once somebody moves.
pub struct Banter {
    pub line: usize,
    shown_steps: u32,
}

impl Banter {
    /// A run that is taken up again has heard what its time allowed.
    pub fn after(steps: u32) -> Self {
        Self { line: (steps / LINE_STEPS) as usize, shown_steps: 0 }
    }

    pub fn follow(&mut self, level: &Level, world: &World, inputs: &Inputs) {
        let is_reading =
            world.within_reach(level).is_some_and(|id| matches!(level.object(id).kind, ObjectKind::Sign(_)));
        self.shown_steps += u32::from(!is_reading);
        if self.shown_steps >= LINE_STEPS && inputs.iter().any(|input| *input != PlayerInput::default()) {
            *self = Self { line: self.line + 1, shown_steps: 0 };
        }
    }
}
