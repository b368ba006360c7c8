//! The module's settings, and their file `input.json`.

use std::path::Path;

use gambade_files::settings::{self, Document, boolean, choice, number, whole_number};
use gambade_files::{Problem, message};
use tracing::Level;

use crate::{ConfirmButton, Deadzone, DeadzoneShape, PadInfo};

const VERSION: u32 = 1;

/// Where events come from. The program that owns the module starts the back ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backend {
    /// The window and the real pads.
    Qt,
    /// A trace on standard input.
    Script,
}

/// How an [`InputModule`](crate::InputModule) behaves.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct InputConfig {
    /// Where events come from.
    pub backend: Backend,
    /// Off, the mouse is ignored.
    pub mouse: bool,
    /// Off, the keyboard is ignored.
    pub keyboard: bool,
    /// Off, no pad gets an id.
    pub gamepad: bool,
    /// The least urgent log lines to keep.
    pub log_level: Level,
    /// From 0 to [`Self::MOST_DEADZONE`].
    pub deadzone: f32,
    /// Round or axial.
    pub deadzone_shape: DeadzoneShape,
    /// The deadzones of pad models that have their own, by [`PadInfo::name`].
    pub model_deadzones: Vec<(String, f32)>,
    /// Which of a pad's buttons confirms.
    pub confirm: ConfirmButton,
    /// From 1 to 4.
    pub max_gamepads: u8,
    /// Off, a pad gets its id only once one of its buttons is pressed.
    pub auto_connect: bool,
}

impl Default for InputConfig {
    fn default() -> Self {
        Self {
            backend: Backend::Qt,
            mouse: true,
            keyboard: true,
            gamepad: true,
            log_level: Level::INFO,
            deadzone: 0.15,
            deadzone_shape: DeadzoneShape::Round,
            model_deadzones: Vec::new(),
            confirm: ConfirmButton::ByFamily,
            max_gamepads: 4,
            auto_connect: true,
        }
    }
}

impl InputConfig {
    /// The widest deadzone.
    pub const MOST_DEADZONE: f64 = 0.9;

    /// These settings, changed by each good entry of `document`, and a warning for each other entry.
    pub fn overlaid(&self, document: Document) -> Result<(Self, Vec<Problem>), Problem> {
        let (mut config, mut file) = (self.clone(), document.up_to_version(VERSION)?);
        let devices = ["enableMouse", "enableKeyboard", "enableGamepad"];
        file.expect_only("", &[&["version", "backend", "logLevel", "gamepad"], &devices[..]].concat());
        file.expect_only("gamepad", &["deadzone", "deadzoneShape", "confirm", "maxGamepads", "autoConnect"]);
        let backends = [("qt", Backend::Qt), ("script", Backend::Script)];
        file.load("backend", &mut config.backend, |value| choice(value, &backends));
        let levels = [
            ("error", Level::ERROR),
            ("warn", Level::WARN),
            ("info", Level::INFO),
            ("debug", Level::DEBUG),
            ("trace", Level::TRACE),
        ];
        file.load("logLevel", &mut config.log_level, |value| choice(value, &levels));
        for (name, on) in
            devices.into_iter().zip([&mut config.mouse, &mut config.keyboard, &mut config.gamepad])
        {
            file.load(name, on, boolean);
        }
        if !(config.mouse || config.keyboard || config.gamepad) {
            (config.mouse, config.keyboard, config.gamepad) = (true, true, true);
            file.warn(&devices.join(", "), message!("input-no-device"));
        }
        file.load("gamepad.deadzone", &mut config.deadzone, |value| {
            number(value, 0.0..=Self::MOST_DEADZONE).map(|deadzone| deadzone as f32)
        });
        file.load("gamepad.deadzoneShape", &mut config.deadzone_shape, |value| {
            choice(value, &DeadzoneShape::NAMED)
        });
        file.load("gamepad.confirm", &mut config.confirm, |value| choice(value, &ConfirmButton::NAMED));
        file.load("gamepad.maxGamepads", &mut config.max_gamepads, |value| {
            Ok(whole_number(value, 1..=4)? as u8)
        });
        file.load("gamepad.autoConnect", &mut config.auto_connect, boolean);
        Ok((config, file.into_warnings()))
    }

    /// The deadzone of this pad's sticks and triggers.
    pub fn deadzone_of(&self, pad: &PadInfo) -> Deadzone {
        let own = self.model_deadzones.iter().find(|(model, _)| *model == pad.name);
        Deadzone { inner: own.map_or(self.deadzone, |(_, own)| *own), outer: 1.0, shape: self.deadzone_shape }
    }

    /// Writes the deadzone into the file at `path`, and keeps the rest of it.
    pub fn save_deadzone(&self, path: &Path) -> Result<(), Problem> {
        save_entry(path, "deadzone", ((f64::from(self.deadzone) * 1000.0).round() / 1000.0).into())
    }

    /// The same for the deadzone's shape.
    pub fn save_deadzone_shape(&self, path: &Path) -> Result<(), Problem> {
        save_entry(path, "deadzoneShape", DeadzoneShape::NAMED[self.deadzone_shape as usize].0.into())
    }

    /// The same for the button that confirms.
    pub fn save_confirm(&self, path: &Path) -> Result<(), Problem> {
        save_entry(path, "confirm", ConfirmButton::NAMED[self.confirm as usize].0.into())
    }
}

fn save_entry(path: &Path, key: &str, value: serde_json::Value) -> Result<(), Problem> {
    settings::update(path, Some(VERSION), |root| {
        settings::section(root, "gamepad").insert(key.into(), value);
    })
}

#[cfg(test)]
mod tests {
    use gambade_files::Place;

    use super::*;

    fn check(text: &str, expected: InputConfig, warned: &[&str]) {
        let document = Document::parse(Path::new("input.json"), text).unwrap();
        let (config, warnings) = InputConfig::default().overlaid(document).unwrap();
        let places: Vec<Place> = warnings.into_iter().map(|warning| warning.place).collect();
        assert_eq!(config, expected);
        assert_eq!(places, warned.iter().map(|field| Place::Field((*field).into())).collect::<Vec<_>>());
    }

    #[test]
    fn each_entry_stands_or_falls_alone() {
        check(
            r#"{"logLevel": " Debug", "mouse": 1, "gamepad": {"deadzone": 2, "maxGamepads": "2"}}"#,
            InputConfig { log_level: Level::DEBUG, max_gamepads: 2, ..InputConfig::default() },
            &["mouse", "gamepad.deadzone"],
        );
    }

    #[test]
    fn turning_every_device_off_is_refused() {
        check(
            r#"{"enableMouse": false, "enableKeyboard": false, "enableGamepad": false}"#,
            InputConfig::default(),
            &["enableMouse, enableKeyboard, enableGamepad"],
        );
    }
}
