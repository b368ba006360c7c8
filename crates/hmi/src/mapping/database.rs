//! A list of mappings: reading one, finding a pad's in it, and changing its file.

use std::path::Path;
use std::sync::LazyLock;

use gambade_files::{Lock, Place, Problem, SETTINGS_LIMIT, message, read_text, write_atomic};

use super::{Element, Guid, Mapping};

/// The community's list, then the lines of the variable that Steam and other launchers set.
static KNOWN: LazyLock<Mappings> = LazyLock::new(|| {
    const VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
    let (mut known, _) = Mappings::read(Path::new(""), include_str!("../../mappings/gamecontrollerdb.txt"));
    let (given, problems) = Mappings::read(Path::new(VARIABLE), &std::env::var(VARIABLE).unwrap_or_default());
    for problem in problems {
        tracing::warn!(%problem, "a mapping is skipped");
    }
    known.0.extend(given.0);
    known
});

/// A player's own mappings, which come before the known ones. Of two for one pad, the later counts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Mappings(pub Vec<Mapping>);

impl Mappings {
    /// The good lines of the file `path`, whose text this is, and a problem for each other line.
    pub fn read(path: &Path, text: &str) -> (Self, Vec<Problem>) {
        let (mut mappings, mut problems) = (Vec::new(), Vec::new());
        for (line, number) in text.lines().zip(1..) {
            match Mapping::parse(line) {
                Ok(mapping) => mappings.extend(mapping),
                Err(cause) => problems.push(Problem {
                    place: Place::Text(number, 1),
                    ..Problem::new(path, message!("mapping-skipped", cause = cause))
                }),
            }
        }
        (Self(mappings), problems)
    }

    /// Whether one of these is for this very pad.
    pub fn has(&self, pad: Guid) -> bool {
        self.0.iter().any(|mapping| mapping.guid.covers(pad))
    }

    /// The mapping for a pad that has these elements, among these and the known ones.
    ///
    /// Failing one for its firmware, one for another version will do. As versions can number their buttons
    /// differently, that one must name nothing that the pad lacks.
    pub fn find(&self, pad: Guid, elements: &[Element]) -> Option<&Mapping> {
        let exact = |list: &'_ [Mapping]| {
            let candidates = list.iter().enumerate().filter(|(_, mapping)| mapping.guid.covers(pad));
            candidates.max_by_key(|(_, mapping)| mapping.guid.has_checksum()).map(|(index, _)| index)
        };
        let fits = |mapping: &&Mapping| {
            mapping.guid.without_version().covers(pad.without_version())
                && mapping.entries.iter().all(|(_, source)| elements.contains(&source.element))
        };
        let lists = [&self.0, &KNOWN.0];
        let exact = lists.into_iter().find_map(|list| Some(&list[exact(list)?]));
        exact.or_else(|| lists.into_iter().flatten().find(fits))
    }

    /// Turns a pad's lines in the file into comments, and adds its `new` one. The other lines stay as they are.
    pub fn replace_in_file(path: &Path, pad: Guid, new: Option<&Mapping>) -> Result<(), Problem> {
        let _turn = Lock::wait_beside(path);
        let old = match read_text(path, SETTINGS_LIMIT) {
            Err(problem) if problem.is_absent() => String::new(),
            text => text?,
        };
        let is_the_pads = |line: &str| matches!(Mapping::parse(line), Ok(Some(old)) if old.guid.covers(pad));
        let lines =
            old.lines().map(|line| if is_the_pads(line) { format!("# {line}") } else { line.to_owned() });
        let text: String = lines.chain(new.map(Mapping::to_string)).map(|line| line + "\n").collect();
        write_atomic(path, text.as_bytes())
    }
}
