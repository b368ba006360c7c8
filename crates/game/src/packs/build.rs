//! Makes one file of a pack's folder.

use std::path::{Path, PathBuf};

use gambade_content::{Pack, PackFiles, PackPlace};
use gambade_files::{Problem, message, write_atomic};

use super::{Faults, GoOn, LoadedPack, fatal};
use crate::UserFolder;

/// A pack that has been written.
pub struct Built {
    /// As it is in the file.
    pub pack: LoadedPack,
    /// The files that were copied in from outside its folder.
    pub gathered: Vec<PathBuf>,
    /// In bytes.
    pub size: usize,
}

/// Nothing is written unless the pack is whole.
pub fn build(
    folder: &Path,
    zip: &Path,
    user: &UserFolder,
    adventure: &LoadedPack,
    go_on: GoOn<'_>,
) -> Result<Built, Faults> {
    // Any other name could be that of one of the maker's own files, or be packed into the next build.
    if !zip.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) {
        return Err(fatal(Problem::new(zip, message!("pack-not-named-zip"))));
    }
    let place = PackPlace::Disk(folder.to_owned());
    let mut files = PackFiles::open(&place, &mut |percent| go_on(percent / 4)).map_err(fatal)?;
    let gathered = Pack::gather(&mut files, adventure, &user.rules());
    let pack =
        LoadedPack::read(files, place, adventure, &mut |percent| go_on(25 + percent / 4))?.flawless()?;
    super::refuse_the_adventures_id(&pack, adventure, folder)?;
    let bytes = pack.files.to_zip(&mut |percent| go_on(50 + percent / 2)).map_err(fatal)?;
    write_atomic(zip, &bytes).map_err(fatal)?;
    Ok(Built { pack, gathered, size: bytes.len() })
}
