//! Ready-made sets of game keys.

use super::{GameAction, GameKeyBindings, KeyBindings};
use crate::{Action, Bindings, Layout};

/// A whole set of game keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preset {
    /// The defaults.
    Arrows,
    /// WASD, ZQSD or whatever the layout has in those places.
    Letters,
    /// The arrows and the keys around them, for the right hand alone.
    OneHand,
}

impl Preset {
    /// In the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Arrows, Self::Letters, Self::OneHand];

    /// The keys on this layout.
    pub fn bindings(self, layout: &Layout) -> GameKeyBindings {
        // USB usages, in the order of the actions.
        let positions: [&[u16]; 7] = match self {
            Self::Arrows => return KeyBindings::default().game,
            // A, D, W, S, Space, Shift and E on a US keyboard.
            Self::Letters => [&[4], &[7], &[26], &[22], &[44], &[225], &[8]],
            // The arrows; Ctrl or numpad 0; Shift or numpad 1; the key left of the right Shift, or numpad 2.
            Self::OneHand => [&[80], &[79], &[82], &[81], &[228, 98], &[229, 89], &[56, 90]],
        };
        let on = |layout: &Layout| {
            let actions = GameAction::ALL.iter().zip(positions);
            Bindings::new(
                actions.flat_map(|(&action, keys)| keys.iter().map(move |&at| (action, layout.key_at(at)))),
            )
        };
        // A layout can carry the same letter twice.
        on(layout).or_else(|_| on(&Layout::default())).expect("these positions differ on a US keyboard")
    }
}
