//! From held controls to one step's intent.

use gambade_core::PlayerInput;

use super::{GameAction, GameKeyBindings, GamepadBindings};
use crate::{Controls, InputState};

/// What two opposite directions give when both are held.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Opposites {
    /// They cancel.
    #[default]
    Neutral,
    /// The one pushed last wins.
    Newest,
}

/// What a lone player wants during this step. It reads the keyboard and the raw track, and changes nothing.
pub fn to_player_input(state: &InputState, keys: &GameKeyBindings, pads: &GamepadBindings) -> PlayerInput {
    player_input(state, Controls::new(keys, pads), Opposites::Neutral)
}

/// As [`to_player_input`], for any player's devices and either rule for opposite directions.
pub fn player_input(
    state: &InputState,
    controls: Controls<'_, GameAction>,
    opposites: Opposites,
) -> PlayerInput {
    let read = |action| controls.read(state, action);
    let axis = |less, more| {
        let (less, more) = (read(less), read(more));
        let value = match opposites {
            Opposites::Newest if less.since > more.since => -less.strength,
            Opposites::Newest => more.strength,
            Opposites::Neutral => more.strength - less.strength,
        };
        (value * f32::from(PlayerInput::FULL) + 0.5_f32.copysign(value)) as i8
    };
    let jump = read(GameAction::Jump);
    PlayerInput {
        move_x: axis(GameAction::Left, GameAction::Right),
        move_y: axis(GameAction::Up, GameAction::Down),
        jump_pressed: jump.pressed,
        jump_held: jump.down,
        dash_pressed: read(GameAction::Dash).pressed,
        interact_pressed: read(GameAction::Interact).pressed,
    }
}
