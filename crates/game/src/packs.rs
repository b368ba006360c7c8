//! Packs with their tunes and languages checked too, and the library of those that a player has.
//!
//! This serves the game's own command line, and is no part of the released API.

mod build;
mod library;
mod texts;

use std::collections::{BTreeMap, HashMap};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use gambade_content::{Fault, Pack, PackFile, PackFiles, PackPlace, Severity};
use gambade_files::{Problem, SETTINGS_LIMIT, message};
use gambade_sound::{Music, MusicError};

pub use build::{Built, build};
pub use library::{Library, Listed};
pub(crate) use texts::Texts;

/// It is told the percentage that is done, and says whether to go on.
pub type GoOn<'a> = &'a mut dyn FnMut(usize) -> bool;

/// Why a pack is refused: at least one fault, the worst first.
pub type Faults = Vec<Fault>;

/// A pack that is ready to be played.
#[derive(Debug, Clone)]
pub struct LoadedPack {
    pack: Pack,
    /// Where it was read from.
    pub place: PackPlace,
    pub(crate) texts: Texts,
    /// By the path of each tune's file.
    music: HashMap<PathBuf, Music>,
}

impl Deref for LoadedPack {
    type Target = Pack;

    fn deref(&self) -> &Pack {
        &self.pack
    }
}

impl LoadedPack {
    /// With no battle file of the player's.
    pub fn adventure() -> Self {
        Self::complete(Pack::built_in(), PackPlace::Adventure).expect("the adventure is valid")
    }

    /// The same, with the battle files of `folder` in place of any from before, and the fault of each that is left out.
    pub fn with_player_rules(&self, folder: &Path) -> (Self, Vec<Problem>) {
        let mut loaded = self.clone();
        let problems = loaded.pack.add_player_rules(folder);
        (loaded, problems)
    }

    /// Reads and checks a pack.
    pub fn open(place: &PackPlace, adventure: &Self, go_on: GoOn<'_>) -> Result<Self, Faults> {
        if *place == PackPlace::Adventure {
            return Ok(adventure.clone());
        }
        let files = PackFiles::open(place, &mut |percent| go_on(percent / 2)).map_err(fatal)?;
        Self::read(files, place.clone(), adventure, &mut |percent| go_on(50 + percent / 2))
    }

    fn read(files: PackFiles, place: PackPlace, adventure: &Pack, go_on: GoOn<'_>) -> Result<Self, Faults> {
        match Pack::read(files.clone(), adventure, go_on) {
            Ok(pack) => Self::complete(pack, place),
            // It is not known which tunes it would use, so each is looked at.
            Err(mut faults) => {
                let tunes = files.under("sound").filter(|file| file.is("ogg") || file.is("score"));
                let problems =
                    tunes.filter_map(|file| read_music(file).err()).chain(Texts::read(&files).err());
                faults.extend(problems.flat_map(fatal));
                faults.sort_by_key(|fault| fault.severity);
                Err(faults)
            }
        }
    }

    fn complete(mut pack: Pack, place: PackPlace) -> Result<Self, Faults> {
        let (mut faults, mut music) = (Vec::new(), HashMap::new());
        let tunes: BTreeMap<&PathBuf, &PackFile> = pack.tune_files().map(|file| (&file.path, file)).collect();
        for (path, file) in tunes {
            match read_music(file) {
                Ok(tune) => _ = music.insert(path.clone(), tune),
                Err(problem) => faults.extend(fatal(problem)),
            }
        }
        match Texts::read(&pack.files) {
            Ok(texts) if faults.is_empty() => {
                pack.faults.extend(texts.faults(&pack.message_ids));
                pack.faults.sort_by_key(|fault| fault.severity);
                Ok(Self { pack, place, texts, music })
            }
            texts => Err([faults, texts.err().map(fatal).unwrap_or_default(), pack.faults].concat()),
        }
    }

    /// Those of its faults that are more than remarks.
    pub fn flaws(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().filter(|fault| fault.severity != Severity::Remark)
    }

    /// Refuses it for any flaw, as one that is sent or installed must be whole.
    pub fn flawless(self) -> Result<Self, Faults> {
        if self.flaws().next().is_none() { Ok(self) } else { Err(self.pack.faults) }
    }

    /// A remark, if it has the id of a pack that is in the binary.
    pub fn borrowed_id(&self) -> Option<Fault> {
        let id = &self.heading.id;
        let is_taken = PackPlace::built_in().any(|place| Listed::read(place, "").id() == Some(id));
        let path = &self.files.named("pack.json").ok()?.path;
        is_taken.then(|| {
            fault(Severity::Remark, Problem::in_field(path, "id", message!("pack-id-built-in", id = id)))
        })
    }

    /// `file` is one of its tunes.
    pub(crate) fn music(&self, file: &PackFile) -> Music {
        self.music[&file.path].clone()
    }
}

fn refuse_the_adventures_id(pack: &Pack, adventure: &Pack, path: &Path) -> Result<(), Faults> {
    match &pack.heading.id {
        id if *id == adventure.heading.id => {
            Err(fatal(Problem::in_field(path, "id", message!("pack-id-reserved", id = id))))
        }
        _ => Ok(()),
    }
}

fn fatal(problem: Problem) -> Faults {
    vec![fault(Severity::Fatal, problem)]
}

fn fault(severity: Severity, problem: Problem) -> Fault {
    Fault { severity, problem, object: None }
}

fn read_music(file: &PackFile) -> Result<Music, Problem> {
    let music = match file.is("ogg") {
        true => Music::from_vorbis(file.bytes.clone()),
        false => Music::from_score(&file.text(SETTINGS_LIMIT)?),
    };
    let cause = |error| match error {
        MusicError::Score(reason) => message!("tune-bad-score", reason = format!("{reason:.200}")),
        MusicError::NotVorbis => message!("tune-not-vorbis"),
        MusicError::PastLimits => message!("tune-past-limits"),
        _ => message!("tune-damaged"),
    };
    music.map_err(|error| Problem::new(&file.path, cause(error)))
}
