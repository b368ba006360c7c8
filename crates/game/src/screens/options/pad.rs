//! The Gamepad tab's settings. They are those of the pad used last: its model's own, or the ones that pads share.

use gambade_files::Problem;
use gambade_hmi::gambade::LevelPad;
use gambade_hmi::{ConfirmButton, DeadzoneShape, InputConfig};

use crate::services::Services;
use crate::services::device_settings::Profile;
use crate::services::options::Setting;

/// A change to one of them.
#[derive(Debug, Clone, Copy)]
pub enum PadCommand {
    /// In hundredths.
    Deadzone(u32),
    /// An index in [`DeadzoneShape::NAMED`].
    Shape(u32),
    /// An index in [`ConfirmButton::NAMED`].
    Confirm(u32),
    /// In percent.
    Rumble(u32),
    HasProfile(bool),
}

pub fn profile(services: &Services) -> Option<&Profile> {
    services.settings.devices.value.profile(&services.prompts().pad()?.info().name)
}

/// The pad's model, if that has a profile.
pub fn profiled_model(services: &Services) -> Option<String> {
    profile(services).map(|profile| profile.model.clone())
}

pub fn bindings_mut(services: &mut Services) -> &mut LevelPad {
    let model = profiled_model(services);
    let settings = &mut services.settings;
    let profile = model.and_then(|model| settings.devices.value.profile_mut(&model));
    profile.map_or(&mut settings.bindings.value.pad, |profile| &mut profile.bindings)
}

pub fn deadzone(services: &Services) -> f32 {
    profile(services).and_then(|profile| profile.deadzone).unwrap_or(services.input.config().deadzone)
}

pub fn rumble(services: &Services) -> u32 {
    profile(services).and_then(|profile| profile.rumble).unwrap_or(services.options().get(Setting::Rumble))
}

impl PadCommand {
    pub fn run(self, services: &mut Services) -> Result<(), Problem> {
        let model = profiled_model(services);
        let settings = &mut services.settings;
        match (self, model) {
            (Self::Deadzone(hundredths), Some(model)) => {
                settings.change_profile(&model, |profile| profile.deadzone = Some(hundredths as f32 / 100.0))
            }
            (Self::Deadzone(hundredths), None) => settings
                .change_input(|input| input.deadzone = hundredths as f32 / 100.0, InputConfig::save_deadzone),
            (Self::Rumble(percent), Some(model)) => {
                settings.change_profile(&model, |it| it.rumble = Some(percent))
            }
            (Self::Rumble(percent), None) => settings.change_options(|it| it.set(Setting::Rumble, percent)),
            (Self::Shape(index), _) => settings.change_input(
                |input| input.deadzone_shape = DeadzoneShape::NAMED[index as usize].1,
                InputConfig::save_deadzone_shape,
            ),
            (Self::Confirm(index), _) => settings.change_input(
                |input| input.confirm = ConfirmButton::NAMED[index as usize].1,
                InputConfig::save_confirm,
            ),
            (Self::HasProfile(false), Some(model)) => {
                settings.devices.value.profiles.retain(|profile| profile.model != model);
                settings.save_profile(&model)
            }
            (Self::HasProfile(true), None) => add_profile(services),
            (Self::HasProfile(_), _) => Ok(()),
        }
    }
}

/// It starts as a copy of what pads share.
fn add_profile(services: &mut Services) -> Result<(), Problem> {
    let Some(model) = services.prompts().pad().map(|pad| pad.info().name.clone()) else { return Ok(()) };
    let (deadzone, rumble) = (Some(deadzone(services)), Some(rumble(services)));
    let bindings = services.settings.bindings.value.pad.clone();
    services.settings.devices.value.profiles.push(Profile {
        model: model.clone(),
        bindings,
        deadzone,
        rumble,
    });
    services.settings.save_profile(&model)
}
