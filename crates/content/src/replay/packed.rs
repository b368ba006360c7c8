//! Steps as base64, three bytes a player. Sticks change at every step, and ten hours of them as words would not fit a file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gambade_core::{MOST_PLAYERS, PlayerInput, RunCommand};

/// The two axes, then a bit for each button.
const BYTES: usize = 3;

pub fn pack(steps: &[RunCommand]) -> String {
    let mut bytes = Vec::new();
    for command in steps {
        let RunCommand::Step(inputs) = command else { continue };
        for input in inputs.iter() {
            let buttons = [input.jump_pressed, input.jump_held, input.dash_pressed, input.interact_pressed];
            let bits = buttons.into_iter().zip(0..).map(|(down, bit)| u8::from(down) << bit).sum();
            bytes.extend([input.move_x.cast_unsigned(), input.move_y.cast_unsigned(), bits]);
        }
    }
    BASE64_STANDARD.encode(bytes)
}

/// How many steps the text holds, known before any is kept.
pub fn count(text: &str, players: usize) -> Option<usize> {
    (1..=MOST_PLAYERS).contains(&players).then(|| text.len() / (4 * players))
}

pub fn unpack(text: &str, players: usize, cues: &mut Vec<RunCommand>) -> Option<()> {
    let bytes = BASE64_STANDARD.decode(text).ok().filter(|bytes| bytes.len() % (BYTES * players) == 0)?;
    for step in bytes.chunks(BYTES * players) {
        cues.push(RunCommand::Step(step.chunks(BYTES).map(input).collect::<Option<_>>()?));
    }
    Some(())
}

fn input(bytes: &[u8]) -> Option<PlayerInput> {
    let axis = |byte: u8| {
        Some(byte.cast_signed()).filter(|axis| (-PlayerInput::FULL..=PlayerInput::FULL).contains(axis))
    };
    let [jump_pressed, jump_held, dash_pressed, interact_pressed] =
        [0, 1, 2, 3].map(|bit| bytes[2] >> bit & 1 == 1);
    let (move_x, move_y) = (axis(bytes[0])?, axis(bytes[1])?);
    (bytes[2] < 16).then_some(PlayerInput {
        move_x,
        move_y,
        jump_pressed,
        jump_held,
        dash_pressed,
        interact_pressed,
    })
}
