//! Checks each level of a pack, and learns what its chapter takes from it.

use std::path::Path;
use std::sync::Arc;

use gambade_core::ObjectKind;
use gambade_files::{LEVEL_LIMIT, Problem};

use super::files::key;
use super::listing::cancelled;
use super::reader::Reader;
use super::{PackFile, PackFiles, PackLevel};
use crate::analysis::KnownIds;
use crate::rulebook::{CHARMS, ENCOUNTERS, ITEMS, Index};
use crate::tiled::{self, Imports};
use crate::{LevelAnalysis, LevelFile, Rulebook, Severity, Tilesets};

pub fn parse(file: &PackFile, files: &Arc<PackFiles>) -> Result<LevelFile, Problem> {
    tiled::read(&file.path, &file.text(LEVEL_LIMIT)?, Imports::Pack(files.clone()))
}

/// What a level says of itself.
#[derive(Default)]
pub struct Facts {
    pub id: String,
    pub theme: String,
    /// Of its hardest encounter.
    pub party_level: Option<u8>,
}

pub struct Levels<'a> {
    files: &'a Arc<PackFiles>,
    ids: KnownIds<'a>,
    /// `None` if the rules have a fault.
    rulebook: Option<&'a Rulebook>,
    pub themes: Arc<[String]>,
    charms: Arc<[String]>,
    levels: Vec<PackLevel>,
    /// How many there are likely to be, for the progress.
    expected: usize,
}

fn is_level(file: &PackFile) -> bool {
    file.is("tmj") || file.is("tmx")
}

impl<'a> Levels<'a> {
    pub fn new(
        files: &'a Arc<PackFiles>,
        index: &Index<'a>,
        rulebook: Option<&'a Rulebook>,
        themes: Arc<[String]>,
    ) -> Self {
        let ids = KnownIds { encounters: index.ids(ENCOUNTERS).collect(), items: index.ids(ITEMS).collect() };
        let expected = files.under("").filter(|file| is_level(file)).count().max(1);
        let charms = index.ids(CHARMS).map(str::to_owned).collect();
        Self { files, ids, rulebook, themes, charms, levels: Vec::new(), expected }
    }

    /// Says whether to go on.
    pub fn report(&self, reader: &mut Reader<'_>, go_on: &mut dyn FnMut(usize) -> bool) -> bool {
        let goes_on = go_on((self.levels.len() * 100 / self.expected).min(100));
        if !goes_on {
            reader.blame(Severity::Fatal, cancelled(&self.files.label));
        }
        goes_on
    }

    /// No fault of it counts as worse than `worst`.
    pub fn add(
        &mut self,
        file: &PackFile,
        title: Option<String>,
        worst: Severity,
        reader: &mut Reader<'_>,
    ) -> Facts {
        let mut facts = Facts { id: self.free_id(file), ..Facts::default() };
        let (mut name, mut has_gem) = (facts.id.clone(), true);
        // The adventure's levels are checked by the tests, and not at each launch.
        match reader.base.map(|_| self.analyse(file)) {
            Some(Ok((level_file, analysis))) => {
                note_texts(&file.path, &analysis, reader);
                facts.theme = level_file.theme();
                facts.party_level = self.hardest_encounter(&analysis);
                has_gem = analysis.things.iter().any(|object| object.kind == ObjectKind::Gem);
                name = analysis.name;
                analysis
                    .faults
                    .into_iter()
                    .for_each(|fault| reader.blame(fault.severity.max(worst), fault.problem));
            }
            Some(Err(problem)) => reader.blame(worst, problem),
            None => {}
        }
        self.levels.push(PackLevel {
            id: facts.id.clone(),
            title: title.unwrap_or(name),
            has_gem,
            medals: None,
            tune: None,
            file: file.clone(),
        });
        facts
    }

    /// The one that was added last.
    pub fn last_mut(&mut self) -> Option<&mut PackLevel> {
        self.levels.last_mut()
    }

    /// A level that comes twice is numbered the second time.
    fn free_id(&self, file: &PackFile) -> String {
        let key = key(&file.name);
        let inside = key.strip_prefix("levels/").unwrap_or(&key);
        let stem = inside.rsplit_once('.').map_or(inside, |(stem, _)| stem);
        let mut ids = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        ids.find(|id| self.levels.iter().all(|level| level.id != *id)).expect("numbers outlast levels")
    }

    fn analyse(&self, file: &PackFile) -> Result<(LevelFile, LevelAnalysis), Problem> {
        let (themes, charms) = (Some(self.themes.clone()), Some(self.charms.clone()));
        let level_file = LevelFile { themes, charms, ..parse(file, self.files)? };
        let analysis = LevelAnalysis::among(&level_file, &Tilesets::open(&level_file)?, Some(&self.ids));
        Ok((level_file, analysis))
    }

    fn hardest_encounter(&self, analysis: &LevelAnalysis) -> Option<u8> {
        let rules = &self.rulebook?.rules;
        let encounters =
            analysis.things.iter().filter_map(|object| rules.encounter(object.kind.encounter()?));
        encounters.map(|encounter| rules[encounter].level).max()
    }

    /// Adds those of `levels/` that are no chapter, with 2 before 10. A broken one does not stop the campaign.
    pub fn with_the_others(
        mut self,
        reader: &mut Reader<'_>,
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Vec<PackLevel> {
        let is_new = |file: &&PackFile| self.levels.iter().all(|level| level.file.name != file.name);
        let mut others: Vec<&PackFile> =
            self.files.under("levels").filter(|file| is_level(file)).filter(is_new).collect();
        let folder = |file: &PackFile| file.path.parent().map(Path::to_owned);
        others.sort_by(|a, b| folder(a).cmp(&folder(b)).then(natord::compare_ignore_case(&a.name, &b.name)));
        for file in others {
            if !self.report(reader, go_on) {
                break;
            }
            self.add(file, None, Severity::Flaw, reader);
        }
        self.levels
    }
}

fn note_texts(path: &Path, analysis: &LevelAnalysis, reader: &mut Reader<'_>) {
    if path.file_stem().is_some_and(|stem| *stem != *analysis.name) {
        reader.note_text(&analysis.name, |cause| Problem::in_field(path, "name", cause));
    }
    for placed in &analysis.placed {
        if let Some(ObjectKind::Sign(text)) =
            placed.thing.map(|thing| &analysis.things[thing.0 as usize].kind)
        {
            reader.note_text(text, |cause| Problem::in_field(path, format!("sign #{}", placed.id), cause));
        }
    }
}
