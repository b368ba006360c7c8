//! Steps as base64, three bytes a player. Sticks change at every step, and ten hours of them as words would not fit a file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gambade_core::{MOST_PLAYERS, PlayerInput, RunCommand, TalentInput};

/// The two axes, then a bit for each button.
const BYTES: usize = 3;
pub const BUTTONS: usize = 7;

/// In the order that files have them, to whose end a new one goes.
pub fn buttons(input: PlayerInput, talent: TalentInput) -> [bool; BUTTONS] {
    let PlayerInput { jump_pressed, jump_held, dash_pressed, interact_pressed, .. } = input;
    [
        jump_pressed,
        jump_held,
        dash_pressed,
        interact_pressed,
        talent.pressed,
        talent.held,
        talent.swap_pressed,
    ]
}

/// `None` if an axis is pushed too far.
pub fn assemble(move_x: i8, move_y: i8, buttons: [bool; BUTTONS]) -> Option<(PlayerInput, TalentInput)> {
    let [jump_pressed, jump_held, dash_pressed, interact_pressed, pressed, held, swap_pressed] = buttons;
    let input = PlayerInput { move_x, move_y, jump_pressed, jump_held, dash_pressed, interact_pressed };
    let is_sound =
        [move_x, move_y].iter().all(|axis| (-PlayerInput::FULL..=PlayerInput::FULL).contains(axis));
    is_sound.then_some((input, TalentInput::new(pressed, held, swap_pressed)))
}

pub fn pack(steps: &[RunCommand]) -> String {
    let mut bytes = Vec::new();
    for command in steps {
        let RunCommand::Step(inputs) = command else { continue };
        for (player, &input) in inputs.iter().enumerate() {
            let buttons = buttons(input, inputs.talent(player));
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

fn input(bytes: &[u8]) -> Option<(PlayerInput, TalentInput)> {
    let buttons = std::array::from_fn(|bit| bytes[2] >> bit & 1 == 1);
    assemble(bytes[0].cast_signed(), bytes[1].cast_signed(), buttons).filter(|_| bytes[2] >> BUTTONS == 0)
}
