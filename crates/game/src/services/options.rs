//! The player's options, and their file `options.json`.

use std::path::Path;
use std::sync::LazyLock;

use gambade_core::Assists;
use gambade_core::battle::{BattleOptions, Difficulty, Timing};
use gambade_files::settings::{self, Document, boolean, choice, quote, whole_number};
use gambade_files::{Message, Problem, message};
use gambade_hmi::Opposites;
use gambade_hmi::gambade::Act;
use gambade_render::Comfort;
use serde_json::Value;

use crate::Tab;

const VERSION: u32 = 1;

/// The values that an option can take. Each is held as a number.
#[derive(Debug, Clone, Copy)]
pub enum Scale {
    /// 0 or 1.
    Switch,
    /// A file may hold any number from the first to the last. The menu stops at these.
    Numbers(&'static [u32]),
    /// A word's index.
    Words(&'static [&'static str]),
}

macro_rules! settings {
    ($($variant:ident: $key:literal, $id:literal, $tab:ident, $scale:expr;)+) => {
        /// One option.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Setting { $($variant),+ }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// In the file.
            fn key(self) -> &'static str { [$($key),+][self as usize] }

            /// In a control's id and in messages.
            pub fn id(self) -> &'static str { [$($id),+][self as usize] }

            pub fn tab(self) -> Tab { [$(Tab::$tab),+][self as usize] }

            pub fn scale(self) -> Scale { [$($scale),+][self as usize] }
        }
    };
}

const TENTHS: Scale = Scale::Numbers(&[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);

// Each has its key in the file, its id, its tab and its scale. A tab shows its options in this order.
settings! {
    VSync: "vsync", "vsync", General, Scale::Switch;
    FrameCap: "frameCap", "frame-cap", General, Scale::Numbers(&[20, 30, 60, 120, 144, 240, 360]);
    FullScreen: "fullScreen", "full-screen", General, Scale::Switch;
    LargeText: "largeText", "large-text", General, Scale::Switch;
    Shake: "screenShake", "shake", General, Scale::Switch;
    Flashes: "flashes", "flashes", General, Scale::Switch;
    Timer: "timer", "timer", General, Scale::Switch;
    Rumble: "rumble", "rumble", Gamepad, TENTHS;
    OwnHeroes: "ownHeroes", "own-heroes", Gamepad, Scale::Switch;
    Opposites: "opposites", "opposites", Controls, Scale::Words(&["neutral", "newest"]);
    PressOverlay: "pressOverlay", "press-overlay", Controls, Scale::Switch;
    ToggleRun: "toggleRun", "toggle-run", Controls, Scale::Switch;
    ToggleAim: "toggleAim", "toggle-aim", Controls, Scale::Switch;
    ToggleJump: "toggleJump", "toggle-jump", Controls, Scale::Switch;
    WiderWindows: "widerWindows", "wider-windows", Assists, Scale::Numbers(&[0, 2, 4, 6, 8, 10]);
    GameSpeed: "gameSpeed", "game-speed", Assists, Scale::Numbers(&[50, 60, 70, 80, 90, 100]);
    FullJumps: "fullJumps", "full-jumps", Assists, Scale::Switch;
    ExtraDashes: "extraDashes", "extra-dashes", Assists, Scale::Numbers(&[0, 1, 2, 3]);
    NoHazards: "noHazards", "no-hazards", Assists, Scale::Switch;
    BattleSpeed: "battleSpeed", "battle-speed", Assists, Scale::Words(&["normal", "double", "instant"]);
    Difficulty: "difficulty", "difficulty", Assists, Scale::Words(&["story", "standard", "hard"]);
    Timing: "timedPresses", "timing", Assists, Scale::Words(&["off", "pressed", "automatic"]);
    Music: "musicVolume", "music", Comfort, TENTHS;
    Effects: "effectsVolume", "effects", Comfort, TENTHS;
    Mono: "mono", "mono", Comfort, Scale::Switch;
    MuteInBackground: "muteInBackground", "mute-in-background", Comfort, Scale::Switch;
}

impl Scale {
    pub fn stops(self) -> Vec<u32> {
        match self {
            Self::Switch => vec![0, 1],
            Self::Numbers(stops) => stops.to_vec(),
            Self::Words(words) => (0..words.len() as u32).collect(),
        }
    }

    fn read(self, value: &Value) -> Result<u32, Message> {
        match self {
            Self::Switch => boolean(value).map(u32::from),
            Self::Numbers(stops) => whole_number(value, stops[0]..=stops[stops.len() - 1]),
            Self::Words(words) => choice(value, &words.iter().copied().zip(0..).collect::<Vec<_>>()),
        }
    }

    fn write(self, value: u32) -> Value {
        match self {
            Self::Switch => (value != 0).into(),
            Self::Numbers(_) => value.into(),
            Self::Words(words) => words[value as usize].into(),
        }
    }
}

/// The default is the shipped `Settings/options.json`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Options {
    values: [u32; Setting::ALL.len()],
    /// `None` until the player picks one.
    pub language: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        static SHIPPED: LazyLock<Options> = LazyLock::new(|| {
            let blank = Options { values: [0; Setting::ALL.len()], language: None };
            let file =
                Document::parse(Path::new(""), include_str!(concat!(env!("SETTINGS"), "/options.json")));
            file.and_then(|file| blank.overlaid(file)).expect("the shipped options are valid").0
        });
        SHIPPED.clone()
    }
}

