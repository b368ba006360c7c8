//! The packs that a player has: those in the binary, and those in the user folder's `Packs/`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use gambade_content::{PackHeading, PackPlace};
use gambade_files::{Lock, Problem, message, write_atomic};

use super::{Faults, GoOn, LoadedPack, Texts, fatal};
use crate::UserFolder;
use crate::format::numbered;
use crate::services::levels::has_extension;

/// A pack of which only the heading has been read.
#[derive(Debug, Clone)]
pub struct Listed {
    /// Where it is.
    pub place: PackPlace,
    /// With those of its texts translated that are its own messages. Or else why it cannot be played.
    pub heading: Result<PackHeading, Problem>,
}

impl Listed {
    /// For a player who reads this language.
    pub fn read(place: PackPlace, language: &str) -> Self {
        let heading = PackHeading::open(&place).and_then(|(mut heading, files)| {
            let messages = Texts::read(&files)?.localizer(language);
            for text in [&mut heading.title, &mut heading.description] {
                *text = messages.get(text);
            }
            Ok(heading)
        });
        Self { place, heading }
    }

    /// `None` if it has a fault.
    pub fn id(&self) -> Option<&str> {
        self.heading.as_ref().ok().map(|heading| heading.id.as_str())
    }
}

/// The packs of one user folder.
#[derive(Debug, Clone)]
pub struct Library(pub UserFolder);

impl Library {
    /// The adventure, then the others by their titles, then those that have a fault.
    ///
    /// Of several that have one id, the newest file counts, and it counts over one in the binary.
    pub fn list(&self, language: &str) -> Vec<Listed> {
        let mut built_in = PackPlace::built_in();
        let adventure = built_in.next();
        let places =
            adventure.into_iter().chain(self.paths().into_iter().map(PackPlace::Disk)).chain(built_in);
        let (mut packs, mut ids) = (Vec::new(), HashSet::new());
        for pack in places.map(|place| Listed::read(place, language)) {
            match (pack.id().filter(|id| !ids.insert(id.to_string())), &pack.place) {
                (None, _) => packs.push(pack),
                (Some(id), PackPlace::Disk(path)) => {
                    let file = Path::new(path.file_name().unwrap_or_default());
                    let problem = Problem::in_field(file, "id", message!("pack-id-taken", id = id));
                    packs.push(Listed { heading: Err(problem), ..pack });
                }
                (Some(_), _) => {}
            }
        }
        packs[1..].sort_by(|a, b| match (&a.heading, &b.heading) {
            (Ok(a), Ok(b)) => natord::compare_ignore_case(&a.title, &b.title),
            (a, b) => a.is_err().cmp(&b.is_err()),
        });
        packs
    }

    /// The zip files and folders in `Packs/`, newest first.
    fn paths(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.0.packs()).into_iter().flatten().flatten();
        let is_shown = |name: &str| !name.starts_with('.') && name != "__MACOSX";
        let shown = entries.filter(|entry| is_shown(&entry.file_name().to_string_lossy()));
        let is_pack = |path: &PathBuf| path.is_dir() || has_extension(path, "zip");
        let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).filter(is_pack).collect();
        paths.sort_by_cached_key(|path| {
            (Reverse(path.metadata().and_then(|it| it.modified()).ok()), path.clone())
        });
        paths
    }

    /// The pack at the path `name`, or else the one that has it as its id.
    pub fn find(&self, name: &Path) -> Result<PackPlace, Problem> {
        let at_path = PackPlace::Disk(name.to_owned());
        if PackHeading::open(&at_path).is_ok() {
            return Ok(at_path);
        }
        let (packs, id) = (self.list(""), name.to_string_lossy().to_lowercase());
        match packs.iter().find(|pack| pack.id() == Some(&id)) {
            Some(pack) => Ok(pack.place.clone()),
            // Opening it will say what is wrong with it.
            None if name.exists() => Ok(at_path),
            None => Err(Problem::new(
                name,
                message!("pack-unknown").suggesting(&id, packs.iter().filter_map(Listed::id)),
            )),
        }
    }

    /// Checks a pack and copies it in, as one file. Says too whether it has taken the place of an older copy.
    ///
    /// The file is replaced in one move, so that a kill leaves the old pack or the new one.
    pub fn install(
        &self,
        from: &Path,
        adventure: &LoadedPack,
        go_on: GoOn<'_>,
    ) -> Result<(LoadedPack, bool), Faults> {
        let place = PackPlace::Disk(from.to_owned());
        let mut pack = LoadedPack::open(&place, adventure, &mut |percent| go_on(percent / 2))?.flawless()?;
        let id = pack.heading.id.clone();
        super::refuse_the_adventures_id(&pack, adventure, from)?;
        let bytes = pack.files.to_zip(&mut |percent| go_on(50 + percent / 2)).map_err(fatal)?;

        let _turn = Lock::wait_beside(&self.0.packs().join(&id));
        let id_of =
            |path: &Path| PackHeading::open(&PackPlace::Disk(path.to_owned())).ok().map(|(it, _)| it.id);
        let older: Vec<PathBuf> =
            self.paths().into_iter().filter(|path| id_of(path).as_ref() == Some(&id)).collect();
        // A link is written through, and may lead to the maker's own copy.
        let is_free = |path: &PathBuf| {
            !path.is_symlink() && !path.is_dir() && id_of(path).is_none_or(|other| other == id)
        };
        let target = numbered(&id)
            .map(|name| self.0.packs().join(name + ".zip"))
            .find(is_free)
            .expect("numbers outlast files");
        write_atomic(&target, &bytes).map_err(fatal)?;
        for path in older.iter().filter(|path| **path != target) {
            self.remove(path).map_err(fatal)?;
        }
        pack.place = PackPlace::Disk(target);
        Ok((pack, !older.is_empty()))
    }

    /// Whether a pack is one of those in `Packs/`.
    pub fn holds(&self, place: &PackPlace) -> bool {
        matches!(place, PackPlace::Disk(path) if path.parent() == Some(&self.0.packs()))
    }

    /// Deletes a zip or a link. A folder may be its maker's only copy, so it is moved to `Removed/`. Saves stay.
    pub fn remove(&self, path: &Path) -> Result<(), Problem> {
        let outcome = if path.is_dir() && !path.is_symlink() {
            let (removed, name) =
                (self.0.removed_packs(), path.file_name().unwrap_or_default().to_string_lossy());
            let free = numbered(&name).map(|name| removed.join(name)).find(|path| !path.exists());
            fs::create_dir_all(&removed).and_then(|()| fs::rename(path, free.expect("numbers outlast files")))
        } else {
            fs::remove_file(path)
        };
        outcome.map_err(|error| Problem::new(path, message!("pack-unremovable", reason = error.to_string())))
    }
}
