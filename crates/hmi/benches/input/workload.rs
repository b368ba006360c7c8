//! One frame of the input workload that `docs/performance.md` describes.

use std::hint::black_box;
use std::sync::Arc;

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

pub struct Workload {
    input: InputModule,
    subscriber: Subscription,
    bindings: KeyBindings,
    /// Frames that follow each other in a circle, so that every event changes something.
    frames: Vec<Vec<InputEvent>>,
    next: usize,
}

impl Workload {
    /// `events` is 0, 4 or 100.
    pub fn new(events: usize) -> Self {
        let [keys, moves, clicks, buttons, axes] = match events {
            0 => [0; 5],
            4 => [2, 1, 0, 1, 0],
            _ => [40, 30, 10, 10, 10],
        };
        let device = Device(0);
        let is_press = |turn: usize, controls: usize| (turn / controls).is_multiple_of(2);
        let key = |turn: usize| {
            let ((key, scancode), pressed) = (KEYS[turn % 12], is_press(turn, 12));
            InputEvent::Key(KeyStroke {
                key: Key(key),
                scancode,
                pressed,
                repeat: false,
                modifiers: Modifiers::default(),
            })
        };
        let glide = |turn: usize| InputEvent::MouseMove { x: turn as f32, y: 7.0 };
        let click = |turn| InputEvent::MouseButton {
            button: MouseButton::Left,
            pressed: is_press(turn, 1),
            x: 1.0,
            y: 1.0,
        };
        let button = |turn: usize| InputEvent::PadButton {
            device,
            button: PadButton(BUTTONS[turn % 6]),
            pressed: is_press(turn, 6),
        };
        let axis = |turn: usize| InputEvent::PadAxis {
            device,
            axis: PadAxis::ALL[turn % 2],
            raw: (turn as f32 * 0.7).sin(),
        };
        let frame = |frame: usize| {
            let turns = |count: usize| frame * count..(frame + 1) * count;
            let keyboard =
                turns(keys).map(key).chain(turns(moves).map(glide)).chain(turns(clicks).map(click));
            keyboard.chain(turns(buttons).map(button)).chain(turns(axes).map(axis)).collect()
        };
        let mut input = InputModule::new(InputConfig::default());
        input.feed().send(InputEvent::PadConnected(device, Arc::default()));
        input.process();
        let subscriber = input.bus().subscribe(&["input:.*"]).expect("the pattern matches");
        Self {
            input,
            subscriber,
            bindings: KeyBindings::default(),
            frames: (0..12).map(frame).collect(),
            next: 0,
        }
    }

    /// Feeds, processes, pulls, reads the actions and ends the step. Returns how many notices were pulled.
    pub fn frame(&mut self) -> usize {
        self.next = (self.next + 1) % self.frames.len();
        for event in &self.frames[(self.next + 11) % 12] {
            self.input.feed().send(event.clone());
        }
        self.input.process();
        let mut pulled = 0;
        while let Some(notice) = self.input.bus().pull(&self.subscriber) {
            black_box(&notice);
            pulled += 1;
        }
        black_box(to_player_input(self.input.state(), &self.bindings.game, &self.bindings.gamepad));
        self.input.end_step(self.bindings.controls());
        pulled
    }
}
