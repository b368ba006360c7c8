//! The file behind the level: opening, saving, and asking before anything is lost.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gambade_content::{LevelFile, property};
use gambade_editor::Document;
use gambade_files::{Message, message};
use serde_json::json;

use super::autosave::Autosave;
use super::origin::{Origin, OriginWatch, digest};
use super::workspace::Workspace;
use crate::screens::dialogs::files::FileChooser;
use crate::screens::dialogs::{Answer, Choice, TextPrompt, typed_path};
use crate::screens::{Transition, campaign};
use crate::services::Services;
use crate::services::levels::{self, has_extension};

#[derive(Debug, Clone, PartialEq)]
pub enum FileCommand {
    // These five drop the level in hand.
    New,
    Load(PathBuf),
    Leave,
    ToCampaigns,
    Quit,

    List,
    AskPath,
    BrowseToOpen,
    Save,
    AskName,
    BrowseToSave,
    SaveNamed(String),
    SaveTo(PathBuf),

    // The answers to questions.
    SaveFirst,
    Discard,
    AskOtherName,
    Overwrite(PathBuf),
    OfferRecovery,
    Recover,
    SetAside,
    Reload,
}

pub struct Files {
    /// Where Save writes.
    origin: Option<Origin>,
    watch: OriginWatch,
    autosave: Autosave,
    /// What to do once unsaved work has been saved or given up.
    pending: Option<FileCommand>,
    answer: Answer<FileCommand>,
}

pub fn blank(services: &Services) -> Document {
    let mut document =
        Document::new(&services.levels_folder().join("untitled.tmj"), services.rules().clone());
    document.follow_pack(services.pack());
    document
}

