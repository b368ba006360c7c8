//! Ready-made sets of game keys.

use super::{GameAction, GameKeyBindings, KeyBindings, KeyEntry, LevelAction, LevelKeys};
use crate::{Action, Bindings, Button, Layout};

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
        let positions = match self {
            Self::Arrows => return KeyBindings::default().game,
            Self::Letters => letters,
            Self::OneHand => one_hand,
        };
        let on = |layout: &Layout| {
            let keys = |&action| positions(action).iter().map(move |&at| (action, layout.key_at(at)));
            Bindings::new(GameAction::ALL.iter().flat_map(keys))
        };
        // A layout can carry the same letter twice.
        on(layout).or_else(|_| on(&Layout::default())).expect("these positions differ on a US keyboard")
    }

    /// The same, with keys for the actions that came later.
    pub fn level_keys(self, layout: &Layout) -> LevelKeys {
        let mut keys = LevelKeys::from_game_keys(&self.bindings(layout));
        for (action, positions) in ONE_HAND_LATER.into_iter().filter(|_| self == Self::OneHand) {
            for (slot, at) in positions.into_iter().enumerate() {
                // An odd layout may refuse one, and the action then keeps its default.
                _ = keys.rebind(action, slot, KeyEntry(Button::key(layout.key_at(at))));
            }
        }
        keys
    }
}

/// The places of the US full stop or numpad 3, and of the quote or numpad 4.
const ONE_HAND_LATER: [(LevelAction, [u16; 2]); 2] =
    [(LevelAction::Talent, [55, 91]), (LevelAction::Swap, [52, 92])];

/// The USB usages of A, D, W, S, Space, Shift and E on a US keyboard.
fn letters(action: GameAction) -> &'static [u16] {
    match action {
        GameAction::Left => &[4],
        GameAction::Right => &[7],
        GameAction::Up => &[26],
        GameAction::Down => &[22],
        GameAction::Jump => &[44],
        GameAction::Dash => &[225],
        GameAction::Interact => &[8],
    }
}

/// The arrows; Ctrl or numpad 0; Shift or numpad 1; the key left of the right Shift, or numpad 2.
fn one_hand(action: GameAction) -> &'static [u16] {
    match action {
        GameAction::Left => &[80],
        GameAction::Right => &[79],
        GameAction::Up => &[82],
        GameAction::Down => &[81],
        GameAction::Jump => &[228, 98],
        GameAction::Dash => &[229, 89],
        GameAction::Interact => &[56, 90],
    }
}
