//! Copies into a pack that is being built what its levels use from elsewhere on the maker's machine.

use std::path::{Path, PathBuf};

use gambade_files::{LEVEL_LIMIT, SETTINGS_LIMIT, read_bytes};

use super::files::{GATHERED, gathered_name};
use super::{Pack, PackFiles};
use crate::{Fault, Severity, rulebook};

pub fn gather(files: &mut PackFiles, adventure: &Pack, player_rules: &Path) -> Vec<PathBuf> {
    let Some(folder) = files.folder.clone() else { return Vec::new() };
    let mut taken = Vec::new();
    // A tileset names its image only once it is here itself.
    let faults = loop {
        let (faults, count) = (faults_of(files, adventure), taken.len());
        for fault in faults.iter().filter(|fault| fault.problem.cause.id == "pack-not-gathered") {
            let name = files.name_of(&fault.problem.file);
            let source = folder.join(&name);
            if let Ok(bytes) = read_bytes(&source, LEVEL_LIMIT)
                && !taken.contains(&source)
            {
                files.insert(&gathered_name(&name), bytes.into());
                taken.push(source);
            }
        }
        if taken.len() == count {
            break faults;
        }
    };
    if faults
        .iter()
        .any(|fault| ["level-unknown-encounter", "level-unknown-item"].contains(&&*fault.problem.cause.id))
    {
        taken.extend(gather_rules(files, adventure, player_rules));
    }
    taken.into_iter().map(|path| path.canonicalize().unwrap_or(path)).collect()
}

/// The fewest of the player's battle files with which the pack has no mistake. None, if they do not help.
fn gather_rules(files: &mut PackFiles, adventure: &Pack, folder: &Path) -> Vec<PathBuf> {
    let with = |paths: &[PathBuf]| {
        let mut files = files.clone();
        for path in paths {
            let name = format!("{GATHERED}/rules/{}", path.file_name().unwrap_or_default().display());
            files.insert(&name, read_bytes(path, SETTINGS_LIMIT).ok()?.into());
        }
        faults_of(&files, adventure).iter().all(|fault| fault.severity == Severity::Remark).then_some(files)
    };
    let mut needed = rulebook::files_in(folder);
    let Some(mut whole) = with(&needed) else { return Vec::new() };
    for path in needed.clone() {
        let others: Vec<PathBuf> = needed.iter().filter(|other| **other != path).cloned().collect();
        if let Some(smaller) = with(&others) {
            whole = smaller;
            needed = others;
        }
    }
    *files = whole;
    needed
}

fn faults_of(files: &PackFiles, adventure: &Pack) -> Vec<Fault> {
    Pack::read(files.clone(), adventure, &mut |_| true).map_or_else(|faults| faults, |pack| pack.faults)
}
