//! What travels on the bus.

use serde_json::{Value, json};

use crate::{Intern, KeyStroke, MouseButton, PadAxis, PadButton, PadControl, PadId, PadInfo};

/// A kind of [`Notice`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Topic {
    MouseMove,
    MouseButton,
    Wheel,
    Key,
    Text,
    PadButton,
    PadAxis,
    PadConnected,
    Focus,
    Hover,
    Click,
    Action,
}

impl Topic {
    pub(crate) const NAMES: [&str; 12] = [
        "input:mouse:move",
        "input:mouse:button",
        "input:mouse:wheel",
        "input:keyboard:key",
        "input:keyboard:text",
        "input:gamepad:button",
        "input:gamepad:axis",
        "input:gamepad:connected",
        "input:window:focus",
        "ui:hover",
        "ui:click",
        "ui:action",
    ];

    /// The name that patterns match, such as `input:mouse:move`.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A typed message: an event that the module accepted, or what a menu made of one.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
#[repr(u8)]
pub enum Notice {
    MouseMove {
        x: f32,
        y: f32,
    },
    MouseButton {
        button: MouseButton,
        pressed: bool,
        x: f32,
        y: f32,
    },
    Wheel(f32),
    Key(KeyStroke),
    Text(char),
    PadButton {
        id: PadId,
        button: PadButton,
        pressed: bool,
        /// The control that this pressed while no pad held it: an edge of the fixed track, which menus answer.
        fixed: Option<PadControl>,
    },
    PadAxis {
        id: PadId,
        axis: PadAxis,
        /// As for a button.
        fixed: Option<PadControl>,
        /// After the deadzone.
        value: f32,
        /// Before it.
        raw: f32,
    },
    PadConnected {
        id: PadId,
        connected: bool,
        info: Intern<PadInfo>,
    },
    Focus(bool),
    /// The pointer entered the control with this id.
    Hover(Intern<String>),
    /// The mouse clicked it.
    Click(Intern<String>),
    /// Any device activated it.
    Action(Intern<String>),
}

impl Notice {
    /// Its kind.
    pub fn topic(&self) -> Topic {
        match self {
            Self::MouseMove { .. } => Topic::MouseMove,
            Self::MouseButton { .. } => Topic::MouseButton,
            Self::Wheel(_) => Topic::Wheel,
            Self::Key(_) => Topic::Key,
            Self::Text(_) => Topic::Text,
            Self::PadButton { .. } => Topic::PadButton,
            Self::PadAxis { .. } => Topic::PadAxis,
            Self::PadConnected { .. } => Topic::PadConnected,
            Self::Focus(_) => Topic::Focus,
            Self::Hover(_) => Topic::Hover,
            Self::Click(_) => Topic::Click,
            Self::Action(_) => Topic::Action,
        }
    }

    /// Its fields as a trace writes them, and as a script reads them back.
    pub fn payload(&self) -> Value {
        match self {
            Self::MouseMove { x, y } => json!({"x": short(*x), "y": short(*y)}),
            Self::MouseButton { button, pressed, x, y } => {
                json!({"button": *button as u8, "pressed": pressed, "x": short(*x), "y": short(*y)})
            }
            Self::Wheel(delta) => json!({"delta": short(*delta)}),
            Self::Key(stroke) => json!(stroke),
            Self::Text(text) => json!({"text": text}),
            Self::PadButton { id, button, pressed, .. } => {
                json!({"id": id, "button": button, "pressed": pressed})
            }
            Self::PadAxis { id, axis, value, raw, .. } => {
                json!({"id": id, "axis": *axis as u8, "value": short(*value), "raw": short(*raw)})
            }
            Self::PadConnected { id, info, connected } => {
                json!({"id": id, "name": info.name, "connected": connected, "family": info.family})
            }
            Self::Focus(focused) => json!({"focused": focused}),
            Self::Hover(id) | Self::Click(id) | Self::Action(id) => json!({"id": id}),
        }
    }
}

/// The shortest number that reads back as the same float: 0.575, not 0.574999988, and 3, not 3.0.
pub(crate) fn short(number: impl Into<f64> + ToString + Copy) -> Value {
    if number.into() == 0.0 {
        return 0.into();
    }
    number.to_string().parse().unwrap_or_default()
}
