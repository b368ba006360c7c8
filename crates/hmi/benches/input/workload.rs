//! One frame of either input workload that `docs/programmers/performance.md` describes.

use std::f32::consts::TAU;
use std::hint::black_box;
use std::time::Duration;

use gambade_core::PlayerInput;
use gambade_hmi::gambade::contexts::{IN_A_LEVEL, Setup};
use gambade_hmi::gambade::{Act, AllBindings};
use gambade_hmi::*;

const FRAME: Duration = Duration::from_nanos(16_666_667);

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
fn events(index: usize, [keys, moves, clicks, buttons, axes]: [usize; 5]) -> Vec<InputEvent> {
    let turns = |count: usize| index * count..(index + 1) * count;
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

actions! {
    pub enum Rich {
        Move: TwoAxes = "move", Aim: TwoAxes = "aim", Jump = "jump", Fire = "fire", Use = "use", Reload = "reload",
        Swap = "swap", Throw = "throw", Charge = "charge", Dodge = "dodge", Crouch = "crouch", Lean = "lean",
        Mark = "mark", Torch = "torch", Save = "save", Load = "load", Wheel = "wheel", Map = "map", Chat = "chat",
        Pause = "pause",
    }
}

/// `benchmarks/peers` gives bevy_enhanced_input the same.
fn rich_map() -> ActionMap<Rich> {
    use Rich::*;
    let stick = |source| Binding::new(source).deadzone(Deadzone::round(0.2, 1.0)).curve(2.0);
    let both = |action, letter, button: PadButton| {
        [(action, Binding::new(Key::letter(letter))), (action, button.into())]
    };
    let time = Duration::from_millis(100);
    let play = Context::new("play")
        .bind_all([(Move, Source::ARROWS.into()), (Move, stick(Source::LEFT_STICK))])
        .bind_all([(Aim, Source::MouseMotion.into()), (Aim, stick(Source::RIGHT_STICK))])
        .bind_all([(Jump, Button::from(Key::SPACE)), (Jump, PadButton::A.into())])
        .bind_all([(Fire, Button::from(MouseButton::Left)), (Fire, Button::RIGHT_TRIGGER)])
        .bind_all([both(Use, 'A', PadButton::X), both(Reload, 'B', PadButton::B)].concat())
        .bind_all([both(Swap, 'Q', PadButton::Y), both(Throw, 'E', PadButton::RIGHT)].concat());
    let stance = Context::new("stance")
        .bind_all(both(Charge, 'C', PadButton::RIGHT_BUMPER).map(|(action, it)| (action, it.hold(time))))
        .bind_all(both(Dodge, 'D', PadButton::LEFT).map(|(action, it)| (action, it.double_tap(time * 3))))
        .bind_all(both(Crouch, 'F', PadButton::DOWN).map(|(action, it)| (action, it.toggle())))
        .bind_all([both(Lean, 'D', PadButton::LEFT), both(Mark, 'X', PadButton::LEFT_STICK)].concat())
        .bind_all(both(Torch, 'T', PadButton::RIGHT_STICK));
    let chord = |[(action, key), (_, button)]: [(Rich, Binding); 2]| {
        [(action, key.with(Key::SHIFT)), (action, button.with(PadButton::LEFT_BUMPER))]
    };
    let shortcuts = Context::new("shortcuts")
        .bind_all([chord(both(Save, 'G', PadButton::UP)), chord(both(Load, 'A', PadButton::A))].concat())
        .bind_all([both(Wheel, 'V', PadButton::LEFT_BUMPER), both(Map, 'M', PadButton::BACK)].concat())
        .bind_all([both(Chat, 'Y', PadButton::GUIDE), both(Pause, 'P', PadButton::START)].concat());
    ActionMap::new([play, stance, shortcuts])
}

pub struct Workload<A: Action> {
    input: Input<A>,
    subscriber: Subscription,
    /// Each event has its time within the frame.
    frames: [Vec<(InputEvent, Duration)>; 12],
    played: usize,
    now: Duration,
    /// So far.
    pub notices: usize,
    pub action_events: usize,
}

impl Workload<Act> {
    /// Gambade's own contexts, in a level. `load` is 0, 4 or 100 events.
    pub fn plain(load: usize) -> Self {
        Self::new(Setup::new(&AllBindings::default()).action_map(), IN_A_LEVEL, load)
    }

    pub fn frame(&mut self) {
        black_box(PlayerInput::from(self.step()));
    }
}

impl Workload<Rich> {
    pub fn rich(load: usize) -> Self {
        Self::new(rich_map(), &["play", "stance", "shortcuts"], load)
    }

    pub fn frame(&mut self) {
        let step = self.step();
        for &action in Rich::ALL {
            black_box((step.down(action), step.pressed(action)));
        }
        black_box([step.axes(Rich::Move), step.axes(Rich::Aim)]);
    }
}

impl<A: Action> Workload<A> {
    fn new(map: ActionMap<A>, contexts: &[&str], load: usize) -> Self {
        let counts = match load {
            0 => [0; 5],
            4 => [2, 1, 0, 1, 0],
            _ => [40, 30, 10, 10, 10],
        };
        let mut input = Input::default();
        input.add_player(map, Devices::ALL);
        input.player_mut(0).set_contexts(contexts);
        input.feed().send(InputEvent::PadConnected(Device(0), Intern::default()));
        input.update(Duration::ZERO);
        let subscriber = input.bus().subscribe(&["input:.*"]).expect("the pattern matches");
        let times = (0..).map(|index| FRAME / 100 * index);
        let frames =
            std::array::from_fn(|index| events(index, counts).into_iter().zip(times.clone()).collect());
        Self { input, subscriber, frames, played: 0, now: Duration::ZERO, notices: 0, action_events: 0 }
    }

    /// The calls of Gambade's back ends, of its router and of its level, in their order.
    fn step(&mut self) -> Step<A> {
        let input = &mut self.input;
        for &(event, time) in &self.frames[self.played % 12] {
            input.feed().send_at(event, self.now + time);
        }
        self.played += 1;
        self.now += FRAME;
        input.start_update(self.now);
        while input.apply_next() {
            while let Some(notice) = input.bus().pull(&self.subscriber) {
                black_box(&notice);
                self.notices += 1;
            }
            while let Some(event) = input.player_mut(0).next_event() {
                black_box(&event);
                self.action_events += 1;
            }
        }
        input.end_update();
        input.end_step()[0]
    }
}
