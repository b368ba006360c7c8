//! What the campaign editor does besides changing a value: new levels, play, and the zip.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use gambade_content::{PackPlace, SavedGame};
use gambade_core::Progress;
use gambade_editor::{Document, Edit, Place, Project};
use gambade_files::{Message, Problem, message};
use serde_json::json;

use super::spots::SpotsScreen;
use super::{CampaignScreen, Command, Part, battles, story};
use crate::format::{numbered, slug};
use crate::model::{Campaign, LevelRef, Shared, share};
use crate::screens::dialogs::files::FileChooser;
use crate::screens::dialogs::{Answer, Choice, TextPrompt, load, typed_path};
use crate::screens::editor::EditorScreen;
use crate::screens::map::MapScreen;
use crate::screens::{Transition, level, packs};
use crate::services::{Services, levels};
use crate::ui::Control;

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    OfferChapters,
    AskLevelName,
    NewLevel(String),
    /// From the pack's levels, or as a copy of one of the maker's others.
    AddLevel(PathBuf),
    AskEncounterName,
    NewEncounter(String),
    /// These two take a chapter's index.
    EditLevel(usize),
    Play(usize),
    PlaceChapters,
    AskZip,
    BrowseZip,
    /// Asks first, if a file is there.
    ExportTo(PathBuf),
    Export(PathBuf),
}

fn named(name: &str, task: fn(String) -> Task) -> Result<Command, Message> {
    if name.is_empty() {
        Err(message!("editor-type-something"))
    } else {
        Ok(Command::Task(task(name.to_owned())))
    }
}

fn free_level(folder: &Path, name: &str) -> String {
    let mut paths = numbered(&slug(name)).map(|stem| format!("levels/{stem}.tmj"));
    paths.find(|path| !folder.join(path).exists()).expect("numbers outlast files")
}

/// Writes a level with a floor, a start and an exit, and gives its path in the pack.
pub fn new_level(folder: &Path, name: &str, services: &Services) -> Result<String, Problem> {
    let path = free_level(folder, name);
    let mut document = Document::new(&folder.join(&path), services.rules().clone());
    document.set_text("name", name);
    document.level_file().save(&folder.join(&path)).map(|_| path)
}

/// Gives its path in the pack.
fn bring_in(folder: &Path, level: &Path, services: &Services) -> Result<String, Problem> {
    if let Some(inside) = folder.canonicalize().ok().and_then(|folder| level.strip_prefix(folder).ok()) {
        return Ok(inside.to_string_lossy().into_owned());
    }
    let path = free_level(folder, &level.file_stem().unwrap_or_default().to_string_lossy());
    let mut document = Document::open(services.packs.adventure.open_level(level)?, services.rules().clone())?;
    document.copy_pictures(|picture| {
        crate::screens::dialogs::pictures::copy_into(&folder.join("levels"), picture)
    })?;
    document.level_file().save(&folder.join(&path)).map(|_| path)
}

impl Task {
    pub fn run(
        self,
        project: &Shared<Project>,
        answer: &Answer<Command>,
        services: &mut Services,
    ) -> Transition {
        let folder = project.borrow().folder().to_owned();
        let (shared, zip_name) = (project.clone(), format!("{}.zip", services.pack().heading.id));
        let add_chapter = |level: Result<String, Problem>, services: &mut Services| {
            let edit = level.map(|level| Edit::Append(story::chapters(), json!({"level": level})));
            let index = project.borrow().items(&story::chapters()).len();
            add(project, edit, Part::Chapter(index), services)
        };
        match self {
            Self::OfferChapters => offer_chapters(&project.borrow(), answer, services),
            Self::AskLevelName => {
                Transition::push(TextPrompt::new(answer, "campaign-new-level", String::new(), |it| {
                    named(it, Self::NewLevel)
                }))
            }
            Self::NewLevel(name) => add_chapter(new_level(&folder, &name, services), services),
            Self::AddLevel(level) => add_chapter(bring_in(&folder, &level, services), services),
            Self::AskEncounterName => {
                Transition::push(TextPrompt::new(answer, "campaign-name", String::new(), |it| {
                    named(it, Self::NewEncounter)
                }))
            }
            Self::NewEncounter(name) => {
                let place = battles::new_entry(&project.borrow(), "encounters", &name, services);
                let newest = project.borrow().entries("enemies").pop();
                let encounter =
                    json!({"name": name, "enemies": [newest.as_ref().map_or("slime", Place::key)]});
                add(project, Ok(Edit::Set(place.clone(), encounter)), Part::Encounter(place), services)
            }
            Self::EditLevel(index) => {
                let level = folder.join(story::level_of(&project.borrow(), index));
                refresh(folder, services, move |services| {
                    Transition::push(EditorScreen::in_campaign(&level, services))
                })
            }
            Self::Play(index) => packs::open(PackPlace::Disk(folder), services, move |pack, services| {
                services.use_pack(pack);
                play_from(index, services)
            }),
            Self::PlaceChapters => packs::open(PackPlace::Disk(folder), services, |pack, _| {
                Transition::push(SpotsScreen::new(shared, pack))
            }),
            Self::AskZip => {
                let offered = services.folder.exports().join(zip_name).to_string_lossy().into_owned();
                let prompt = TextPrompt::new(answer, "campaign-zip", offered, |text| {
                    typed_path(text).map(|path| Command::Task(Self::ExportTo(path)))
                });
                Transition::push(prompt.with_browse(Command::Task(Self::BrowseZip)))
            }
            Self::BrowseZip => Transition::push(FileChooser {
                folder: std::env::home_dir().unwrap_or(folder),
                name: Some(zip_name),
                title: "campaign-zip-title",
                filter: "campaign-zip-filter",
                chosen: |path| Command::Task(Self::Export(path)),
                answer: answer.clone(),
            }),
            Self::ExportTo(zip) if zip.exists() && zip != services.folder.exports().join(zip_name) => {
                let replace = vec![("editor/overwrite", "warning", Command::Task(Self::Export(zip)))];
                Transition::push(Choice::question(answer, "campaign-taken", replace, "editor/cancel"))
            }
            Self::ExportTo(zip) | Self::Export(zip) => export(folder, zip, services),
        }
    }
}

