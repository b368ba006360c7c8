//! Gambade's own actions, their file `keybindings.json`, and what they mean to the rules.

mod act;
mod all_bindings;
pub mod contexts;
mod entries;
mod level_bindings;
mod player_input;
mod preset;

use std::path::Path;
use std::sync::LazyLock;

use gambade_files::Problem;
use gambade_files::settings::{self, Document};
use serde_json::{Value, json};

pub use crate::Opposites;
use crate::{Bindings, Chord, Controls, Key, PadControl, actions};
pub use act::Act;
pub use all_bindings::{AllBindings, BindingSet};
pub use entries::{KeyEntry, PadEntry};
pub use level_bindings::{LevelAction, LevelControl, LevelKeys, LevelPad};
pub use player_input::{player_input, to_player_input};
pub use preset::Preset;

actions! {
    /// What a player can ask for in a level.
    pub enum GameAction {
        Left = "gauche",
        Right = "droite",
        Up = "haut",
        Down = "bas",
        Jump = "sauter",
        Dash = "dash",
        Interact = "interagir",
    }
}

actions! {
    /// What a level maker can ask for with a shortcut.
    pub enum EditorAction {
        Save = "sauvegarder",
        Undo = "annuler",
        Redo = "refaire",
        Copy = "copier",
        Paste = "coller",
        QuickTest = "testRapide",
        Grid = "grille",
        Help = "aide",
        Rename = "renommer",
        New = "nouveau",
        Open = "ouvrir",
        SaveAs = "sauvegarderSous",
        Resize = "redimensionner",
        Cut = "couper",
        Delete = "supprimer",
        FlipAcross = "miroirHorizontal",
        FlipDown = "miroirVertical",
        Brush = "pinceau",
        Eraser = "gomme",
        Rectangle = "rectangle",
        Fill = "remplir",
        Picker = "pipette",
        Select = "selection",
        Layer = "calque",
        TestHere = "testIci",
        Solve = "resoudre",
        ZoomIn = "zoomAvant",
        ZoomOut = "zoomArriere",
        PanLeft = "vueGauche",
        PanRight = "vueDroite",
        PanUp = "vueHaut",
        PanDown = "vueBas",
    }
}

/// Keys and mouse buttons in a level.
pub type GameKeyBindings = Bindings<GameAction, Key>;
/// Shortcuts in the editor.
pub type EditorKeyBindings = Bindings<EditorAction, Chord>;
/// Pads in a level.
pub type GamepadBindings = Bindings<GameAction, PadControl>;

/// One of the three sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Section {
    Game,
    Editor,
    Gamepad,
}

impl Section {
    /// Its key in the file.
    pub fn name(self) -> &'static str {
        ["jeu", "editeur", "manette"][self as usize]
    }
}

/// The three independent sets. The default is the shipped `Settings/keybindings.json`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct KeyBindings {
    pub game: GameKeyBindings,
    pub editor: EditorKeyBindings,
    pub gamepad: GamepadBindings,
}

static SHIPPED: LazyLock<KeyBindings> = LazyLock::new(|| {
    let read = || {
        let file =
            Document::parse(Path::new(""), include_str!(concat!(env!("SETTINGS"), "/keybindings.json")))
                .ok()?;
        Some(KeyBindings {
            game: Bindings::read_whole(&file, Section::Game.name())?,
            editor: Bindings::read_whole(&file, Section::Editor.name())?,
            gamepad: Bindings::read_whole(&file, Section::Gamepad.name())?,
        })
    };
    read().expect("the shipped bindings are complete")
});

impl Default for KeyBindings {
    fn default() -> Self {
        SHIPPED.clone()
    }
}

impl KeyBindings {
    /// The bindings that a file results in, and a warning for each entry that could not be used.
    pub fn from_document(mut file: Document) -> (Self, Vec<Problem>) {
        file.expect_only("", &[Section::Game, Section::Editor, Section::Gamepad].map(Section::name));
        let bindings = Self {
            game: SHIPPED.game.overlaid(&mut file, Section::Game.name()),
            editor: SHIPPED.editor.overlaid(&mut file, Section::Editor.name()),
            gamepad: SHIPPED.gamepad.overlaid(&mut file, Section::Gamepad.name()),
        };
        (bindings, file.into_warnings())
    }

    /// Reads the file again, and changes only one section of it.
    pub fn save(&self, section: Section, path: &Path) -> Result<(), Problem> {
        settings::update(path, None, |root| {
            let entries = settings::section(root, section.name());
            match section {
                Section::Game => self.game.write(&SHIPPED.game, entries),
                Section::Editor => self.editor.write(&SHIPPED.editor, entries),
                Section::Gamepad => self.gamepad.write(&SHIPPED.gamepad, entries),
            }
        })
    }

    /// Puts one set back to its defaults.
    pub fn reset(&mut self, section: Section) {
        match section {
            Section::Game => self.game = SHIPPED.game.clone(),
            Section::Editor => self.editor = SHIPPED.editor.clone(),
            Section::Gamepad => self.gamepad = SHIPPED.gamepad.clone(),
        }
    }

    /// Every entry as a list, and the editor's as full chords.
    pub fn to_full_json(&self) -> Value {
        json!({
            Section::Game.name(): self.game.to_full_json(),
            Section::Editor.name(): self.editor.to_full_json(),
            Section::Gamepad.name(): self.gamepad.to_full_json(),
        })
    }

    /// The controls of a lone player.
    pub fn controls(&self) -> Controls<'_, GameAction> {
        Controls::new(&self.game, &self.gamepad)
    }
}
