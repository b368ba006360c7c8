//! The profiles of pad models and who sits where, and their file `devices.json`.

use std::path::Path;

use gambade_files::settings::{self, Document, JsonObject, number, whole_number};
use gambade_files::{Message, Place, Problem, message};
use gambade_hmi::InputConfig;
use gambade_hmi::gambade::{BindingSet, LevelPad};
use serde_json::{Value, json};

use super::players::Seats;

const VERSION: u32 = 1;
const MOST_PROFILES: usize = 64;

/// What one model of pad has in place of what all others share.
#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    /// As the pad names itself.
    pub model: String,
    pub bindings: LevelPad,
    /// `None` if the file leaves it to the shared setting. So is the rumble.
    pub deadzone: Option<f32>,
    /// In percent.
    pub rumble: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct DeviceSettings {
    pub profiles: Vec<Profile>,
    pub seats: Seats,
}

impl DeviceSettings {
    /// Each good entry of the file, and a warning for each other entry.
    pub fn read(file: Document) -> Result<(Self, Vec<Problem>), Problem> {
        let (mut settings, mut file) = (Self::default(), file.up_to_version(VERSION)?);
        file.expect_only("", &["version", "profiles", "seats"]);
        file.load("seats", &mut settings.seats, Seats::read);
        let models = file.unknown_keys("profiles", &[]);
        if models.len() > MOST_PROFILES {
            file.warn("profiles", message!("profiles-too-many", most = MOST_PROFILES));
        }
        for model in models.into_iter().take(MOST_PROFILES) {
            // A model's name may hold dots, so its part is read as a document of its own.
            let text = file.get("profiles").map(|profiles| profiles[&model].to_string()).unwrap_or_default();
            let mut warn =
                |field: &str, cause: Message| file.warn(&format!("profiles.{model}{field}"), cause);
            let Ok(mut part) = Document::parse(Path::new(""), &text) else { continue };
            let profile = Profile::read(model.clone(), &mut part);
            for Problem { place, cause, .. } in part.into_warnings() {
                warn(
                    &if let Place::Field(field) = place { format!(".{field}") } else { String::new() },
                    cause,
                );
            }
            settings.profiles.push(profile);
        }
        Ok((settings, file.into_warnings()))
    }

    pub fn profile(&self, model: &str) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.model == model)
    }

    pub fn profile_mut(&mut self, model: &str) -> Option<&mut Profile> {
        self.profiles.iter_mut().find(|profile| profile.model == model)
    }

    /// Writes this model's profile, or takes it out if it has none. The rest of the file stays.
    pub fn save_profile(&self, model: &str, path: &Path) -> Result<(), Problem> {
        settings::update(path, Some(VERSION), |root| {
            let profiles = settings::section(root, "profiles");
            match self.profile(model) {
                Some(profile) => profile.write(settings::section(profiles, model)),
                None => _ = profiles.shift_remove(model),
            }
        })
    }

    pub fn save_seats(&self, path: &Path) -> Result<(), Problem> {
        settings::update(path, Some(VERSION), |root| _ = root.insert("seats".into(), self.seats.write()))
    }
}

impl Profile {
    fn read(model: String, file: &mut Document) -> Self {
        file.expect_only("", &["deadzone", "rumble", BindingSet::Pad.name()]);
        let bindings = LevelPad::default().loaded(file, BindingSet::Pad.name());
        let mut profile = Self { model, bindings, deadzone: None, rumble: None };
        file.load("deadzone", &mut profile.deadzone, |value| {
            Ok(Some(number(value, 0.0..=InputConfig::MOST_DEADZONE)? as f32))
        });
        file.load("rumble", &mut profile.rumble, |value| whole_number(value, 0..=100).map(Some));
        profile
    }

    fn write(&self, entries: &mut JsonObject) {
        let deadzone = self.deadzone.map(|deadzone| json!((f64::from(deadzone) * 1000.0).round() / 1000.0));
        for (key, value) in [("deadzone", deadzone), ("rumble", self.rumble.map(Value::from))] {
            entries.extend(value.map(|value| (key.to_owned(), value)));
        }
        self.bindings.write_short(&LevelPad::default(), settings::section(entries, BindingSet::Pad.name()));
    }
}
