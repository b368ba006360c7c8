//! Replays the `input:` lines of a trace, at their times.

use std::io::{BufRead, Read};
use std::path::Path;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use gambade_files::{Message, Place, Problem, message};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Device, Feed, InputEvent, Intern, KeyStroke, MouseButton, PadAxis, PadButton, PadFamily, PadId, PadInfo,
};

/// The longest line, in bytes.
const LINE_LIMIT: u64 = 1 << 16;
/// A script's pads take the highest device numbers, clear of the real ones.
const FIRST_DEVICE: u8 = 252;

#[derive(Deserialize)]
#[serde(tag = "topic")]
enum Line {
    #[serde(rename = "input:mouse:move")]
    MouseMove { x: f32, y: f32 },
    #[serde(rename = "input:mouse:button")]
    MouseButton { button: usize, pressed: bool, x: f32, y: f32 },
    #[serde(rename = "input:mouse:wheel")]
    Wheel { delta: f32 },
    #[serde(rename = "input:keyboard:key")]
    Key(KeyStroke),
    #[serde(rename = "input:keyboard:text")]
    Text { text: String },
    #[serde(rename = "input:gamepad:button")]
    PadButton { id: PadId, button: PadButton, pressed: bool },
    #[serde(rename = "input:gamepad:axis")]
    PadAxis { id: PadId, axis: usize, raw: Option<f32>, value: Option<f32> },
    #[serde(rename = "input:gamepad:connected")]
    PadConnected { id: PadId, connected: bool, name: Option<String>, family: Option<PadFamily> },
    #[serde(rename = "input:window:focus")]
    Focus { focused: bool },
}

/// A back end that reads JSON lines such as `{"ms": 812.4, "topic": "input:mouse:wheel", "delta": 1}`.
///
/// Lines of other topics are skipped, so a whole trace is a script.
#[derive(Debug)]
pub struct Script {
    output: Output,
    started: Instant,
    /// How much later than its time each line is sent, so that a slow start does not bunch the first ones.
    delay: Option<Duration>,
    connected: [bool; 4],
}

#[derive(Debug)]
enum Output {
    Feed(Feed),
    /// With the feed to wake.
    Channel(SyncSender<(InputEvent, Duration)>, Feed),
}

impl Output {
    fn send(&self, event: InputEvent) {
        match self {
            Self::Feed(feed) => feed.send_at(event, feed.now()),
            Self::Channel(channel, feed) => {
                if channel.send((event, feed.now())).is_ok() {
                    feed.wake();
                }
            }
        }
    }
}

impl Script {
    /// A script whose times count from `started`.
    pub fn new(feed: Feed, started: Instant) -> Self {
        Self { output: Output::Feed(feed), started, delay: None, connected: [false; 4] }
    }

    /// A script that sends its events, with their times, to `channel` and only wakes the feed: for a window whose
    /// widgets need them too.
    pub fn through(channel: SyncSender<(InputEvent, Duration)>, feed: Feed, started: Instant) -> Self {
        Self { output: Output::Channel(channel, feed), started, delay: None, connected: [false; 4] }
    }

    /// Plays `lines` to their end, sleeping between them. A bad line is reported under `name`, and skipped.
    ///
    /// Call it once the program is ready: a trace's own `app:ready` line is aligned with that moment.
    pub fn play(mut self, name: &Path, mut lines: impl BufRead, mut report: impl FnMut(Problem)) {
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            let outcome = match lines.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line) {
                Ok(0) => return,
                Ok(length) if length as u64 == LINE_LIMIT => {
                    return report(Problem::new(name, message!("script-line-too-long", limit = LINE_LIMIT)));
                }
                Ok(_) => self.play_line(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim()),
                Err(error) => {
                    return report(Problem::new(
                        name,
                        message!("file-unreadable", reason = error.to_string()),
                    ));
                }
            };
            if let Err(cause) = outcome {
                report(Problem { place: Place::Text(number, 1), ..Problem::new(name, cause) });
            }
        }
    }

    fn play_line(&mut self, text: &str) -> Result<(), Message> {
        if text.is_empty() {
            return Ok(());
        }
        let bad = |reason: String| message!("script-bad-line", reason = reason);
        let fields: Value = serde_json::from_str(text).map_err(|error| bad(error.to_string()))?;
        let topic = fields["topic"].as_str().ok_or_else(|| bad("missing field `topic`".into()))?;
        let time = Duration::try_from_secs_f64(fields["ms"].as_f64().unwrap_or(0.0) / 1000.0);
        let time = time.map_err(|error| bad(error.to_string()))?;
        let late = self.started.elapsed().saturating_sub(time);
        if topic == "app:ready" {
            self.delay = Some(late);
        } else if topic.starts_with("input:") {
            let line = Line::deserialize(&fields).map_err(|error| bad(error.to_string()))?;
            let due = time.saturating_add(*self.delay.get_or_insert(late));
            thread::sleep(due.saturating_sub(self.started.elapsed()));
            self.send(line).ok_or_else(|| bad("no such button, axis or value".into()))?;
        }
        Ok(())
    }

    fn send(&mut self, line: Line) -> Option<()> {
        let event = match line {
            Line::MouseMove { x, y } => InputEvent::MouseMove { x, y },
            Line::MouseButton { button, pressed, x, y } => {
                InputEvent::MouseButton { button: *MouseButton::ALL.get(button)?, pressed, x, y }
            }
            Line::Wheel { delta } => InputEvent::Wheel(delta),
            Line::Key(stroke) => InputEvent::Key(stroke),
            Line::Text { text } => {
                text.chars().for_each(|character| self.output.send(InputEvent::Text(character)));
                return Some(());
            }
            Line::PadButton { id, button, pressed } => {
                InputEvent::PadButton { device: self.pad(id), button, pressed }
            }
            Line::PadAxis { id, axis, raw, value } => InputEvent::PadAxis {
                axis: *PadAxis::ALL.get(axis)?,
                raw: raw.or(value)?,
                device: self.pad(id),
            },
            Line::PadConnected { id, connected: true, name, family } => self.connection(id, name, family),
            Line::PadConnected { id, .. } => {
                self.connected[id.index()] = false;
                InputEvent::PadDisconnected(device(id))
            }
            Line::Focus { focused } => InputEvent::Focus(focused),
        };
        self.output.send(event);
        Some(())
    }

    /// A trace that was cut may use a pad that it never connects.
    fn pad(&mut self, id: PadId) -> Device {
        if !self.connected[id.index()] {
            let connection = self.connection(id, None, None);
            self.output.send(connection);
        }
        device(id)
    }

    fn connection(&mut self, id: PadId, name: Option<String>, family: Option<PadFamily>) -> InputEvent {
        self.connected[id.index()] = true;
        let (name, family) = (name.unwrap_or_default(), family.unwrap_or_default());
        InputEvent::PadConnected(
            device(id),
            Intern::new(PadInfo { name, family, port: String::new(), wanted_id: Some(id) }),
        )
    }
}

fn device(id: PadId) -> Device {
    Device(FIRST_DEVICE + id.index() as u8)
}
