//! All that `keybindings.json` holds.

use std::path::Path;

use gambade_files::Problem;
use gambade_files::settings::{self, Document};
use serde_json::{Value, json};

use super::{EditorKeyBindings, KeyBindings, LevelAction, LevelControl, LevelKeys, LevelPad, Section};
use crate::Bindings;

/// One section of the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BindingSet {
    Keys,
    /// Those of one of two players on the keyboard. The left side is 0.
    Half(usize),
    Editor,
    Pad,
}

impl BindingSet {
    /// In the order of the file.
    pub const ALL: [Self; 5] = [Self::Keys, Self::Editor, Self::Pad, Self::Half(0), Self::Half(1)];

    /// Its key in the file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => Section::Game.name(),
            Self::Half(side) => ["jeuGauche", "jeuDroite"][side],
            Self::Editor => Section::Editor.name(),
            Self::Pad => Section::Gamepad.name(),
        }
    }
}

/// Every set of bindings. [`KeyBindings`] is the part of it that the first release had.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct AllBindings {
    pub keys: LevelKeys,
    /// For two players on one keyboard, the left side first.
    pub halves: [LevelKeys; 2],
    pub editor: EditorKeyBindings,
    pub pad: LevelPad,
}

impl Default for AllBindings {
    fn default() -> Self {
        let editor = KeyBindings::default().editor;
        Self { keys: LevelKeys::default(), halves: LevelKeys::halves(), editor, pad: LevelPad::default() }
    }
}

impl AllBindings {
    /// The bindings that a file results in, and a warning for each entry that could not be used.
    pub fn from_document(mut file: Document) -> (Self, Vec<Problem>) {
        file.expect_only("", &BindingSet::ALL.map(BindingSet::name));
        let defaults = Self::default();
        let keys = |file: &mut Document, defaults: &LevelKeys, set: BindingSet| {
            let mut keys = defaults.loaded(file, set.name());
            keys.part_modifiers();
            keys
        };
        let bindings = Self {
            keys: keys(&mut file, &defaults.keys, BindingSet::Keys),
            editor: defaults.editor.overlaid(&mut file, BindingSet::Editor.name()),
            pad: defaults.pad.loaded(&mut file, BindingSet::Pad.name()),
            halves: [0, 1].map(|side| keys(&mut file, &defaults.halves[side], BindingSet::Half(side))),
        };
        (bindings, file.into_warnings())
    }

    /// Reads the file again, and changes only one section of it.
    pub fn save(&self, set: BindingSet, path: &Path) -> Result<(), Problem> {
        let defaults = Self::default();
        settings::update(path, None, |root| {
            let entries = settings::section(root, set.name());
            match set {
                BindingSet::Keys => self.keys.write_short(&defaults.keys, entries),
                BindingSet::Editor => self.editor.write(&defaults.editor, entries),
                BindingSet::Pad => self.pad.write_short(&defaults.pad, entries),
                BindingSet::Half(side) if self.halves[side] == defaults.halves[side] => {
                    root.shift_remove(set.name());
                }
                BindingSet::Half(side) => self.halves[side].write_short(&defaults.halves[side], entries),
            }
        })
    }

    /// Puts one set back to its defaults.
    pub fn reset(&mut self, set: BindingSet) {
        let defaults = Self::default();
        match set {
            BindingSet::Keys => self.keys = defaults.keys,
            BindingSet::Half(side) => self.halves[side] = defaults.halves[side].clone(),
            BindingSet::Editor => self.editor = defaults.editor,
            BindingSet::Pad => self.pad = defaults.pad,
        }
    }

    /// Every entry as a list, and the editor's as full chords. What the first release lacked is there only if it
    /// is not the default.
    pub fn to_full_json(&self) -> Value {
        let defaults = Self::default();
        let mut json = json!({
            BindingSet::Keys.name(): full_section(&self.keys, &defaults.keys),
            BindingSet::Editor.name(): self.editor.to_full_json(),
            BindingSet::Pad.name(): full_section(&self.pad, &defaults.pad),
        });
        for side in (0..2).filter(|&side| self.halves[side] != defaults.halves[side]) {
            json[BindingSet::Half(side).name()] = self.halves[side].to_full_json();
        }
        json
    }
}

fn full_section<C: LevelControl>(
    bindings: &Bindings<LevelAction, C>,
    defaults: &Bindings<LevelAction, C>,
) -> Value {
    let mut json = bindings.to_full_json();
    if let Value::Object(section) = &mut json {
        bindings.leave_out_later_defaults(defaults, section);
    }
    json
}
