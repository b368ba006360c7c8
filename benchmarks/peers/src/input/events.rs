//! The events of the workload, in a form that both Gambade and Bevy can be given.

use std::f32::consts::TAU;

use bevy::prelude::{GamepadAxis, GamepadButton, KeyCode};
use gambade_hmi::{Device, InputEvent, Key, KeyStroke, Modifiers, MouseButton, PadAxis, PadButton};

/// After this many frames the events repeat.
pub const CYCLE: usize = 12;

/// Bevy's name, then Gambade's key and scan code.
pub const KEYS: [(KeyCode, u8, u16); 12] = [
    (KeyCode::ArrowLeft, 37, 80),
    (KeyCode::ArrowRight, 39, 79),
    (KeyCode::ArrowUp, 38, 82),
    (KeyCode::ArrowDown, 40, 81),
    (KeyCode::Space, 32, 44),
    (KeyCode::ShiftLeft, 16, 225),
    (KeyCode::KeyA, 65, 4),
    (KeyCode::KeyB, 66, 5),
    (KeyCode::KeyC, 67, 6),
    (KeyCode::KeyD, 68, 7),
    (KeyCode::KeyF, 70, 9),
    (KeyCode::KeyG, 71, 10),
];
pub const BUTTONS: [(GamepadButton, PadButton); 6] = [
    (GamepadButton::South, PadButton::A),
    (GamepadButton::RightTrigger, PadButton::RIGHT_BUMPER),
    (GamepadButton::DPadUp, PadButton::UP),
    (GamepadButton::DPadDown, PadButton::DOWN),
    (GamepadButton::DPadLeft, PadButton::LEFT),
    (GamepadButton::DPadRight, PadButton::RIGHT),
];
pub const AXES: [GamepadAxis; 2] = [GamepadAxis::LeftStickX, GamepadAxis::LeftStickY];

/// Each `usize` is a rank in one of the lists above.
#[derive(Clone, Copy)]
pub enum Event {
    Key(usize, bool),
    Move(f32),
    Click(bool),
    Button(usize, bool),
    Axis(usize, f32),
}

/// One frame of the cycle. `load` is 0, 4 or 100.
pub fn frame(load: usize, rank: usize) -> Vec<Event> {
    let [keys, moves, clicks, buttons, axes] = match load {
        0 => [0; 5],
        4 => [2, 1, 0, 1, 0],
        _ => [40, 30, 10, 10, 10],
    };
    let turns = |count: usize| rank * count..(rank + 1) * count;
    let is_press = |turn: usize, controls: usize| (turn / controls).is_multiple_of(2);
    let tilt = |turn: usize| (turn as f32 * TAU / 120.0 + (turn % 2) as f32 * TAU / 4.0).sin();
    turns(keys)
        .map(|turn| Event::Key(turn % 12, is_press(turn, 12)))
        .chain(turns(moves).map(|turn| Event::Move(turn as f32)))
        .chain(turns(clicks).map(|turn| Event::Click(is_press(turn, 1))))
        .chain(turns(buttons).map(|turn| Event::Button(turn % 6, is_press(turn, 6))))
        .chain(turns(axes).map(|turn| Event::Axis(turn % 2, tilt(turn))))
        .collect()
}

impl From<Event> for InputEvent {
    fn from(event: Event) -> Self {
        let device = Device(0);
        match event {
            Event::Key(rank, pressed) => {
                let ((_, key, scancode), modifiers) = (KEYS[rank], Modifiers::default());
                Self::Key(KeyStroke { key: Key(key), scancode, pressed, repeat: false, modifiers })
            }
            Event::Move(x) => Self::MouseMove { x, y: 7.0 },
            Event::Click(pressed) => Self::MouseButton { button: MouseButton::Left, pressed, x: 1.0, y: 1.0 },
            Event::Button(rank, pressed) => Self::PadButton { device, button: BUTTONS[rank].1, pressed },
            Event::Axis(rank, raw) => Self::PadAxis { device, axis: PadAxis::ALL[rank], raw },
        }
    }
}