/// Makes the edit, and opens what it has added.
fn add(
    project: &Shared<Project>,
    edit: Result<Edit, Problem>,
    part: Part,
    services: &mut Services,
) -> Transition {
    let outcome = edit.and_then(|edit| project.borrow_mut().change(vec![edit]));
    services
        .report(outcome)
        .map_or(Transition::Stay, |()| Transition::push(CampaignScreen::new(project.clone(), part)))
}

/// Puts the folder's latest version in play if it can be read, and goes on either way: the fault may be what is to be mended.
pub fn refresh(
    folder: PathBuf,
    services: &mut Services,
    then: impl FnOnce(&mut Services) -> Transition + 'static,
) -> Transition {
    let adventure = services.packs.adventure.clone();
    let read = move |progress: crate::services::worker::Progress| {
        crate::packs::LoadedPack::open(&PackPlace::Disk(folder), &adventure, &mut |percent| {
            progress.report(percent)
        })
    };
    load(services, read, |pack, services| {
        if let Ok(pack) = pack {
            services.use_pack(pack.into());
        }
        then(services)
    })
}

/// If the level lies in the folder of a pack, puts that in play for the editor that is open.
pub fn take_up_pack_of(level: &Path, services: &mut Services) -> Transition {
    let is_its_pack = |it: &&Path| level.starts_with(it.join("levels")) && it.join("pack.json").is_file();
    match level.ancestors().find(is_its_pack) {
        Some(folder) if services.pack().level(level).is_none() => {
            refresh(folder.into(), services, |services| {
                services.has_pack_changed = true;
                Transition::Stay
            })
        }
        _ => Transition::Stay,
    }
}

fn offer_chapters(project: &Project, answer: &Answer<Command>, services: &Services) -> Transition {
    let count = project.items(&story::chapters()).len();
    let mut seen: HashSet<_> = (0..count)
        .filter_map(|it| project.folder().join(story::level_of(project, it)).canonicalize().ok())
        .collect();
    let mut paths =
        [levels::found_in(&project.folder().join("levels")), levels::own(&services.folder)].concat();
    paths.retain(|path| seen.insert(path.clone()));
    Transition::push(Choice::new(answer, move |services| {
        let new: Control<_> =
            services.button("campaign/new-level", "new", Some(Command::Task(Task::AskLevelName)));
        let others = levels::buttons(services, "campaign/level", &paths, |path| {
            Some(Command::Task(Task::AddLevel(path)))
        });
        Choice::page(services, "campaign-add-chapter", [vec![new], others].concat(), "editor/cancel")
    }))
}

/// A game that has cleared the chapters before, and is never saved.
fn play_from(index: usize, services: &mut Services) -> Transition {
    let pack = services.pack().clone();
    let mut progress =
        Progress { cleared: index, told: index, ..Progress::new(&pack.adventure, pack.rules()) };
    progress.make_ready(&pack.adventure, pack.rules());
    let campaign = share(Campaign::new(None, pack, SavedGame::new(progress)));
    let chapter = LevelRef::chapter(&campaign, campaign.borrow().frontier());
    Transition::push(MapScreen::new(campaign)).then(level::start(chapter, None, services))
}

fn export(folder: PathBuf, zip: PathBuf, services: &mut Services) -> Transition {
    let (user, adventure, out) = (services.folder.clone(), services.packs.adventure.clone(), zip.clone());
    load(
        services,
        move |progress| {
            crate::packs::build(&folder, &out, &user, &adventure, &mut |percent| progress.report(percent))
        },
        move |built, services| {
            match built {
                Ok(_) => {
                    services.trace.write("campaign:exported", || json!({"file": zip.to_string_lossy()}));
                    services.tell(message!("campaign-exported", file = zip.to_string_lossy().into_owned()));
                }
                Err(faults) => services.warn_of_faults(&faults),
            }
            Transition::Stay
        },
    )
}
