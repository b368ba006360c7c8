//! What the monitor shows of each device.

use gambade_core::PlayerInput;
use gambade_files::message;
use gambade_hmi::{Key, MouseButton, Notice, Pad, PadAxis, PadButton, PadId, Status};
use serde_json::Value;

use super::MonitorScreen;
use crate::screens::level::explain::press_line;
use crate::services::controls::EVERYONE;
use crate::services::{Prompts, Services};
use crate::view::Line;

/// USB usages of the keys that are drawn, row by row.
const KEYBOARD: [&[u16]; 5] = [
    &[53, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46],
    &[20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48, 49],
    &[4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52],
    &[29, 27, 6, 25, 5, 17, 16, 54, 55, 56],
    &[224, 225, 226, 44],
];
const ARROWS: [(&str, Key); 4] = [("←", Key::LEFT), ("↑", Key::UP), ("↓", Key::DOWN), ("→", Key::RIGHT)];

#[derive(Debug, Clone, PartialEq)]
pub struct MonitorScene {
    pub keyboard_title: String,
    /// Row by row. Those that are down are lit.
    pub keys: Vec<Vec<Line>>,
    /// The names of all that are down.
    pub held_keys: String,
    pub mouse_buttons: [bool; 5],
    pub pointer: String,
    pub pads: Vec<PadView>,
    pub intent_title: String,
    pub intent: Vec<Line>,
    pub health_title: String,
    pub health: Vec<Line>,
    pub events_title: String,
    pub events: Vec<Line>,
    pub presses_title: String,
    pub presses: Vec<Line>,
    /// The contexts that are on, from the top down.
    pub contexts: String,
    /// Two lines each: the press, which is lit, and why it missed.
    pub explanations: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PadView {
    pub name: String,
    pub is_present: bool,
    pub sticks: Vec<Stick>,
    pub triggers: [f32; 2],
    /// By their numbers.
    pub buttons: [bool; 15],
    /// The names of all that are down.
    pub held: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stick {
    pub raw: [f32; 2],
    /// After the deadzone.
    pub value: [f32; 2],
    pub deadzone: f32,
}

pub fn build(monitor: &MonitorScreen, services: &Services) -> MonitorScene {
    let (state, prompts) = (services.input.state(), services.prompts());
    let (x, y) = state.pointer();
    let held = (1..=u8::MAX).map(Key).filter(|&key| state.key(key).down).map(|key| prompts.key_name(key));
    let contexts =
        services.input.player(EVERYONE).contexts().map(|name| services.say(Prompts::context_name(name)));
    let as_lines = |[press, reason]: [String; 2]| [Line::new(press, true), Line::new(reason, false)];
    MonitorScene {
        keyboard_title: services.text("monitor-keyboard"),
        keys: keys(services),
        held_keys: held.collect::<Vec<_>>().join(", "),
        mouse_buttons: MouseButton::ALL.map(|button| state.key(button.key()).down),
        pointer: services.say(message!(
            "monitor-mouse",
            x = x as i32,
            y = y as i32,
            wheel = monitor.wheel as i32
        )),
        pads: PadId::ALL.map(|id| pad(id, services)).into(),
        intent_title: services.text("monitor-intent"),
        intent: intent(monitor.room.show.inputs[0]),
        health_title: services.text("monitor-health"),
        health: health(services),
        events_title: services.text("monitor-events"),
        events: monitor.events.iter().map(|notice| Line::new(describe(notice), true)).collect(),
        presses_title: services.text("monitor-presses"),
        presses: monitor.room.show.presses.iter().map(|press| press_line(press, services)).collect(),
        contexts: services
            .say(message!("monitor-contexts", names = contexts.collect::<Vec<_>>().join(" › "))),
        explanations: match &monitor.explanations {
            none if none.is_empty() => vec![Line::new(services.text("monitor-no-explanation"), false)],
            some => some.iter().map(|why| prompts.explanation(why)).flat_map(as_lines).collect(),
        },
    }
}

fn keys(services: &Services) -> Vec<Vec<Line>> {
    let is_down = |key| services.input.state().key(key).down;
    let cap = |&position: &u16| {
        let key = services.devices.layout().key_at(position);
        Line::new(services.prompts().key_name(key), is_down(key))
    };
    let mut rows = KEYBOARD.map(|row| row.iter().map(cap).collect::<Vec<_>>());
    rows[4].extend(ARROWS.map(|(arrow, key)| Line::new(arrow, is_down(key))));
    rows.into()
}

fn pad(id: PadId, services: &Services) -> PadView {
    let pad = services.input.pad(id);
    let is_down = |number: u8| pad.is_some_and(|pad| pad.is_down(PadButton(number)));
    let name = |number| Some(services.say(PadButton(number).control()?.label(pad?.info().family)));
    PadView {
        name: services.prompts().pad_name(id),
        is_present: pad.is_some(),
        sticks: sticks(pad, services),
        triggers: [PadAxis::LeftTrigger, PadAxis::RightTrigger]
            .map(|axis| pad.map_or(0.0, |pad| pad.value(axis))),
        buttons: std::array::from_fn(|number| is_down(number as u8)),
        held: (0..64).filter(|&number| is_down(number)).filter_map(name).collect::<Vec<_>>().join(", "),
    }
}

pub fn sticks(pad: Option<&Pad>, services: &Services) -> Vec<Stick> {
    let config = services.input.config();
    let deadzone = pad.map_or(config.deadzone, |pad| config.deadzone_of(pad.info()).inner);
    let stick = |axes: [PadAxis; 2]| {
        // Rounded, so that a trembling stick is not drawn again at every frame.
        let read = |read: fn(&Pad, PadAxis) -> f32| {
            axes.map(|axis| pad.map_or(0.0, |pad| (read(pad, axis) * 50.0).round() / 50.0))
        };
        Stick { raw: read(Pad::raw), value: read(Pad::value), deadzone }
    };
    vec![stick([PadAxis::LeftX, PadAxis::LeftY]), stick([PadAxis::RightX, PadAxis::RightY])]
}

/// By the names that the trace uses.
fn intent(input: PlayerInput) -> Vec<Line> {
    let axis =
        |name: &str, value: i8| Line::new(format!("{name} {:+.2}", f32::from(value) / 100.0), value != 0);
    vec![
        axis("move_x", input.move_x),
        axis("move_y", input.move_y),
        Line::new("jump_pressed", input.jump_pressed),
        Line::new("jump_held", input.jump_held),
        Line::new("dash_pressed", input.dash_pressed),
        Line::new("interact_pressed", input.interact_pressed),
    ]
}

fn health(services: &Services) -> Vec<Line> {
    let health = services.input.health();
    let lines = [
        message!(if health.status == Status::Healthy { "monitor-healthy" } else { "monitor-degraded" }),
        message!("monitor-frames", count = health.frame_count),
        message!("monitor-processed", count = health.events_processed),
        message!("monitor-per-frame", count = health.events_per_frame),
        message!("monitor-dropped", count = health.events_dropped),
        message!("monitor-invalid", count = health.events_invalid + health.stray_releases),
    ];
    lines.map(|line| Line::new(services.say(line), true)).into()
}

/// A notice as the trace names it, with the fields that say something.
fn describe(notice: &Notice) -> String {
    let payload = notice.payload();
    let fields = payload.as_object().into_iter().flatten().filter_map(|(name, value)| match value {
        Value::Bool(false) => None,
        Value::Bool(true) => Some(name.clone()),
        Value::Number(number) if number.is_f64() => Some(format!("{name}={:.2}", number.as_f64()?)),
        _ => Some(format!("{name}={value}")),
    });
    let topic = notice.topic().name().trim_start_matches("input:").to_owned();
    std::iter::once(topic).chain(fields).collect::<Vec<_>>().join(" ")
}
