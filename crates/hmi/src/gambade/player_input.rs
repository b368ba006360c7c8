//! From held controls to one step's intent.

use gambade_core::PlayerInput;

use super::{GameAction, GameKeyBindings, GamepadBindings};
use crate::{ActionState, Controls, InputState, Opposites};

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
    let axis = |less: ActionState, more: ActionState| {
        let value = match opposites {
            Opposites::Newest if less.since > more.since => -less.strength,
            Opposites::Newest => more.strength,
            Opposites::Neutral => more.strength - less.strength,
        };
        to_hundredths(value)
    };
    let jump = controls.read(state, GameAction::Jump);
    PlayerInput {
        move_x: axis(controls.read(state, GameAction::Left), controls.read(state, GameAction::Right)),
        move_y: axis(controls.read(state, GameAction::Up), controls.read(state, GameAction::Down)),
        jump_pressed: jump.pressed,
        jump_held: jump.down,
        dash_pressed: controls.read(state, GameAction::Dash).pressed,
        interact_pressed: controls.read(state, GameAction::Interact).pressed,
    }
}

pub(super) fn to_hundredths(value: f32) -> i8 {
    (value * f32::from(PlayerInput::FULL)).round() as i8
}
