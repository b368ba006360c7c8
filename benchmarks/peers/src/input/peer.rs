//! Plays the workload to a Bevy `App`, as the messages that its back ends would write.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::{MouseButtonInput, MouseMotion};
use bevy::prelude::*;

use super::events::{self, AXES, BUTTONS, CYCLE, Event, KEYS};
use crate::headless::{self, BINDINGS, Seen};

/// The messages of one frame, made beforehand so that making them is not counted.
#[derive(Default)]
struct Frame {
    keys: Vec<KeyboardInput>,
    moves: Vec<MouseMotion>,
    clicks: Vec<MouseButtonInput>,
    pad: Vec<RawGamepadEvent>,
}

impl Frame {
    fn new(events: Vec<Event>, pad: Entity) -> Self {
        let mut frame = Self::default();
        for event in events {
            match event {
                Event::Key(index, pressed) => frame.keys.push(headless::key(KEYS[index], pressed)),
                Event::Move => frame.moves.push(MouseMotion { delta: Vec2::X }),
                Event::Click(pressed) => frame.clicks.push(MouseButtonInput {
                    button: MouseButton::Left,
                    state: headless::button_state(pressed),
                    window: Entity::PLACEHOLDER,
                }),
                Event::Button(index, pressed) => {
                    let change = RawGamepadButtonChangedEvent::new(pad, BUTTONS[index], f32::from(pressed));
                    frame.pad.push(RawGamepadEvent::Button(change));
                }
                Event::Axis(index, raw) => {
                    frame.pad.push(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                        pad,
                        AXES[index],
                        raw,
                    )));
                }
            }
        }
        frame
    }
}

pub struct Peer {
    app: App,
    load: usize,
    frames: [Frame; CYCLE],
    played: usize,
}

impl Peer {
    /// Connects one pad.
    pub fn new(mut app: App, load: usize) -> Self {
        let pad = app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        app.update();
        let frames = std::array::from_fn(|index| Frame::new(events::frame(load, index), pad));
        Self { app, load, frames, played: 0 }
    }

    pub fn frame(&mut self) {
        let (frame, world) = (&self.frames[self.played % CYCLE], self.app.world_mut());
        write(world, &frame.keys);
        write(world, &frame.moves);
        write(world, &frame.clicks);
        write(world, &frame.pad);
        self.played += 1;
        self.app.update();
    }

    /// Checks that after each frame the actions held are just those whose key or pad button is down.
    pub fn check(mut self, name: &str) {
        let (mut keys, mut buttons) = (ButtonInput::default(), ButtonInput::default());
        for index in 0..CYCLE {
            for event in events::frame(self.load, index) {
                match event {
                    Event::Key(index, true) => keys.press(KEYS[index]),
                    Event::Key(index, false) => keys.release(KEYS[index]),
                    Event::Button(index, true) => buttons.press(BUTTONS[index]),
                    Event::Button(index, false) => buttons.release(BUTTONS[index]),
                    _ => {}
                }
            }
            self.frame();
            for ((key, button), held) in BINDINGS.into_iter().zip(self.seen().held) {
                let down = keys.pressed(key) || buttons.pressed(button);
                // leafwing reads a key that was released and pressed again within one frame as up.
                let is_excused = !held && keys.just_released(key) && !buttons.pressed(button);
                assert!(
                    held == down || is_excused,
                    "{name} misreads {key:?} in frame {index} of {} events",
                    self.load
                );
            }
            keys.clear();
        }
        self.check_presses(name);
    }

    pub fn check_presses(mut self, name: &str) {
        (0..CYCLE).for_each(|_| self.frame());
        assert_eq!(self.seen().presses > 0, self.load > 0, "{name}'s presses at {} events", self.load);
    }

    fn seen(&self) -> &Seen {
        self.app.world().resource()
    }
}

/// In one batch, which is the cheapest way.
fn write<M: Message + Clone>(world: &mut World, messages: &[M]) {
    if !messages.is_empty() {
        world.write_message_batch(messages.iter().cloned());
    }
}
