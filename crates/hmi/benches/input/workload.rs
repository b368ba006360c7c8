//! One frame of the input workload that `docs/performance.md` describes.

use std::f32::consts::TAU;
use std::hint::black_box;

use gambade_hmi::gambade::{KeyBindings, to_player_input};
use gambade_hmi::*;

/// Six bound keys and six others, each with its scan code.
const KEYS: [(u8, u16); 12] = [
    (37, 80),
    (39, 79),
    (38, 82),
    (40, 81),
    (32, 44),
    (16, 225),
    (65, 4),
    (66, 5),
    (67, 6),
    (68, 7),
    (70, 9),
    (71, 10),
];
const BUTTONS: [u8; 6] = [0, 10, 11, 12, 13, 14];

/// What the devices do during one frame. Twelve follow each other in a circle, in which every event changes something.
fn events(rank: usize, [keys, moves, clicks, buttons, axes]: [usize; 5]) -> Vec<InputEvent> {
    let turns = |count: usize| rank * count..(rank + 1) * count;
    let is_press = |turn: usize, controls: usize| (turn / controls).is_multiple_of(2);
    let (device, button, modifiers) = (Device(0), MouseButton::Left, Modifiers::default());
    let keys = turns(keys).map(|turn| {
        let ((key, scancode), pressed) = (KEYS[turn % 12], is_press(turn, 12));
        InputEvent::Key(KeyStroke { key: Key(key), scancode, pressed, repeat: false, modifiers })
    });
    let moves = turns(moves).map(|turn| InputEvent::MouseMove { x: turn as f32, y: 7.0 });
    let clicks = turns(clicks).map(|turn| InputEvent::MouseButton {
        button,
        pressed: is_press(turn, 1),
        x: 1.0,
        y: 1.0,
    });
    let buttons = turns(buttons).map(|turn| InputEvent::PadButton {
        device,
        button: PadButton(BUTTONS[turn % 6]),
        pressed: is_press(turn, 6),
    });
    // The left stick goes round its rim, five times a second.
    let axes = turns(axes).map(|turn| {
        let raw = (turn as f32 * TAU / 120.0 + (turn % 2) as f32 * TAU / 4.0).sin();
        InputEvent::PadAxis { device, axis: PadAxis::ALL[turn % 2], raw }
    });
    keys.chain(moves).chain(clicks).chain(buttons).chain(axes).collect()
}

/// How a frame's events reach the feed.
#[derive(Debug, Clone, Copy)]
pub enum Sending {
    Together,
    OneByOne,
}

pub struct Workload {
    sending: Sending,
    input: InputModule,
    subscriber: Subscription,
    bindings: KeyBindings,
    frames: [Vec<InputEvent>; 12],
    played: usize,
}

impl Workload {
    /// `load` is 0, 4 or 100 events.
    pub fn new(load: usize, sending: Sending) -> Self {
        let counts = match load {
            0 => [0; 5],
            4 => [2, 1, 0, 1, 0],
            _ => [40, 30, 10, 10, 10],
        };
        let mut input = InputModule::new(InputConfig::default());
        input.feed().send(InputEvent::PadConnected(Device(0), Intern::default()));
        input.process();
        let subscriber = input.bus().subscribe(&["input:.*"]).expect("the pattern matches");
        let frames = std::array::from_fn(|rank| events(rank, counts));
        Self { sending, input, subscriber, bindings: KeyBindings::default(), frames, played: 0 }
    }

    /// Feeds, processes, pulls, reads the actions and ends the step. `take` gets each notice.
    pub fn frame(&mut self, take: impl FnMut(&Notice)) {
        let (events, feed) = (&self.frames[self.played % 12], self.input.feed());
        match self.sending {
            Sending::Together => feed.send_all(events),
            Sending::OneByOne => events.iter().for_each(|&event| feed.send(event)),
        }
        self.played += 1;
        self.input.process();
        self.input.bus().pull_all(&self.subscriber, take);
        black_box(to_player_input(self.input.state(), &self.bindings.game, &self.bindings.gamepad));
        self.input.end_step(self.bindings.controls());
    }
}
