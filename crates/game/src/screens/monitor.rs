//! The input monitor: every device live, and a room in which to try the moves.

use std::collections::VecDeque;

use gambade_core::PlayerInput;
use gambade_files::message;
use gambade_hmi::{Bus, Key, MouseButton, Notice, Pad, PadAxis, PadButton, PadId, Status, Subscription};
use serde_json::{Value, json};

use super::{Context, hud};
use crate::game::Command;
use crate::menu::Page;
use crate::play::Play;

const EVENTS: usize = 6;
/// USB usages of the keys that are drawn, row by row.
const KEYBOARD: [&[u16]; 5] = [
    &[53, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46],
    &[20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48, 49],
    &[4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52],
    &[29, 27, 6, 25, 5, 17, 16, 54, 55, 56],
    &[224, 225, 226, 44],
];

pub struct Monitor {
    pub room: Play,
    subscription: Subscription,
    /// Oldest first.
    events: VecDeque<Notice>,
    wheel: f32,
}

impl Monitor {
    pub fn open(bus: &mut Bus, rulebook: &gambade_content::Rulebook) -> Self {
        let subscription = bus.subscribe(&["input:.*"]).expect("there are input topics");
        Self { room: Play::practice(rulebook), subscription, events: VecDeque::new(), wheel: 0.0 }
    }

    pub fn close(self, bus: &mut Bus) {
        bus.unsubscribe(self.subscription);
    }

    pub fn listen(&mut self, bus: &mut Bus) {
        while let Some(notice) = bus.pull(&self.subscription) {
            if let Notice::Wheel(delta) = notice {
                self.wheel += delta;
            }
            // A stream of moves would push everything else out at once.
            let streams = matches!(notice, Notice::MouseMove { .. } | Notice::PadAxis { .. });
            self.events.pop_back_if(|last| streams && last.topic() == notice.topic());
            self.events.push_back(notice);
            self.events.drain(..self.events.len().saturating_sub(EVENTS));
        }
    }

    pub fn scene(&self, context: Context<'_>) -> Value {
        let get = |id| context.words.get(id);
        let presses = self.room.presses.iter().map(|&(asked, fate, _)| hud::press(context, asked, fate));
        let pad = |id: PadId| {
            let pad = context.input.pad(id);
            let triggers = [PadAxis::LeftTrigger, PadAxis::RightTrigger]
                .map(|axis| pad.map_or(0.0, |pad| pad.value(axis)));
            let buttons: Value =
                (0..15).map(|number| pad.is_some_and(|pad| pad.is_down(PadButton(number)))).collect();
            json!({
                "name": pad_name(context, id), "on": pad.is_some(), "sticks": sticks(context, pad), "triggers": triggers,
                "buttons": buttons, "held": pad.map(|pad| held_buttons(context, pad)).unwrap_or_default(),
            })
        };
        json!({
            "headings": [get("monitor-keyboard"), get("monitor-intent"), get("monitor-health"), get("monitor-events"), get("monitor-presses")],
            "keyboard": keyboard(context),
            "mouse": self.mouse(context),
            "pads": PadId::ALL.map(pad),
            "intent": intent(self.room.inputs[0]),
            "health": health(context),
            "events": self.events.iter().map(|notice| json!({"text": describe(notice), "on": true})).collect::<Value>(),
            "presses": presses.collect::<Value>(),
        })
    }

    fn mouse(&self, context: Context<'_>) -> Value {
        let (state, (x, y)) = (context.input.state(), context.input.state().pointer());
        let held: Vec<String> = (1..=u8::MAX)
            .map(Key)
            .filter(|&key| state.key(key).down)
            .map(|key| context.say(context.layout.label(key)))
            .collect();
        json!({
            "buttons": MouseButton::ALL.map(|button| state.key(button.key()).down),
            "place": context.say(message!("monitor-mouse", x = x as i32, y = y as i32, wheel = self.wheel as i32)),
            "held": held.join(", "),
        })
    }
}

pub fn page(context: Context<'_>) -> Page {
    let footer = context.button("monitor/back", Command::Back).into();
    Page {
        title: context.words.get("option-monitor"),
        footer,
        hints: context.hints("hints-monitor"),
        ..Page::default()
    }
}

fn keyboard(context: Context<'_>) -> Value {
    let cap = |text: String, key: Key| json!({"text": text, "on": context.input.state().key(key).down});
    let labelled = |&position: &u16| {
        let key = context.layout.key_at(position);
        cap(context.say(context.layout.label(key)), key)
    };
    let mut rows = KEYBOARD.map(|row| row.iter().map(labelled).collect::<Vec<_>>());
    rows[4].extend(
        [("←", Key::LEFT), ("↑", Key::UP), ("↓", Key::DOWN), ("→", Key::RIGHT)]
            .map(|(arrow, key)| cap(arrow.into(), key)),
    );
    json!(rows)
}

pub fn pad_name(context: Context<'_>, id: PadId) -> String {
    context.say(match context.input.pad(id) {
        Some(pad) => message!("pad-connected", number = id.index() + 1, name = &pad.info().name),
        None => message!("pad-absent", number = id.index() + 1),
    })
}

fn held_buttons(context: Context<'_>, pad: &Pad) -> String {
    let held = (0..64).map(PadButton).filter(|&button| pad.is_down(button)).filter_map(PadButton::control);
    held.map(|control| context.say(control.label(pad.info().family))).collect::<Vec<_>>().join(", ")
}

/// Each stick's raw and filtered position, and its deadzone.
pub fn sticks(context: Context<'_>, pad: Option<&Pad>) -> Value {
    let stick = |axes: [PadAxis; 2]| {
        let read = |read: fn(&Pad, PadAxis) -> f32| {
            axes.map(|axis| pad.map_or(0.0, |pad| (read(pad, axis) * 50.0).round() / 50.0))
        };
        json!({"raw": read(Pad::raw), "value": read(Pad::value), "deadzone": context.input.config().deadzone})
    };
    json!([stick([PadAxis::LeftX, PadAxis::LeftY]), stick([PadAxis::RightX, PadAxis::RightY])])
}

/// By the names that the trace uses.
fn intent(input: PlayerInput) -> Value {
    let axis = |name: &str, value: i8| json!({"text": format!("{name} {:+.2}", f32::from(value) / 100.0), "on": value != 0});
    let flag = |name: &str, on: bool| json!({"text": name, "on": on});
    json!([
        axis("move_x", input.move_x),
        axis("move_y", input.move_y),
        flag("jump_pressed", input.jump_pressed),
        flag("jump_held", input.jump_held),
        flag("dash_pressed", input.dash_pressed),
        flag("interact_pressed", input.interact_pressed),
    ])
}

fn health(context: Context<'_>) -> Value {
    let health = context.input.health();
    let hundredths = (health.events_per_frame * 100.0).round() as u64;
    let lines = [
        message!(if health.status == Status::Healthy { "monitor-healthy" } else { "monitor-degraded" }),
        message!("monitor-frames", count = health.frame_count),
        message!("monitor-processed", count = health.events_processed),
        message!(
            "monitor-per-frame",
            count = message!("decimal", whole = hundredths / 100, rest = format!("{:02}", hundredths % 100))
        ),
        message!("monitor-dropped", count = health.events_dropped),
        message!("monitor-invalid", count = health.events_invalid + health.stray_releases),
    ];
    lines.into_iter().map(|line| json!({"text": context.say(line), "on": true})).collect()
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
