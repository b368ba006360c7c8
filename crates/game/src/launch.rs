//! What the command line asks of a new game.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use crate::{ScreenName, UserFolder};

/// How to start.
#[non_exhaustive]
pub struct Launch {
    /// Where the player's files are.
    pub folder: UserFolder,
    /// A language for this run only.
    pub language: Option<String>,
    /// Decides the language until the player picks one.
    pub system_locale: String,
    /// The system's further preferences, in order, for when the game does not have that language.
    pub other_system_locales: Vec<String>,
    /// The first screen. Without one, the level if there is one, and else the main menu.
    pub screen: Option<ScreenName>,
    /// The pack to play, by its id or its path. Without one, the adventure.
    pub pack: Option<PathBuf>,
    /// Where Import looks for packs, such as the folder of downloads.
    pub import_folders: Vec<PathBuf>,
    /// A level's file, or its id in the pack.
    pub level: Option<PathBuf>,
    /// The battle screen's encounter.
    pub encounter: Option<String>,
    /// A recording to watch.
    pub replay: Option<gambade_content::Replay>,
    /// Where to write what happens.
    pub trace: Option<Box<dyn Write>>,
    /// A trace whose input is fed back in.
    pub script: Option<PathBuf>,
    /// Whether to listen to the machine's pads.
    pub real_pads: bool,
    /// From when the times of traces count.
    pub started: Instant,
}

impl Launch {
    /// The main menu, in English, with no trace and no pads.
    pub fn new(folder: UserFolder) -> Self {
        Self {
            folder,
            language: None,
            system_locale: String::new(),
            other_system_locales: Vec::new(),
            screen: None,
            pack: None,
            import_folders: Vec::new(),
            level: None,
            encounter: None,
            replay: None,
            trace: None,
            script: None,
            real_pads: false,
            started: Instant::now(),
        }
    }
}
