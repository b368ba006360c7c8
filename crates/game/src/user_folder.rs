//! Where the player's files are. The game writes nowhere else unasked.

use std::path::PathBuf;

/// The folder that holds `Settings/`, `Levels/`, `Saves/`, `Replays/`, `Rules/`, `Packs/` and `locales/`.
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

    /// Of the pack that has this id, or with none of the adventure.
    pub(crate) fn saves_of(&self, pack: Option<&str>) -> PathBuf {
        pack.map_or(self.saves(), |id| self.saves().join("Packs").join(id))
    }

    /// Of the pack that has this id, or with none of the adventure and of loose levels.
    pub(crate) fn replays_of(&self, pack: Option<&str>) -> PathBuf {
        pack.map_or(self.0.join("Replays"), |id| self.0.join("Replays/Packs").join(id))
    }

    pub(crate) fn exports(&self) -> PathBuf {
        self.0.join("Exports")
    }

    pub(crate) fn packs(&self) -> PathBuf {
        self.0.join("Packs")
    }

    pub(crate) fn removed_packs(&self) -> PathBuf {
        self.0.join("Removed")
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