impl Files {
    pub fn new(level: Option<&Path>, workspace: &mut Workspace, services: &mut Services) -> Self {
        let autosave = Autosave::new(&services.folder);
        let mut files = Self {
            origin: None,
            watch: OriginWatch::default(),
            autosave,
            pending: None,
            answer: Answer::default(),
        };
        if let Some(level) = level {
            files.load(level, workspace, services);
        }
        if files.autosave.is_left_over() {
            _ = files.answer.give(Some(FileCommand::OfferRecovery));
        }
        files
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|(path, _)| path.as_path())
    }

    /// What its last dialog came to.
    pub fn answer(&self) -> Option<FileCommand> {
        self.answer.take()
    }

    pub fn keep_copy(&mut self, document: &Document, services: &mut Services) {
        self.autosave.follow(document, self.origin.as_ref(), services);
    }

    pub fn keep_copy_now(&mut self, document: &Document, services: &mut Services) {
        self.autosave.set_due(services.now);
        self.keep_copy(document, services);
    }

    pub fn wake_at(&self) -> Option<Duration> {
        self.autosave.due().into_iter().chain(self.watch.due()).min()
    }

    /// If another program has saved the file.
    pub fn offer_reload(&mut self, document: &Document, services: &Services) -> Transition {
        if !self.watch.has_news(self.origin.as_ref(), services) {
            return Transition::Stay;
        }
        let (name, focus) = match document.is_modified() {
            true => ("editor-reload-unsaved", "editor/keep-mine"),
            false => ("editor-reload", "editor/reload"),
        };
        let reload = vec![("editor/reload", "retry", FileCommand::Reload)];
        let question = Choice::question(&self.answer, name, reload, "editor/keep-mine");
        Transition::push(question).then(Transition::focus(focus))
    }

    pub fn run(
        &mut self,
        command: FileCommand,
        workspace: &mut Workspace,
        services: &mut Services,
    ) -> Transition {
        use FileCommand as C;
        workspace.editor.rest();
        if matches!(command, C::Save | C::AskName) {
            self.pending = None;
        }
        match command {
            C::New | C::Load(_) | C::Leave | C::ToCampaigns | C::Quit
                if workspace.editor.document.is_modified() =>
            {
                self.pending = Some(command);
                self.ask(
                    "editor-unsaved",
                    vec![
                        ("editor/save-first", "save", C::SaveFirst),
                        ("editor/discard", "erase", C::Discard),
                    ],
                )
            }
            C::New | C::Load(_) | C::Leave | C::ToCampaigns | C::Quit => {
                self.pending = Some(command);
                self.go_on(workspace, services)
            }
            C::Discard => self.go_on(workspace, services),
            C::List => self.list(services),
            C::AskPath => Transition::push(
                TextPrompt::new(&self.answer, "editor-path", String::new(), |text| {
                    typed_path(text).map(C::Load)
                })
                .with_browse(C::BrowseToOpen),
            ),
            C::BrowseToOpen => self.browse(None, services),
            C::BrowseToSave => {
                let name = services.translations().level_name(&workspace.editor.document.analysis().name);
                self.browse(Some(file_name(&name).unwrap_or_else(|_| "level.tmj".into())), services)
            }
            C::Save | C::SaveFirst => match self.origin.clone() {
                // To make the folder again would leave the work where its maker will not look.
                Some((path, _)) if path.parent().is_some_and(|it| *it != *"" && !it.is_dir()) => {
                    services.warn(message!("editor-folder-gone"));
                    self.run(C::AskOtherName, workspace, services)
                }
                Some((path, known)) if ![known, 0].contains(&digest(&path)) => {
                    self.watch.told = digest(&path);
                    self.ask_to_overwrite("editor-changed", path)
                }
                Some((path, _)) => self.save(path, workspace, services),
                None => self.run(C::AskOtherName, workspace, services),
            },
            C::AskName | C::AskOtherName => {
                let named = |name: &str| file_name(name).map(|_| C::SaveNamed(name.to_owned()));
                let question =
                    services.pack().files.folder().map_or("editor-save-as", |_| "editor-save-in-pack");
                let prompt = TextPrompt::new(&self.answer, question, workspace.name(services), named);
                Transition::push(prompt.with_browse(C::BrowseToSave))
            }
            C::SaveNamed(name) => {
                let path = services.levels_folder().join(file_name(&name).unwrap_or_default());
                self.save_as(path, &name, workspace, services)
            }
            C::SaveTo(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let path = if is_saved_over(&path) { path } else { path.with_added_extension("tmj") };
                self.save_as(path, &name, workspace, services)
            }
            C::Overwrite(path) => self.save(path, workspace, services),
            C::Reload => {
                let (view, path) = (workspace.view, self.path().map(Path::to_owned).unwrap_or_default());
                self.load(&path, workspace, services);
                workspace.view = view;
                Transition::Stay
            }
            C::OfferRecovery => self.ask(
                "editor-recover",
                vec![("editor/recover", "retry", C::Recover), ("editor/start-afresh", "folder", C::SetAside)],
            ),
            C::Recover => {
                let recovered = self.autosave.recover(services.rules().clone());
                if let Some((document, origin)) = services.report(recovered) {
                    workspace.switch_to(document, services.pack());
                    self.origin = origin;
                }
                self.path().map_or(Transition::Stay, |level| campaign::take_up_pack_of(level, services))
            }
            C::SetAside => {
                if services.report(self.autosave.set_aside()).is_some() {
                    services.tell(message!("editor-set-aside"));
                }
                Transition::Stay
            }
        }
    }

    fn ask(&self, name: &'static str, choices: Vec<(&'static str, &'static str, FileCommand)>) -> Transition {
        Transition::push(Choice::question(&self.answer, name, choices, "editor/cancel"))
    }

    fn ask_to_overwrite(&self, name: &'static str, path: PathBuf) -> Transition {
        let overwrite = ("editor/overwrite", "warning", FileCommand::Overwrite(path));
        self.ask(name, vec![("editor/other-name", "save-as", FileCommand::AskOtherName), overwrite])
    }

    fn list(&self, services: &Services) -> Transition {
        let own = match services.pack().files.folder() {
            Some(_) => levels::found_in(&services.levels_folder()),
            None => levels::own(&services.folder),
        };
        let own = [own, self.autosave.set_aside_copies()].concat();
        let shipped: Vec<PathBuf> =
            services.packs.adventure.levels.iter().map(|level| (&level.id).into()).collect();
        Transition::push(Choice::new(&self.answer, move |services| {
            let buttons =
                |paths| levels::buttons(services, "editor/open", paths, |path| Some(FileCommand::Load(path)));
            let elsewhere = services.button("editor/elsewhere", "editor", Some(FileCommand::AskPath));
            let buttons = [buttons(&own), vec![elsewhere], buttons(&shipped)].concat();
            let mut page = Choice::page(services, "editor-open", buttons, "editor/cancel");
            page.footer.controls.push(services.button(
                "editor/browse",
                "folder",
                Some(FileCommand::BrowseToOpen),
            ));
            page
        }))
    }

    /// With a name, it is to save.
    fn browse(&self, name: Option<String>, services: &Services) -> Transition {
        let folder =
            self.path().and_then(Path::parent).map_or_else(|| services.levels_folder(), Path::to_owned);
        _ = std::fs::create_dir_all(&folder);
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let (title, filter, chosen): (_, _, fn(PathBuf) -> FileCommand) = match name {
            Some(_) => ("editor-save-as-title", "editor-save-filter", FileCommand::SaveTo),
            None => ("editor-open-title", "editor-open-filter", FileCommand::Load),
        };
        Transition::push(FileChooser { folder, name, title, filter, chosen, answer: self.answer.clone() })
    }

    /// Unsaved work has been saved, or given up.
    fn go_on(&mut self, workspace: &mut Workspace, services: &mut Services) -> Transition {
        let next = match self.pending.take() {
            Some(FileCommand::Load(path)) => {
                self.load(&path, workspace, services);
                return Transition::Stay;
            }
            Some(FileCommand::New) => Transition::Stay,
            Some(FileCommand::Leave) => Transition::Pop,
            Some(FileCommand::ToCampaigns) => Transition::replace(campaign::ProjectsScreen::new(services)),
            Some(FileCommand::Quit) => Transition::Quit,
            _ => return Transition::Stay,
        };
        self.autosave.forget(services);
        workspace.switch_to(blank(services), services.pack());
        self.origin = None;
        next
    }

    fn load(&mut self, path: &Path, workspace: &mut Workspace, services: &mut Services) {
        let pack = services.pack().clone();
        let of_the_pack = pack.level(path);
        let in_its_folder =
            of_the_pack.zip(pack.files.folder()).map(|(level, folder)| folder.join(&level.file.name));
        let is_packed = of_the_pack.is_some() && in_its_folder.is_none();
        let path = in_its_folder.as_deref().unwrap_or(path);
        let origin = std::path::absolute(path)
            .ok()
            .filter(|path| is_saved_over(path) && !is_packed)
            .map(|path| (path.clone(), digest(&path)));
        // A copy that was set aside may be the only one, so it opens whatever has become of its tilesets.
        let is_copy = self.autosave.set_aside_copies().iter().any(|copy| copy == path);
        let file = if is_copy {
            LevelFile::open_with_stand_ins(path)
        } else if is_packed {
            pack.open_level(path)
        } else {
            LevelFile::open(path)
        };
        let opened = file.and_then(|file| Document::open(file, services.rules().clone()));
        let Some(document) = services.report(opened) else { return };
        self.autosave.forget(services);
        workspace.switch_to(document, services.pack());
        self.origin = origin;
        services.trace.write("editor:opened", || json!({"file": path.to_string_lossy()}));
        remember(path, services);
    }

    /// A level with no name of its own takes `name`.
    fn save_as(
        &mut self,
        path: PathBuf,
        name: &str,
        workspace: &mut Workspace,
        services: &mut Services,
    ) -> Transition {
        let document = &mut workspace.editor.document;
        if property(&document.level_file().fields, "name").is_none() {
            document.set_text("name", name.trim_end_matches(".tmj"));
        }
        if path.exists() {
            self.ask_to_overwrite("editor-taken", path)
        } else {
            self.save(path, workspace, services)
        }
    }

    fn save(&mut self, path: PathBuf, workspace: &mut Workspace, services: &mut Services) -> Transition {
        let document = &mut workspace.editor.document;
        if services.report(document.level_file().save(&path)).is_none() {
            return Transition::Stay;
        }
        document.set_saved(true);
        services.trace.write("editor:saved", || json!({"file": path.to_string_lossy()}));
        services.tell(message!(
            "editor-saved",
            file = path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        ));
        remember(&path, services);
        self.origin = Some((path.clone(), digest(&path)));
        self.go_on(workspace, services)
    }
}

/// A pack's levels are listed with their pack, and are no recent files.
fn remember(path: &Path, services: &mut Services) {
    if services.pack().files.folder().is_none() {
        services.report(levels::remember(&services.folder, path));
    }
}

/// Any other file is saved under a new name.
fn is_saved_over(path: &Path) -> bool {
    has_extension(path, "tmj") || has_extension(path, "json")
}

/// A name that stays inside its folder, on any system.
fn file_name(name: &str) -> Result<String, Message> {
    let safe =
        |letter: char| if letter.is_control() || "/\\:*?\"<>|".contains(letter) { '_' } else { letter };
    match name
        .trim_end_matches(".tmj")
        .chars()
        .take(60)
        .map(safe)
        .collect::<String>()
        .trim_matches(['.', ' '])
    {
        "" => Err(message!("editor-type-something")),
        stem => Ok(format!("{stem}.tmj")),
    }
}
