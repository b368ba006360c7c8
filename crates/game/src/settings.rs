//! The three settings files: their values, reading them again when they change, and saving them.

use std::fs;
use std::path::{Path, PathBuf};

use gambade_files::settings::Document;
use gambade_files::{Problem, SETTINGS_LIMIT, read_text};
use gambade_hmi::InputConfig;
use gambade_hmi::gambade::{KeyBindings, Section};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::UserFolder;
use crate::mailbox::{Letter, Post};
use crate::options::Options;

type Loaded<T> = Result<(T, Vec<Problem>), Problem>;

/// The last good value of one file.
pub struct Stored<T> {
    pub value: T,
    path: PathBuf,
    load: fn(Document) -> Loaded<T>,
    /// What the file held when it was last looked at.
    seen: Option<Result<String, Problem>>,
    warned: Vec<Problem>,
    /// The file cannot be understood, so a save must write the whole value.
    is_broken: bool,
}

impl<T: Default> Stored<T> {
    fn new(path: PathBuf, load: fn(Document) -> Loaded<T>) -> Self {
        Self { value: T::default(), path, load, seen: None, warned: Vec::new(), is_broken: false }
    }

    /// Takes the file's values if it has changed. Returns the problems that were not there before.
    fn refresh(&mut self) -> Vec<Problem> {
        let text = read_text(&self.path, SETTINGS_LIMIT)
            .or_else(|problem| if problem.is_absent() { Ok("{}".into()) } else { Err(problem) });
        if self.seen.replace(text.clone()).as_ref() == Some(&text) {
            return Vec::new();
        }
        let loaded = text.and_then(|text| Document::parse(&self.path, &text)).and_then(self.load);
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
    pub bindings: Stored<KeyBindings>,
    pub options: Stored<Options>,
    pub input: Stored<InputConfig>,
}

impl Settings {
    /// The defaults, until [`Self::refresh`].
    pub fn new(folder: &UserFolder) -> Self {
        Self {
            bindings: Stored::new(folder.bindings(), |file| Ok(KeyBindings::from_document(file))),
            options: Stored::new(folder.options(), |file| Options::default().overlaid(file)),
            input: Stored::new(folder.input(), |file| {
                let shipped = Document::parse(Path::new(""), include_str!("../Settings/input.json"))?;
                InputConfig::default().overlaid(shipped)?.0.overlaid(file)
            }),
        }
    }

    /// Reads again each file that has changed, and returns what is newly wrong.
    pub fn refresh(&mut self) -> Vec<Problem> {
        [self.bindings.refresh(), self.options.refresh(), self.input.refresh()].concat()
    }

    pub fn save_bindings(&self, section: Section) -> Result<(), Problem> {
        let all = [Section::Game, Section::Editor, Section::Gamepad];
        let mut sections = all.into_iter().filter(|other| *other == section || self.bindings.is_broken);
        sections.try_for_each(|section| self.bindings.value.save(section, &self.bindings.path))
    }

    /// The change holds for this run even if it cannot be saved.
    pub fn change_options(&mut self, change: impl FnOnce(&mut Options)) -> Result<(), Problem> {
        let before = if self.options.is_broken { Options::default() } else { self.options.value.clone() };
        change(&mut self.options.value);
        self.options.value.save_changes(&before, &self.options.path)
    }

    pub fn set_deadzone(&mut self, deadzone: f32) -> Result<(), Problem> {
        self.input.value.deadzone = deadzone;
        self.input.value.save_deadzone(&self.input.path)
    }
}

/// Posts a letter when a settings or language file changes, for as long as the watcher is kept.
pub fn watch(folder: &UserFolder, post: Post) -> notify::Result<RecommendedWatcher> {
    fs::create_dir_all(&folder.0)?;
    let root = fs::canonicalize(&folder.0)?;
    let watched = [root.join("Settings"), root.join("locales")];
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let matters = |path: &PathBuf| watched.iter().any(|folder| path.starts_with(folder));
        // Our own reading is an event too.
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
            post.send(Letter::FilesChanged);
        }
    })?;
    watcher.watch(&root, RecursiveMode::Recursive)?;
    Ok(watcher)
}
