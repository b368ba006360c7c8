//! A campaign with all that it takes: its story, levels, rules, art and tunes. `docs/makers/packs.md` has the format.

mod archive;
mod chapters;
mod figures;
mod files;
mod folder;
mod gather;
mod heading;
mod levels;
mod listing;
mod reader;
mod rules;
mod scenes;
mod themes;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_core::battle::{Rules, Tactics};
use gambade_core::{Adventure, Medal, MedalTimes};
use gambade_files::{LEVEL_LIMIT, Problem};
use indexmap::IndexMap;

use crate::rulebook::Looks;
use crate::{Art, Fault, LevelFile, Replay, Rulebook, Sprite, built_in};
pub use files::{PackFile, PackFiles, PackPlace};
pub use heading::PackHeading;
pub use scenes::LastScene;

/// A pack that can be played. Its texts are the words themselves, or the ids of messages.
///
/// It holds all its files, so it plays on whatever becomes of them on the disk.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Pack {
    /// What a list of packs says of it.
    pub heading: PackHeading,
    /// Its chapters and wares. The lines of the ending close the last chapter.
    pub adventure: Adventure,
    /// Those of the chapters and of the extras, in order, then any others.
    pub levels: Vec<PackLevel>,
    /// Over the adventure's.
    pub rulebook: Rulebook,
    /// Over the adventure's.
    pub art: Arc<Art>,
    /// The adventure's, then its own. The first is the default.
    pub themes: Vec<PackTheme>,
    /// For where no theme gives one.
    pub tunes: Tunes,
    /// The map's picture.
    pub map: Option<Arc<Sprite>>,
    /// Whether that shows the way between the chapters.
    pub map_has_path: bool,
    /// The ending's picture.
    pub ending: Option<Arc<Sprite>>,
    /// How many of the last chapter's closing lines come before the ending.
    pub lines_before_ending: usize,
    /// For those who have cleared every extra.
    pub last_scene: LastScene,
    /// Each a heading and a text, shown after the ending.
    pub credits: Vec<(String, String)>,
    /// The ids of the encounters that are fought in a row, once the last chapter is cleared.
    pub boss_rush: Vec<String>,
    /// Who stands by its menu.
    pub parade: Parade,
    /// What is amiss but does not stop it from being played, the worst first.
    pub faults: Vec<Fault>,
    /// Each text that looks like the id of a message.
    pub message_ids: Vec<TextUse>,
    /// What it was read from.
    pub files: Arc<PackFiles>,
    speakers: IndexMap<String, Speaker>,
    /// With no file of the player's.
    pub(crate) own_rules: Rulebook,
}

/// A level of a pack.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PackLevel {
    /// Its path in `levels/`, less the extension. Saves and records go by it.
    pub id: String,
    /// Its name.
    pub title: String,
    /// Whether a gem is hidden in it.
    pub has_gem: bool,
    /// The times to beat.
    pub medals: Option<MedalTimes>,
    /// In place of its theme's.
    pub tune: Option<PackFile>,
    /// Its file.
    pub file: PackFile,
}

/// A backdrop, a ground and a tune. Its sprites have its id as their subject.
#[derive(Debug, Clone)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct PackTheme {
    pub id: String,
    pub name: String,
    pub tune: PackFile,
}

/// Each is a score or an Ogg file.
#[derive(Debug, Clone)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tunes {
    pub title: PackFile,
    pub battle: PackFile,
    pub boss: PackFile,
    pub ending: PackFile,
    /// Of those that have their own, by their ids.
    pub encounters: IndexMap<String, PackFile>,
}

/// The enemies on the title screen, by their ids.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Parade {
    /// They face the party.
    pub monsters: Vec<String>,
    /// It crosses the sky.
    pub flyer: Option<String>,
}

/// A text, and where it is.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TextUse {
    /// As it is written.
    pub text: String,
    /// The fault that it is, if it names no message.
    pub if_missing: Problem,
}

/// What a pack says of someone who talks, beyond what the rules do.
#[derive(Debug, Clone, Default)]
struct Speaker {
    name: Option<String>,
    figure: Option<Arc<Sprite>>,
    portrait: Option<Arc<Sprite>>,
    /// In the art, where it may have other poses.
    subject: Option<String>,
}

impl Pack {
    /// The adventure, which every other pack builds on. Its levels are left unread until they are played.
    pub fn built_in() -> Self {
        reader::read(built_in::adventure().into(), None, &mut |_| true)
            .unwrap_or_else(|faults| panic!("the adventure is valid: {}", faults[0].problem))
    }

    /// Reads and checks a pack, over the adventure. If it cannot be played, gives all its faults, the worst first.
    ///
    /// `go_on` is told the percentage that is done, and may give up.
    pub fn read(
        files: PackFiles,
        adventure: &Self,
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Result<Self, Vec<Fault>> {
        reader::read(files.into(), Some(adventure), go_on)
    }

    /// Whether it is [`Self::built_in`].
    pub fn is_the_adventure(&self) -> bool {
        self.own_rules.pack.is_none()
    }

    /// What its saves and replays go by. The adventure's go by none.
    pub fn own_id(&self) -> Option<&str> {
        self.own_rules.pack.as_deref()
    }

    /// What battles are played with.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rulebook.rules
    }

