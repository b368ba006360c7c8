//! A module, a subscriber to everything, and hands on the devices.

use gambade_core::PlayerInput;
use gambade_hmi::gambade::{KeyBindings, Opposites, player_input};
use gambade_hmi::*;

pub struct Desk {
    pub input: InputModule,
    pub bindings: KeyBindings,
    pub opposites: Opposites,
    everything: Subscription,
}

impl Desk {
    /// With this many pads, whose device numbers are their ids.
    pub fn with_pads(count: u8) -> Self {
        let mut input = InputModule::new(InputConfig::default());
        let everything = input.bus().subscribe(&[".*"]).unwrap();
        let mut desk =
            Self { input, bindings: KeyBindings::default(), opposites: Opposites::Neutral, everything };
        (0..count).for_each(|device| _ = desk.plug(device, "Twin"));
        desk.notices();
        desk
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut InputConfig)) -> &mut Self {
        let mut config = self.input.config().clone();
        change(&mut config);
        self.input.reload(config);
        self
    }

    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.input.feed().send(event);
        self
    }

    pub fn key(&mut self, key: Key, pressed: bool) -> &mut Self {
        self.send(InputEvent::key(key, pressed))
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.key(key, true).key(key, false)
    }

    pub fn stroke(&mut self, key: Key, scancode: u16, pressed: bool, modifiers: Modifiers) -> &mut Self {
        self.send(InputEvent::Key(KeyStroke { key, scancode, pressed, repeat: false, modifiers }))
    }

    pub fn plug(&mut self, device: u8, name: &str) -> &mut Self {
        let info = PadInfo { name: name.into(), port: device.to_string(), ..PadInfo::default() };
        self.send(InputEvent::PadConnected(Device(device), Intern::new(info)))
    }

    pub fn unplug(&mut self, device: u8) -> &mut Self {
        self.send(InputEvent::PadDisconnected(Device(device)))
    }

    pub fn button(&mut self, device: u8, button: PadButton, pressed: bool) -> &mut Self {
        self.send(InputEvent::PadButton { device: Device(device), button, pressed })
    }

    pub fn axis(&mut self, device: u8, axis: PadAxis, raw: f32) -> &mut Self {
        self.send(InputEvent::PadAxis { device: Device(device), axis, raw })
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.input.process();
        std::iter::from_fn(|| self.input.bus().pull(&self.everything)).collect()
    }

    pub fn step(&mut self) -> PlayerInput {
        self.input.process();
        let intent = player_input(self.input.state(), self.bindings.controls(), self.opposites);
        self.input.end_step(self.bindings.controls());
        intent
    }

    /// Which of the next steps get a jump press, as in `JJ..`.
    pub fn jumps(&mut self, steps: usize) -> String {
        (0..steps).map(|_| if self.step().jump_pressed { 'J' } else { '.' }).collect()
    }
}

/// Seeded, so that a failure comes back.
pub fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(20);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
