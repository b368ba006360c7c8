//! Finding a pack's file, and installing it. A pad cannot work the file dialog, so likely files are offered first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gambade_content::PackPlace;
use gambade_files::message;
use serde_json::json;

use super::{Command, title};
use crate::format::one_line;
use crate::packs::{Faults, Library, Listed};
use crate::screens::dialogs::files::FileChooser;
use crate::screens::dialogs::{Answer, Choice, TextPrompt, load, typed_path};
use crate::screens::{Request, Transition};
use crate::services::Services;
use crate::services::levels::has_extension;
use crate::services::worker::Progress;
use crate::ui::Control;

/// How many of the newest zip files are looked into.
const MOST_FILES: usize = 200;

/// Installs a pack, over whatever screen is open, and says how that went.
pub fn install(path: PathBuf, services: &mut Services) -> Transition {
    let (library, adventure) = (Library(services.folder.clone()), services.packs.adventure.clone());
    let language = services.translations().tag().to_owned();
    let job = move |progress: Progress| {
        let (pack, is_update) =
            library.install(&path, &adventure, &mut |percent| progress.report(percent))?;
        Ok((Listed::read(pack.place.clone(), &language), pack, is_update))
    };
    load(services, job, |outcome: Result<_, Faults>, services| {
        let (listed, pack, is_update) = match outcome {
            Ok(installed) => installed,
            Err(faults) => {
                services.warn_of_faults(&faults);
                services.tell(message!("packs-not-installed"));
                return Transition::Stay;
            }
        };
        let id = pack.heading.id.clone();
        services.trace.write("pack:installed", || json!({"id": id, "update": is_update}));
        services.tell(message!(
            if is_update { "packs-updated" } else { "packs-installed" },
            title = title(&listed, services)
        ));
        // A maker goes on playing their folder.
        let is_a_folder = services.pack().files.folder().is_some_and(Path::exists);
        if services.pack().own_id() == Some(&id) && !is_a_folder {
            services.update_pack(Arc::new(pack));
        }
        Transition::Ask(Request::ShowPack(id))
    })
}

/// The packs among the downloads, newest first, and the ways to a file that is elsewhere.
pub fn offer(installed: HashSet<String>, answer: &Answer<Command>, services: &mut Services) -> Transition {
    let folders = [&services.import_folders[..], std::slice::from_ref(&services.folder.0)].concat();
    let (language, answer) = (services.translations().tag().to_owned(), answer.clone());
    load(
        services,
        move |progress| find(&folders, &language, &progress),
        move |found, _| {
            Transition::push(Choice::new(&answer, move |services| {
                let button = |(path, pack): &(PathBuf, Listed)| {
                    let name = one_line(&path.file_name().unwrap_or_default().to_string_lossy());
                    let is_update = pack.id().is_some_and(|id| installed.contains(id));
                    let id = format!("packs/import/{}", path.to_string_lossy().trim_start_matches('/'));
                    Control {
                        note: if is_update {
                            services.say(message!("packs-update", file = name))
                        } else {
                            name
                        },
                        ..Control::button(id, title(pack, services), Some(Command::Install(path.clone())))
                            .with_icon("packs")
                    }
                };
                let others = [
                    services.button("packs/browse", "folder", Some(Command::Browse)),
                    services.button("packs/elsewhere", "editor", Some(Command::AskPath)),
                ];
                let name = if found.is_empty() { "packs-none-found" } else { "packs-found" };
                Choice::page(services, name, found.iter().map(button).chain(others).collect(), "packs/cancel")
            }))
        },
    )
}

fn find(folders: &[PathBuf], language: &str, progress: &Progress) -> Vec<(PathBuf, Listed)> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut zips: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| has_extension(path, "zip")).collect();
    zips.sort_by_cached_key(|path| {
        (Reverse(path.metadata().and_then(|it| it.modified()).ok()), path.clone())
    });
    zips.dedup();
    zips.truncate(MOST_FILES);
    let count = zips.len();
    let wanted = zips.into_iter().enumerate().take_while(|(index, _)| progress.report(index * 100 / count));
    let packs = wanted.map(|(_, path)| (path.clone(), Listed::read(PackPlace::Disk(path), language)));
    packs.filter(|(_, pack)| pack.heading.is_ok()).collect()
}

pub fn ask_path(answer: &Answer<Command>) -> Transition {
    Transition::push(TextPrompt::new(answer, "packs-path", String::new(), |text| {
        typed_path(text).map(Command::Install)
    }))
}

pub fn browse(answer: &Answer<Command>, services: &Services) -> Transition {
    let folder = services.import_folders.iter().find(|folder| folder.is_dir()).unwrap_or(&services.folder.0);
    Transition::push(FileChooser {
        folder: std::path::absolute(folder).unwrap_or_default(),
        name: None,
        title: "packs-path-title",
        filter: "packs-filter",
        chosen: Command::Install,
        answer: answer.clone(),
    })
}
