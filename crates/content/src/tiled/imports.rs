//! Where the tilesets, templates and images that a map names come from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytes::Bytes;
use gambade_files::settings::quote;
use gambade_files::{Budget, LEVEL_LIMIT, Problem, decode_text, message, read_bytes};
use serde_json::Value;

use super::{parse_part, references};
use crate::{PackFiles, Picture};

/// What opening a file is charged, so that a map cannot name files without end.
pub const FILE_WEIGHT: usize = 4 << 10;
/// The longest side of a tileset's image, in pixels.
const SIDE_LIMIT: u32 = 8192;

#[derive(Debug, Clone, PartialEq)]
pub enum Imports {
    /// From the disk. The map is refused if one cannot be read.
    Required,
    /// From the disk, with a stand-in for any that cannot be read.
    Optional,
    /// From nowhere: the map is part of a replay or a save, which may come from anyone.
    Forbidden,
    /// From the map's pack alone.
    Pack(Arc<PackFiles>),
}

impl Imports {
    /// Where a reference in `file` leads.
    pub fn resolve(&self, file: &Path, reference: &str) -> PathBuf {
        match self {
            Self::Pack(files) => files.resolve(file, reference),
            _ => references::resolve(file, reference),
        }
    }

    fn bytes(&self, path: &Path, budget: &mut Budget) -> Result<Bytes, Problem> {
        budget.spend(path, FILE_WEIGHT)?;
        match self {
            Self::Pack(files) => files.imported(path),
            _ => read_bytes(path, LEVEL_LIMIT).map(Bytes::from),
        }
    }

    /// The tileset or template that `map` names, and its path.
    pub fn read(
        &self,
        map: &Path,
        reference: &str,
        budget: &mut Budget,
    ) -> Result<(PathBuf, Value), Problem> {
        if matches!(self, Self::Forbidden) {
            let name = quote(&reference.into());
            return Err(Problem::in_field(map, "level", message!("replay-names-a-file", name = name)));
        }
        let path = self.resolve(map, reference);
        let text = decode_text(&path, &self.bytes(&path, budget)?)?;
        parse_part(&path, &text, budget).map(|part| (path, part))
    }

    pub fn image(&self, path: &Path, budget: &mut Budget) -> Result<Picture, Problem> {
        Picture::from_png(path, &self.bytes(path, budget)?, SIDE_LIMIT, budget)
    }

    /// Lets a failed reading pass where that is allowed, as the warning to give for it.
    pub fn excuse(&self, problem: Problem) -> Result<Problem, Problem> {
        if !matches!(self, Self::Optional) || problem.cause.id == "file-too-heavy" {
            return Err(problem);
        }
        Ok(Problem { cause: message!("level-stand-in", cause = problem.cause), ..problem })
    }
}
