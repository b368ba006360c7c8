//! The events of the workload, as Bevy names them.

use std::f32::consts::TAU;

use bevy::prelude::{GamepadAxis, GamepadButton, KeyCode};

/// After this many frames the events repeat.
pub const CYCLE: usize = 12;

pub const KEYS: [KeyCode; 12] = [
    KeyCode::ArrowLeft,
    KeyCode::ArrowRight,
    KeyCode::ArrowUp,
    KeyCode::ArrowDown,
    KeyCode::Space,
    KeyCode::ShiftLeft,
    KeyCode::KeyA,
    KeyCode::KeyB,
    KeyCode::KeyC,
    KeyCode::KeyD,
    KeyCode::KeyF,
    KeyCode::KeyG,
];
pub const BUTTONS: [GamepadButton; 6] = [
    GamepadButton::South,
    GamepadButton::RightTrigger,
    GamepadButton::DPadUp,
    GamepadButton::DPadDown,
    GamepadButton::DPadLeft,
    GamepadButton::DPadRight,
];
pub const AXES: [GamepadAxis; 2] = [GamepadAxis::LeftStickX, GamepadAxis::LeftStickY];

/// Each `usize` is an index in one of the lists above.
#[derive(Clone, Copy)]
pub enum Event {
    Key(usize, bool),
    Move,
    Click(bool),
    Button(usize, bool),
    Axis(usize, f32),
}

/// One frame of the cycle. `load` is 0, 4 or 100.
pub fn frame(load: usize, index: usize) -> Vec<Event> {
    let [keys, moves, clicks, buttons, axes] = match load {
        0 => [0; 5],
        4 => [2, 1, 0, 1, 0],
        _ => [40, 30, 10, 10, 10],
    };
    let turns = |count: usize| index * count..(index + 1) * count;
    let is_press = |turn: usize, controls: usize| (turn / controls).is_multiple_of(2);
    let tilt = |turn: usize| (turn as f32 * TAU / 120.0 + (turn % 2) as f32 * TAU / 4.0).sin();
    turns(keys)
        .map(|turn| Event::Key(turn % 12, is_press(turn, 12)))
        .chain(turns(moves).map(|_| Event::Move))
        .chain(turns(clicks).map(|turn| Event::Click(is_press(turn, 1))))
        .chain(turns(buttons).map(|turn| Event::Button(turn % 6, is_press(turn, 6))))
        .chain(turns(axes).map(|turn| Event::Axis(turn % 2, tilt(turn))))
        .collect()
}
