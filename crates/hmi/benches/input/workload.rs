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

/// What the devices do during one frame, as a back end would hear it.
struct Frame {
    keys: Vec<KeyStroke>,
    moves: Vec<f32>,
    clicks: Vec<bool>,
    buttons: Vec<(PadButton, bool)>,
    axes: Vec<(PadAxis, f32)>,
}

impl Frame {
    /// Twelve frames follow each other in a circle, in which every event changes something.
    fn new(rank: usize, [keys, moves, clicks, buttons, axes]: [usize; 5]) -> Self {
        let turns = |count: usize| rank * count..(rank + 1) * count;
        let is_press = |turn: usize, controls: usize| (turn / controls).is_multiple_of(2);
        let key = |turn: usize| {
            let ((key, scancode), pressed) = (KEYS[turn % 12], is_press(turn, 12));
            KeyStroke { key: Key(key), scancode, pressed, repeat: false, modifiers: Modifiers::default() }
        };
        Self {
            keys: turns(keys).map(key).collect(),
            moves: turns(moves).map(|turn| turn as f32).collect(),
            clicks: turns(clicks).map(|turn| is_press(turn, 1)).collect(),
            buttons: turns(buttons).map(|turn| (PadButton(BUTTONS[turn % 6]), is_press(turn, 6))).collect(),
            // The left stick goes round its rim, five times a second.
            axes: turns(axes)
                .map(|turn| {
                    (
                        PadAxis::ALL[turn % 2],
                        (turn as f32 * TAU / 120.0 + (turn % 2) as f32 * TAU / 4.0).sin(),
                    )
                })
                .collect(),
        }
    }

    fn send(&self, feed: &Feed) {
        let (device, button) = (Device(0), MouseButton::Left);
        self.keys.iter().for_each(|&stroke| feed.send(InputEvent::Key(stroke)));
        self.moves.iter().for_each(|&x| feed.send(InputEvent::MouseMove { x, y: 7.0 }));
        self.clicks
            .iter()
            .for_each(|&pressed| feed.send(InputEvent::MouseButton { button, pressed, x: 1.0, y: 1.0 }));
        self.buttons
            .iter()
            .for_each(|&(button, pressed)| feed.send(InputEvent::PadButton { device, button, pressed }));
        self.axes.iter().for_each(|&(axis, raw)| feed.send(InputEvent::PadAxis { device, axis, raw }));
    }
}

pub struct Workload {
    input: InputModule,
    subscriber: Subscription,
    bindings: KeyBindings,
    frames: [Frame; 12],
    played: usize,
}

impl Workload {
    /// `events` is 0, 4 or 100.
    pub fn new(events: usize) -> Self {
        let counts = match events {
            0 => [0; 5],
            4 => [2, 1, 0, 1, 0],
            _ => [40, 30, 10, 10, 10],
        };
        let mut input = InputModule::new(InputConfig::default());
        input.feed().send(InputEvent::PadConnected(Device(0), Intern::default()));
        input.process();
        let subscriber = input.bus().subscribe(&["input:.*"]).expect("the pattern matches");
        let frames = std::array::from_fn(|rank| Frame::new(rank, counts));
        Self { input, subscriber, bindings: KeyBindings::default(), frames, played: 0 }
    }

    /// Feeds, processes, pulls, reads the actions and ends the step. Returns how many notices were pulled.
    pub fn frame(&mut self) -> usize {
        self.frames[self.played % 12].send(self.input.feed());
        self.played += 1;
        self.input.process();
        let mut pulled = 0;
        self.input.bus().pull_all(&self.subscriber, |notice| {
            black_box(notice);
            pulled += 1;
        });
        black_box(to_player_input(self.input.state(), &self.bindings.game, &self.bindings.gamepad));
        self.input.end_step(self.bindings.controls());
        pulled
    }
}