impl Options {
    /// These options, changed by each good entry of the file, and a warning for each other entry.
    pub fn overlaid(mut self, file: Document) -> Result<(Self, Vec<Problem>), Problem> {
        let mut file = file.up_to_version(VERSION)?;
        let known: Vec<&str> =
            Setting::ALL.iter().map(|setting| setting.key()).chain(["language", "version"]).collect();
        file.expect_only("", &known);
        for (setting, value) in Setting::ALL.iter().zip(&mut self.values) {
            file.load(setting.key(), value, |value| setting.scale().read(value));
        }
        file.load("language", &mut self.language, |value| match value {
            Value::String(tag) => Ok(Some(tag.trim().to_owned()).filter(|tag| !tag.is_empty())),
            Value::Null => Ok(None),
            _ => Err(message!("language-unknown", tag = quote(value))),
        });
        Ok((self, file.into_warnings()))
    }

    /// Writes the options that differ from `before`, and leaves the rest of the file as it is.
    pub fn save_changes(&self, before: &Self, path: &Path) -> Result<(), Problem> {
        settings::update(path, Some(VERSION), |root| {
            for &setting in Setting::ALL.iter().filter(|setting| self.get(**setting) != before.get(**setting))
            {
                root.insert(setting.key().into(), setting.scale().write(self.get(setting)));
            }
            if self.language != before.language {
                root.insert("language".into(), self.language.clone().into());
            }
        })
    }

    pub fn get(&self, setting: Setting) -> u32 {
        self.values[setting as usize]
    }

    pub fn set(&mut self, setting: Setting, value: u32) {
        self.values[setting as usize] = value;
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub fn opposites(&self) -> Opposites {
        if self.is_on(Setting::Opposites) { Opposites::Newest } else { Opposites::Neutral }
    }

    /// The actions that a press switches on or off.
    pub fn toggles(&self) -> Vec<Act> {
        let all = [
            (Setting::ToggleRun, Act::Run),
            (Setting::ToggleAim, Act::Aim),
            (Setting::ToggleJump, Act::Jump),
        ];
        all.into_iter().filter(|(setting, _)| self.is_on(*setting)).map(|(_, action)| action).collect()
    }

    pub fn comfort(&self) -> Comfort {
        Comfort { shake: self.is_on(Setting::Shake), flashes: self.is_on(Setting::Flashes) }
    }

    /// `None` for instant.
    pub fn battle_speed(&self) -> Option<u32> {
        [1, 2].get(self.get(Setting::BattleSpeed) as usize).copied()
    }

    /// An instant battle has no moment to press in.
    pub fn battle(&self) -> BattleOptions {
        let timing = match Timing::NAMED[self.get(Setting::Timing) as usize].1 {
            Timing::Pressed if self.battle_speed().is_none() => Timing::Off,
            timing => timing,
        };
        BattleOptions::new(Difficulty::NAMED[self.get(Setting::Difficulty) as usize].1, timing)
    }

    pub fn assists(&self) -> Assists {
        Assists {
            extra_window_steps: self.get(Setting::WiderWindows) as u8,
            full_jumps: self.is_on(Setting::FullJumps),
            extra_dashes: self.get(Setting::ExtraDashes) as u8,
            no_hazards: self.is_on(Setting::NoHazards),
        }
    }
}

#[cfg(test)]
mod tests {
    use gambade_files::Place;

    use super::*;

    #[test]
    fn the_shipped_file_gives_every_option_and_no_warning() {
        let file =
            Document::parse(Path::new(""), include_str!(concat!(env!("SETTINGS"), "/options.json"))).unwrap();
        assert!(Setting::ALL.iter().all(|setting| file.get(setting.key()).is_some()));
        assert_eq!(Options::default().overlaid(file).unwrap().1, []);
    }

    #[test]
    fn each_entry_stands_or_falls_alone() {
        let text =
            r#"{"vsync": "False", "gameSpeed": 20, "opposites": " Newest", "language": 3, "vsinc": true}"#;
        let (options, warnings) =
            Options::default().overlaid(Document::parse(Path::new(""), text).unwrap()).unwrap();
        assert_eq!(
            [Setting::VSync, Setting::GameSpeed, Setting::Opposites].map(|setting| options.get(setting)),
            [0, 100, 1]
        );
        let places: Vec<Place> = warnings.into_iter().map(|warning| warning.place).collect();
        assert_eq!(places, ["vsinc", "gameSpeed", "language"].map(|field| Place::Field(field.into())));
    }
}
