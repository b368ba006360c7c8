//! A row that changes one value.

use gambade_files::message;

use super::Context;
use crate::game::Command;
use crate::menu::{Control, Kind, Row};
use crate::options::{Scale, Setting};

/// In hundredths.
const DEADZONES: Scale = Scale::Numbers(&[0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90]);

/// A value that a row can turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Option(Setting),
    /// It is kept in `input.json`.
    Deadzone,
}

/// How a dial is turned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Less,
    More,
    /// More, and from the last stop round to the first.
    Round,
}

impl Dial {
    fn describe(self, context: Context<'_>) -> (&'static str, Scale, u32) {
        match self {
            Self::Option(setting) => (setting.id(), setting.scale(), context.options.get(setting)),
            Self::Deadzone => {
                ("deadzone", DEADZONES, (context.input.config().deadzone * 100.0).round() as u32)
            }
        }
    }

    /// The value after the turn. `None` at the end of the scale.
    pub fn turned(self, context: Context<'_>, turn: Turn) -> Option<u32> {
        let (_, scale, value) = self.describe(context);
        let stops = scale.stops();
        let above = stops.iter().copied().find(|&stop| stop > value);
        match turn {
            Turn::Less => stops.into_iter().rfind(|&stop| stop < value),
            Turn::More => above,
            Turn::Round => above.or(Some(stops[0])),
        }
    }

    pub fn row(self, context: Context<'_>) -> Row {
        let (id, scale, value) = self.describe(context);
        let (kind, text) = match scale {
            Scale::Switch => {
                (Kind::Toggle, context.words.get(if value == 0 { "options-off" } else { "options-on" }))
            }
            Scale::Numbers(_) => {
                (Kind::Stepper, context.say(message!(format!("option-{id}-value"), value = value)))
            }
            Scale::Words(words) => {
                (Kind::Stepper, context.words.get(&format!("option-{id}-{}", words[value as usize])))
            }
        };
        let stops = scale.stops();
        let fill = stops.iter().filter(|&&stop| stop < value).count() as f32 / (stops.len() - 1) as f32;
        let control = Control::new(kind, format!("options/{id}"), text, Command::Turn(self, Turn::Round));
        let faint = self == Self::Option(Setting::FrameCap) && context.options.is_on(Setting::VSync);
        labelled(context, id, vec![Control { on: value != 0, fill: Some(fill), faint, ..control }])
    }
}

/// A row that says the messages `option-ID` and `option-ID-help`.
pub fn labelled(context: Context<'_>, id: &str, controls: Vec<Control>) -> Row {
    let say = |suffix| context.words.get(&format!("option-{id}{suffix}"));
    Row { label: say(""), help: say("-help"), controls }
}
