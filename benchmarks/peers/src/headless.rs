//! The two Bevy libraries in an `App` with no window, one thread and a simulated clock.

pub mod enhanced;
pub mod leafwing;
pub mod rich;

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use gambade_core::STEPS_PER_SECOND;

/// The key and the pad button of each action: left, right, up, down, jump and dash.
pub const BINDINGS: [(KeyCode, GamepadButton); 6] = [
    (KeyCode::ArrowLeft, GamepadButton::DPadLeft),
    (KeyCode::ArrowRight, GamepadButton::DPadRight),
    (KeyCode::ArrowUp, GamepadButton::DPadUp),
    (KeyCode::ArrowDown, GamepadButton::DPadDown),
    (KeyCode::Space, GamepadButton::South),
    (KeyCode::ShiftLeft, GamepadButton::RightTrigger),
];

/// When the game reads its actions.
#[derive(Clone, Copy)]
pub enum Pace {
    EachFrame,
    EachStep,
}

/// What the game has read.
#[derive(Resource, Default)]
pub struct Seen {
    /// At the last reading, in the order of [`BINDINGS`].
    pub held: [bool; 6],
    /// Over all readings and actions.
    pub presses: u32,
}

impl Seen {
    fn note(&mut self, index: usize, held: bool, pressed: bool) {
        self.held[index] = held;
        self.presses += u32::from(pressed);
    }
}

/// An `App` that takes no input: what any Bevy game pays, whichever library it uses.
pub fn bare(frame: Duration) -> App {
    let mut app = clocked(frame);
    app.add_systems(Update, |_: ResMut<Seen>| {});
    started(app)
}

fn clocked(frame: Duration) -> App {
    let mut app = App::new();
    app.add_plugins(TimePlugin)
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame))
        .insert_resource(Time::<Fixed>::from_hz(STEPS_PER_SECOND.into()))
        .init_resource::<Seen>();
    app
}

fn started(mut app: App) -> App {
    app.finish();
    app.cleanup();
    app.update();
    app
}

pub fn button_state(pressed: bool) -> ButtonState {
    if pressed { ButtonState::Pressed } else { ButtonState::Released }
}

/// It carries no character, which neither library reads.
pub fn key(key_code: KeyCode, pressed: bool) -> KeyboardInput {
    let (logical_key, state) = (Key::Unidentified(NativeKey::Unidentified), button_state(pressed));
    KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: Entity::PLACEHOLDER }
}
