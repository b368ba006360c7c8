//! The subcommands that work on packs, and the pack that the others work in.

use std::path::Path;

use gambade_content::PackPlace;
use gambade_files::message;
use gambade_game::packs::{self, Faults, GoOn, Library, LoadedPack};
use gambade_game::{Translations, UserFolder};
use indicatif::ProgressBar;

use crate::commands::{Failure, print};

/// The bar shows only on a terminal.
fn with_progress<T>(job: impl FnOnce(GoOn<'_>) -> T) -> T {
    let bar = ProgressBar::new(100);
    let outcome = job(&mut |percent| {
        bar.set_position(percent as u64);
        true
    });
    bar.finish_and_clear();
    outcome
}

/// The pack of `--pack`, or else the adventure.
pub fn open(name: Option<&Path>, folder: &UserFolder) -> Result<LoadedPack, Failure> {
    let Some(name) = name else { return Ok(LoadedPack::adventure()) };
    let place = Library(folder.clone()).find(name)?;
    Ok(with_progress(|go_on| LoadedPack::open(&place, &LoadedPack::adventure(), go_on))?)
}

/// The same, and the adventure has the player's battle files.
///
/// Figures from other rules than were asked for would mislead, so here a bad file is an error.
pub fn open_with_rules(name: Option<&Path>, folder: &UserFolder) -> Result<LoadedPack, Failure> {
    let pack = open(name, folder)?;
    if !pack.is_the_adventure() {
        return Ok(pack);
    }
    let (adventure, problems) = pack.with_player_rules(&folder.rules());
    problems.into_iter().next().map_or(Ok(adventure), |problem| Err(problem.into()))
}

/// The folder of the pack that holds a level, if one does.
pub fn around(level: &Path) -> Option<&Path> {
    let folder = level.ancestors().skip(1).find(|folder| folder.join("pack.json").is_file())?;
    Some(if folder == Path::new("") { Path::new(".") } else { folder })
}

pub fn faults(path: &Path) -> Faults {
    let place = PackPlace::Disk(path.to_owned());
    let pack = with_progress(|go_on| LoadedPack::open(&place, &LoadedPack::adventure(), go_on));
    pack.map_or_else(|faults| faults, |pack| pack.faults.iter().cloned().chain(pack.borrowed_id()).collect())
}

/// One that cannot be read is named on standard error.
pub fn list(folder: &UserFolder, translations: &Translations) {
    for pack in Library(folder.clone()).list(translations.tag()) {
        match pack.heading {
            Ok(heading) => print(heading.id),
            Err(problem) => eprintln!("{}", translations.describe(&problem)),
        }
    }
}

pub fn build(
    source: &Path,
    out: &Path,
    folder: &UserFolder,
    translations: &Translations,
) -> Result<String, Failure> {
    let built = with_progress(|go_on| packs::build(source, out, folder, &LoadedPack::adventure(), go_on));
    let built = built.map_err(|faults| refusal(faults, "pack-not-built"))?;
    for remark in built.pack.faults.iter().chain(&built.pack.borrowed_id()) {
        eprintln!("{}", translations.describe(&remark.problem));
    }
    for file in &built.gathered {
        print(translations.text(&message!("pack-gathered", file = file.display().to_string())));
    }
    let (file, count) = (out.display().to_string(), built.pack.files.under("").count());
    Ok(translations.text(&message!(
        "pack-built",
        file = file,
        count = count,
        size = built.size.div_ceil(1024)
    )))
}

pub fn install(file: &Path, folder: &UserFolder, translations: &Translations) -> Result<String, Failure> {
    let installed =
        with_progress(|go_on| Library(folder.clone()).install(file, &LoadedPack::adventure(), go_on));
    let (pack, is_update) = installed.map_err(|faults| refusal(faults, "packs-not-installed"))?;
    let news = if is_update { "packs-updated" } else { "packs-installed" };
    Ok(translations.text(&message!(news, title = &pack.heading.id)))
}

fn refusal(faults: Faults, conclusion: &str) -> Failure {
    Failure([Failure::from(faults).0, vec![message!(conclusion)]].concat())
}
