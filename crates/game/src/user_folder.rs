//! Where the player's files are. The game writes nowhere else unasked.

use std::path::PathBuf;

/// The folder that holds `Settings/`, `Levels/`, `Saves/`, `Replays/`, `Rules/` and `locales/`.
#[derive(Debug, Clone)]
pub struct UserFolder(pub PathBuf);

impl UserFolder {
    pub(crate) fn bindings(&self) -> PathBuf {
        self.0.join("Settings/keybindings.json")
    }

    pub(crate) fn options(&self) -> PathBuf {
        self.0.join("Settings/options.json")
    }

    pub(crate) fn input(&self) -> PathBuf {
        self.0.join("Settings/input.json")
    }

    pub(crate) fn devices(&self) -> PathBuf {
        self.0.join("Settings/devices.json")
    }

    pub(crate) fn window(&self) -> PathBuf {
        self.0.join("Settings/window.json")
    }

    pub(crate) fn mappings(&self) -> PathBuf {
        self.0.join("gamecontrollerdb.txt")
    }

    /// Where the player's own battle rules are.
    pub fn rules(&self) -> PathBuf {
        self.0.join("Rules")
    }

    pub(crate) fn levels(&self) -> PathBuf {
        self.0.join("Levels")
    }

    pub(crate) fn saves(&self) -> PathBuf {
        self.0.join("Saves")
    }

    pub(crate) fn replays(&self) -> PathBuf {
        self.0.join("Replays")
    }

    /// A canonical path, counted from this folder if it is inside.
    pub(crate) fn shortened(&self, path: PathBuf) -> PathBuf {
        let inside =
            self.0.canonicalize().ok().and_then(|root| Some(path.strip_prefix(root).ok()?.to_owned()));
        inside.unwrap_or(path)
    }

    pub(crate) fn recent_levels(&self) -> PathBuf {
        self.saves().join("recent-levels.json")
    }

    pub(crate) fn locales(&self) -> PathBuf {
        self.0.join("locales")
    }
}
