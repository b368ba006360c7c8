//! The list of campaigns that can be edited: the packs that are folders.

use std::path::PathBuf;
use std::sync::Arc;

use gambade_content::PackPlace;
use gambade_editor::Project;
use gambade_files::{Problem, message};
use serde_json::json;

use super::{CampaignScreen, Part, tasks};
use crate::format::{numbered, slug};
use crate::model::share;
use crate::packs::{Library, Listed, LoadedPack};
use crate::screens::dialogs::{Answer, TextPrompt};
use crate::screens::preview::{Preview, Subject};
use crate::screens::{Layer, Screen, Transition, packs};
use crate::services::Services;
use crate::ui::{Control, Page, Row};
use crate::view::Scene;

pub struct ProjectsScreen {
    /// It is put back in play afterwards, so that other levels are not saved in a campaign.
    played: Arc<LoadedPack>,
    folders: Vec<(PathBuf, Listed)>,
    /// Of all the packs there are.
    ids: Vec<String>,
    preview: Preview,
    answer: Answer<Command>,
}

#[derive(Clone)]
pub enum Command {
    AskTitle,
    Create(String),
    Open(PathBuf),
    Back,
}

impl ProjectsScreen {
    pub fn new(services: &Services) -> Self {
        let (folders, ids, preview, answer) = Default::default();
        Self { played: services.pack().clone(), folders, ids, preview, answer }
    }

    fn create(&self, title: &str, services: &Services) -> Result<PathBuf, Problem> {
        let is_free = |id: &String| !self.ids.contains(id) && !services.folder.packs().join(id).exists();
        let id = numbered(&slug(title)).find(is_free).expect("numbers outlast packs");
        let folder = services.folder.packs().join(&id);
        let level = tasks::new_level(&folder, &services.text("campaign-first-level"), services)?;
        let manifest = json!({"version": 1, "id": id, "title": title, "chapters": [{"level": level}]});
        Project::create(&folder, &manifest).map(|_| folder)
    }
}

fn open(folder: PathBuf, services: &mut Services) -> Transition {
    let Some(project) = services.report(Project::open(&folder)) else { return Transition::Stay };
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let project = project.with_journal(services.folder.saves().join(format!("Campaigns/{name}.json")));
    tasks::refresh(folder, services, |_| {
        Transition::push(CampaignScreen::new(share(project), Part::Overview))
    })
}

impl Screen for ProjectsScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "campaigns", layout: "campaign/CampaignScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let row = |(folder, pack): &(PathBuf, Listed)| {
            let (id, title) =
                (folder.file_name().unwrap_or_default().to_string_lossy(), packs::title(pack, services));
            let button =
                Control::button(format!("campaigns/open/{id}"), title.clone(), Command::Open(folder.clone()));
            Row { help_title: title, help: folder.display().to_string(), ..button.with_icon("packs").into() }
        };
        let new = Row {
            help: services.text("campaigns-new-help"),
            ..services.button("campaigns/new", "new", Command::AskTitle).into()
        };
        Page {
            title: services.text("editor-campaigns"),
            rows: [new].into_iter().chain(self.folders.iter().map(row)).collect(),
            footer: services.button("campaign/back", "back", Command::Back).into(),
            hints: services.prompts().hints("hints-form"),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::AskTitle => {
                Transition::push(TextPrompt::new(&self.answer, "campaign-title", String::new(), |title| {
                    match title {
                        "" => Err(message!("editor-type-something")),
                        _ => Ok(Command::Create(title.to_owned())),
                    }
                }))
            }
            Command::Create(title) => {
                let folder = self.create(&title, services);
                services.report(folder).map_or(Transition::Stay, |folder| open(folder, services))
            }
            Command::Open(folder) => open(folder, services),
            Command::Back => self.back(services),
        }
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        if services.pack().place != self.played.place {
            services.use_pack(self.played.clone());
        }
        Transition::Pop
    }

    fn scene(&self, services: &Services) -> Scene {
        self.preview.scene(services)
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        let (library, language) = (Library(services.folder.clone()), services.translations().tag());
        let mut all = library.list(language);
        let played = Some(self.played.place.clone()).filter(|place| !library.holds(place));
        all.extend(played.map(|place| Listed::read(place, language)));
        self.ids = all.iter().filter_map(Listed::id).map(str::to_owned).collect();
        let with_folder = |pack: Listed| match &pack.place {
            PackPlace::Disk(path) if path.is_dir() => Some((path.clone(), pack)),
            _ => None,
        };
        self.folders = all.into_iter().filter_map(with_folder).collect();
        self.answer.take().map_or(Transition::Stay, |command| self.run(command, services))
    }

    fn focused(&mut self, command: &Command) -> bool {
        self.preview.show(Some(Subject::Pack(match command {
            Command::Open(folder) => PackPlace::Disk(folder.clone()),
            Command::AskTitle | Command::Create(_) | Command::Back => PackPlace::Adventure,
        })));
        true
    }

    fn work_in_background(&mut self, services: &mut Services) -> bool {
        self.preview.update(services)
    }

    fn wake_at(&self, now: std::time::Duration) -> Option<std::time::Duration> {
        self.preview.wake_at(now)
    }
}