    /// What goes with those rules.
    pub fn tactics(&self) -> &Arc<Tactics> {
        &self.rulebook.tactics
    }

    /// Has the battle files of `folder` apply, in place of any from before. Gives the fault of each that is left out.
    pub fn add_player_rules(&mut self, folder: &Path) -> Vec<Problem> {
        let looks = Looks::Of { art: &self.art, themes: &self.theme_ids() };
        let (rulebook, problems) = self.own_rules.with_folder(folder, &looks);
        self.rulebook = rulebook;
        problems
    }

    /// The theme that has this id, or else the default.
    pub fn theme(&self, id: &str) -> &PackTheme {
        self.themes.iter().find(|theme| theme.id == id).unwrap_or(&self.themes[0])
    }

    fn theme_ids(&self) -> Arc<[String]> {
        self.themes.iter().map(|theme| theme.id.clone()).collect()
    }

    /// Each tune that it may play. One may come twice.
    pub fn tune_files(&self) -> impl Iterator<Item = &PackFile> {
        let Tunes { title, battle, boss, ending, encounters } = &self.tunes;
        let of_places = self
            .themes
            .iter()
            .map(|theme| &theme.tune)
            .chain(self.levels.iter().flat_map(|level| &level.tune));
        [title, battle, boss, ending].into_iter().chain(encounters.values()).chain(of_places)
    }

    /// The level that goes by `name`: its id, its path in the pack, or its path on the disk.
    pub fn level(&self, name: &Path) -> Option<&PackLevel> {
        let by_id = self.levels.iter().find(|level| Path::new(&level.id) == name);
        by_id.or_else(|| {
            let file = self.files.find(name).filter(|_| !self.is_the_adventure())?;
            self.levels.iter().find(|level| level.file.path == file.path)
        })
    }

    /// Its levels but for the extras, which gems open.
    pub fn free_levels(&self) -> impl Iterator<Item = &PackLevel> {
        self.levels.iter().filter(|level| self.adventure.extras.iter().all(|extra| extra.level != level.id))
    }

    /// Loads one of its levels, or else the file `name`, which may then have its themes.
    pub fn open_level(&self, name: &Path) -> Result<LevelFile, Problem> {
        let mut level_file = match self.level(name) {
            Some(level) => levels::parse(&level.file, &self.files)?,
            None => LevelFile::open(name)?,
        };
        self.lend_names(&mut level_file);
        Ok(level_file)
    }

    /// The run to race for a medal: `replays/ID-gold.json`, or for any other `replays/ID.json`. `None` if there is none.
    pub fn ghost(&self, level: &str, medal: Medal) -> Option<Result<Replay, Problem>> {
        let name = format!("{level}{}.json", if medal == Medal::Gold { "-gold" } else { "" });
        if self.is_the_adventure() {
            return built_in::replay(&name).map(|text| Replay::parse(Path::new(&name), text));
        }
        let file = self.files.named(&format!("replays/{name}")).ok()?;
        Some(file.text(LEVEL_LIMIT).and_then(|text| Replay::parse(&file.path, &text)))
    }

    /// Lets a level name this pack's themes and charms.
    pub fn lend_names(&self, level_file: &mut LevelFile) {
        level_file.themes = (!self.is_the_adventure()).then(|| self.theme_ids());
        level_file.charms = Some(self.tactics().charms.iter().map(|charm| charm.id.clone()).collect());
    }

    /// Each name that it gives, with the id of the message that it stands for, such as `creature-ID`.
    pub fn names(&self) -> impl Iterator<Item = (String, String)> {
        let speakers =
            self.speakers.iter().filter_map(|(id, it)| Some((format!("creature-{id}"), it.name.clone()?)));
        self.rulebook.names.iter().map(|(id, name)| (id.clone(), name.clone())).chain(speakers)
    }

    /// How a creature or another speaker looks at rest.
    pub fn figure(&self, id: &str) -> Option<&Arc<Sprite>> {
        let own = self.speakers.get(id).and_then(|speaker| speaker.figure.as_ref());
        own.or_else(|| self.art.get(self.subject(id)?, "idle"))
    }

    /// How they look in a pose, or else at rest.
    pub fn posed(&self, id: &str, pose: &str) -> Option<&Arc<Sprite>> {
        let speaker = self.speakers.get(id).filter(|speaker| speaker.figure.is_some());
        let subject = speaker.map_or(self.subject(id), |speaker| speaker.subject.as_deref());
        subject.and_then(|subject| self.art.get(subject, pose)).or_else(|| self.figure(id))
    }

    /// Their face, or else their figure.
    pub fn portrait(&self, id: &str) -> Option<&Arc<Sprite>> {
        let own = self.speakers.get(id).and_then(|speaker| speaker.portrait.as_ref());
        own.or_else(|| self.art.get("portrait", self.subject(id)?)).or_else(|| self.figure(id))
    }

    fn subject(&self, creature: &str) -> Option<&str> {
        Some(&self.rules()[self.rules().creature(creature)?].art)
    }

    /// Copies in what the levels need from outside the pack: their tilesets and templates, and any of the battle
    /// files of `player_rules`. Gives the path of each.
    pub fn gather(files: &mut PackFiles, adventure: &Self, player_rules: &Path) -> Vec<PathBuf> {
        gather::gather(files, adventure, player_rules)
    }
}
