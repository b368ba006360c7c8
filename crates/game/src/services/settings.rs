//! The settings files: their values, reading them again when they change, and saving them.

use std::path::{Path, PathBuf};

use gambade_files::settings::Document;
use gambade_files::{Problem, SETTINGS_LIMIT, read_text};
use gambade_hmi::InputConfig;
use gambade_hmi::gambade::{AllBindings, BindingSet};
use gambade_hmi::mapping::Mappings;

use super::device_settings::{DeviceSettings, Profile};
use super::options::Options;
use crate::UserFolder;

type Loaded<T> = Result<(T, Vec<Problem>), Problem>;
/// Takes a file's path and its text, which is `None` if there is no such file.
type Load<T> = fn(&Path, Option<&str>) -> Loaded<T>;

fn document(path: &Path, text: Option<&str>) -> Result<Document, Problem> {
    Document::parse(path, text.unwrap_or("{}"))
}

/// The last good value of one file.
pub struct Stored<T> {
    pub value: T,
    path: PathBuf,
    load: Load<T>,
    /// What the file held when it was last looked at.
    seen: Option<Result<Option<String>, Problem>>,
    warned: Vec<Problem>,
    /// The file cannot be understood, so a save must write the whole value.
    is_broken: bool,
}

impl<T: Default> Stored<T> {
    fn new(path: PathBuf, load: Load<T>) -> Self {
        Self { value: T::default(), path, load, seen: None, warned: Vec::new(), is_broken: false }
    }

    /// Takes the file's values if it has changed. Returns the problems that were not there before.
    fn refresh(&mut self) -> Vec<Problem> {
        let text = read_text(&self.path, SETTINGS_LIMIT)
            .map(Some)
            .or_else(|problem| if problem.is_absent() { Ok(None) } else { Err(problem) });
        if self.seen.replace(text.clone()).as_ref() == Some(&text) {
            return Vec::new();
        }
        let loaded = text.and_then(|text| (self.load)(&self.path, text.as_deref()));
        self.is_broken = loaded.is_err();
        let problems = match loaded {
            Ok((value, warnings)) => {
                self.value = value;
                warnings
            }
            Err(problem) => vec![problem],
        };
        // A file of nonsense could otherwise give tens of thousands.
        let before = std::mem::replace(&mut self.warned, problems.into_iter().take(100).collect());
        self.warned.iter().filter(|problem| !before.contains(problem)).cloned().collect()
    }
}

pub struct Settings {
    pub bindings: Stored<AllBindings>,
    pub options: Stored<Options>,
    pub input: Stored<InputConfig>,
    pub devices: Stored<DeviceSettings>,
    pub mappings: Stored<Mappings>,
}

impl Settings {
    /// The defaults, until [`Self::refresh`].
    pub fn new(folder: &UserFolder) -> Self {
        Self {
            bindings: Stored::new(folder.bindings(), |path, text| {
                document(path, text).map(AllBindings::from_document)
            }),
            options: Stored::new(folder.options(), |path, text| {
                Options::default().overlaid(document(path, text)?)
            }),
            input: Stored::new(folder.input(), |path, text| {
                let shipped =
                    Document::parse(Path::new(""), include_str!(concat!(env!("SETTINGS"), "/input.json")))?;
                InputConfig::default().overlaid(shipped)?.0.overlaid(document(path, text)?)
            }),
            devices: Stored::new(folder.devices(), |path, text| DeviceSettings::read(document(path, text)?)),
            mappings: Stored::new(folder.mappings(), |path, text| {
                Ok(Mappings::read(path, text.unwrap_or_default()))
            }),
        }
    }

    /// Reads again each file that has changed, and returns what is newly wrong.
    pub fn refresh(&mut self) -> Vec<Problem> {
        [
            self.bindings.refresh(),
            self.options.refresh(),
            self.input.refresh(),
            self.devices.refresh(),
            self.mappings.refresh(),
        ]
        .concat()
    }

    pub fn save_bindings(&self, set: BindingSet) -> Result<(), Problem> {
        let mut sets = BindingSet::ALL.into_iter().filter(|other| *other == set || self.bindings.is_broken);
        sets.try_for_each(|set| self.bindings.value.save(set, &self.bindings.path))
    }

    /// `input.json`, with the deadzones of the pads' profiles.
    pub fn input_config(&self) -> InputConfig {
        let mut config = self.input.value.clone();
        let own = |profile: &Profile| Some((profile.model.clone(), profile.deadzone?));
        config.model_deadzones = self.devices.value.profiles.iter().filter_map(own).collect();
        config
    }

    /// The change holds for this run even if it cannot be saved.
    pub fn change_options(&mut self, change: impl FnOnce(&mut Options)) -> Result<(), Problem> {
        let before = if self.options.is_broken { Options::default() } else { self.options.value.clone() };
        change(&mut self.options.value);
        self.options.value.save_changes(&before, &self.options.path)
    }

    pub fn change_input(
        &mut self,
        change: impl FnOnce(&mut InputConfig),
        save: fn(&InputConfig, &Path) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        change(&mut self.input.value);
        save(&self.input.value, &self.input.path)
    }

    pub fn change_profile(&mut self, model: &str, change: impl FnOnce(&mut Profile)) -> Result<(), Problem> {
        if let Some(profile) = self.devices.value.profile_mut(model) {
            change(profile);
        }
        self.save_profile(model)
    }

    pub fn save_profile(&self, model: &str) -> Result<(), Problem> {
        self.save_devices_if_broken()?;
        self.devices.value.save_profile(model, &self.devices.path)
    }

    pub fn save_seats(&self) -> Result<(), Problem> {
        self.save_devices_if_broken()?;
        self.devices.value.save_seats(&self.devices.path)
    }

    fn save_devices_if_broken(&self) -> Result<(), Problem> {
        let Stored { value, path, is_broken: true, .. } = &self.devices else { return Ok(()) };
        value.profiles.iter().try_for_each(|profile| value.save_profile(&profile.model, path))?;
        value.save_seats(path)
    }
}
