//! An input with one player and two pads, played from lines such as `0 +space, 40 -space`.

use std::time::Duration;

use gambade_hmi::*;

actions! {
    pub enum Act {
        Walk: TwoAxes = "walk",
        Look: TwoAxes = "look",
        Zoom: OneAxis = "zoom",
        Jump = "jump",
        Fire = "fire",
        Charge = "charge",
        Save = "save",
    }
}

pub fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub fn button(name: &str) -> Button {
    name.parse().unwrap()
}

pub fn binding(json: &str) -> Binding {
    serde_json::from_str(json).or_else(|_| serde_json::from_value(json.into())).unwrap()
}

pub fn context(name: &'static str, bindings: &[(Act, &str)]) -> Context<Act> {
    Context::new(name).bind_all(bindings.iter().map(|&(action, json)| (action, binding(json))))
}

pub fn plug(device: u8, name: &str, family: PadFamily) -> InputEvent {
    InputEvent::PadConnected(
        Device(device),
        Intern::new(PadInfo { name: name.into(), family, ..PadInfo::default() }),
    )
}

/// `+name` and `-name` press and release, with a US keyboard. `lx=0.5` moves an axis. A last `'` means the second pad.
pub fn event(word: &str) -> InputEvent {
    let device = Device(word.ends_with('\'').into());
    let word = word.trim_end_matches('\'');
    if let Some((name, value)) = word.split_once('=') {
        let raw = value.parse().unwrap();
        return match ["lx", "ly", "rx", "ry", "lt", "rt"].iter().position(|axis| *axis == name) {
            Some(axis) => InputEvent::PadAxis { device, axis: PadAxis::ALL[axis], raw },
            None if name == "wheel" => InputEvent::Wheel(raw),
            None => InputEvent::MouseMove { x: raw, y: raw / 2.0 },
        };
    }
    let (pressed, name) = (word.starts_with('+'), &word[1..]);
    match name {
        "focus" => return InputEvent::Focus(pressed),
        "pad" if pressed => return plug(device.0, "Twin", PadFamily::Xbox),
        "pad" => return InputEvent::PadDisconnected(device),
        _ => {}
    }
    let (button, layout) = (button(name), Layout::default());
    if let Some(button) = button.as_pad_button() {
        return InputEvent::PadButton { device, button, pressed };
    }
    if let Some(button) = button.as_key().and_then(Key::mouse_button) {
        return InputEvent::MouseButton { button, pressed, x: 0.0, y: 0.0 };
    }
    let place = || (0..256).find(|&at| Some(layout.key_at(at)) == button.as_key()).unwrap();
    let scancode = button.as_position().unwrap_or_else(place);
    let (key, modifiers) = (layout.key_at(scancode), Modifiers::default());
    InputEvent::Key(KeyStroke { key, scancode, pressed, repeat: false, modifiers })
}

pub struct Rig {
    pub input: Input<Act>,
    pub now: Duration,
}

impl Rig {
    pub fn new(bindings: &[(Act, &str)]) -> Self {
        Self::with([context("play", bindings)])
    }

    pub fn with(contexts: impl IntoIterator<Item = Context<Act>>) -> Self {
        let mut rig = Self { input: Input::default(), now: Duration::ZERO };
        rig.input.add_player(ActionMap::new(contexts), Devices::ALL);
        rig.play("+pad +pad'");
        rig
    }

    pub fn player(&mut self) -> &mut Player<Act> {
        self.input.player_mut(0)
    }

    /// A number sets the time, in milliseconds.
    pub fn play(&mut self, line: &str) -> &mut Self {
        for word in line.split([' ', ',']).filter(|word| !word.is_empty()) {
            match word.parse::<u64>() {
                Ok(time) if !word.starts_with('+') => self.now = ms(time),
                _ => self.input.feed().send_at(event(word), self.now),
            }
        }
        self.input.update(self.now);
        self
    }

    /// Such as `0 +jump, 400 *jump, 450 -jump`, where a star is a repeat.
    pub fn events(&mut self) -> String {
        let describe = |event: ActionEvent<Act>| {
            let sign = match event.edge {
                Edge::Pressed => '+',
                Edge::Repeated => '*',
                _ => '-',
            };
            format!("{} {sign}{}", event.time.as_millis(), event.action.name())
        };
        std::iter::from_fn(|| self.player().next_event()).map(describe).collect::<Vec<_>>().join(", ")
    }

    pub fn explanations(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.player().next_explanation()).map(|why| why.to_string()).collect()
    }

    pub fn step(&mut self) -> Step<Act> {
        self.input.step(self.now)[0]
    }

    /// In hundredths, after a step.
    pub fn axes(&mut self, action: Act) -> [i32; 2] {
        self.step().axes(action).map(|value| (value * 100.0).round() as i32)
    }
}

#[track_caller]
pub fn check(bindings: &[(Act, &str)], line: &str, events: &str, explanations: &[&str]) {
    let mut rig = Rig::new(bindings);
    assert_eq!(rig.play(line).events(), events);
    assert_eq!(rig.explanations(), explanations);
}
