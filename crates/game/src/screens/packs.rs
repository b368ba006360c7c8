//! The list of packs, to play, import and remove.

mod import;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use gambade_content::{PackPlace, SaveSlot};
use gambade_files::{Message, Problem, message};
use gambade_sound::Effect;
use serde_json::json;

use super::dialogs::{Answer, Choice, load};
use super::menu::MenuScreen;
use super::preview::{Preview, Subject};
use super::{Layer, Request, Screen, Transition};
use crate::UserFolder;
use crate::format::one_line;
use crate::packs::{Library, Listed, LoadedPack};
use crate::services::Services;
use crate::services::saves::slots_of;
use crate::services::worker::Task;
use crate::ui::{Control, Page, Row};
use crate::view::Scene;
pub use import::install;

pub struct PacksScreen {
    /// Empty until they have been read.
    entries: Vec<Entry>,
    reading: Option<Task<Vec<Entry>>>,
    /// The id of the pack that gets the focus once they have.
    wanted: Option<String>,
    preview: Preview,
    /// Of the entry that the preview is for.
    previewed: Option<usize>,
    answer: Answer<Command>,
}

struct Entry {
    pack: Listed,
    /// The most chapters that any of its saves has cleared.
    cleared: Option<usize>,
    played: Option<SystemTime>,
}

#[derive(Clone)]
pub enum Command {
    /// By the entry's index.
    Play(usize),
    AskToRemove(usize),
    Remove(PathBuf),
    Import,
    AskPath,
    Browse,
    Install(PathBuf),
    Back,
}

/// Reads a pack, with a progress bar if that is long, and goes on with `then`. Says why, if it cannot be played.
pub fn open(
    place: PackPlace,
    services: &mut Services,
    then: impl FnOnce(Arc<LoadedPack>, &mut Services) -> Transition + 'static,
) -> Transition {
    let adventure = services.packs.adventure.clone();
    if place == PackPlace::Adventure {
        return then(adventure, services);
    }
    load(
        services,
        move |progress| LoadedPack::open(&place, &adventure, &mut |percent| progress.report(percent)),
        |pack, services| match pack {
            Ok(pack) => then(pack.into(), services),
            Err(faults) => {
                services.warn_of_faults(&faults);
                services.audio.answer_with(Effect::Refuse);
                Transition::Stay
            }
        },
    )
}

/// Its title, or the name of its file if that cannot be read.
pub fn title(pack: &Listed, services: &Services) -> String {
    one_line(&match (&pack.heading, &pack.place) {
        (Ok(heading), _) => services.translations().shared_content(&heading.title),
        (Err(_), PackPlace::Disk(path)) => {
            path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        }
        (Err(problem), _) => problem.file.display().to_string(),
    })
}

/// Its author, then `news`, then its description.
pub fn about(pack: &Listed, news: String, services: &Services) -> String {
    let Ok(heading) = &pack.heading else { return news };
    let author =
        (!heading.author.is_empty()).then(|| message!("packs-author", name = one_line(&heading.author)));
    let lines =
        [services.say_if(&author), news, services.translations().shared_content(&heading.description)];
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

impl Entry {
    fn read(pack: Listed, folder: &UserFolder) -> Self {
        let own_id = pack.id().filter(|_| pack.place != PackPlace::Adventure);
        let slots = pack.id().map(|_| slots_of(folder, own_id));
        let slots = || slots.iter().flatten();
        Self {
            cleared: slots().filter_map(SaveSlot::cleared).max(),
            played: slots().filter_map(SaveSlot::written).max(),
            pack,
        }
    }

    fn control_id(&self, action: &str, services: &Services) -> String {
        match self.pack.id() {
            Some(id) => format!("packs/{id}/{action}"),
            None => format!("packs/faulty/{}/{action}", title(&self.pack, services)),
        }
    }

    /// In short for its row, and in full.
    fn progress(&self) -> (Message, Option<Message>) {
        let Ok(count) = self.pack.heading.as_ref().map(|heading| heading.chapters) else {
            return (message!("packs-faulty"), None);
        };
        let Some(cleared) = self.cleared.map(|cleared| cleared.min(count)) else {
            return (message!("packs-new"), Some(message!("packs-new-help", count = count)));
        };
        let figures = |id| message!(id, cleared = cleared, count = count);
        (figures("packs-progress"), Some(figures("packs-progress-help")))
    }
}

impl PacksScreen {
    /// With the focus on the pack that has this id, or else on the one that was played last.
    pub fn new(wanted: Option<String>) -> Self {
        let (entries, reading, preview, previewed, answer) = Default::default();
        Self { entries, reading, wanted, preview, previewed, answer }
    }

    fn read_list(&mut self, services: &mut Services) {
        let (folder, language) = (services.folder.clone(), services.translations().tag().to_owned());
        // A maker's folder is listed for as long as it is played.
        let library = Library(folder.clone());
        let elsewhere = Some(services.pack().place.clone())
            .filter(|it| matches!(it, PackPlace::Disk(_)) && !library.holds(it));
        self.reading = Some(services.browser.run(move || {
            let mut packs = library.list(&language);
            if let Some(pack) = elsewhere.map(|place| Listed::read(place, &language)) {
                packs.retain(|other| other.place == PackPlace::Adventure || other.id() != pack.id());
                packs.insert(1, pack);
            }
            packs.into_iter().map(|pack| Entry::read(pack, &folder)).collect()
        }));
    }

    fn show_list(&mut self, entries: Vec<Entry>, services: &Services) -> Transition {
        let wanted = self.wanted.take().or(services.pack().own_id().map(str::to_owned));
        let by_id = entries.iter().position(|entry| wanted.is_some() && entry.pack.id() == wanted.as_deref());
        let last_played = (0..entries.len()).rev().max_by_key(|&index| entries[index].played);
        let index = by_id.or(self.previewed).or(last_played).unwrap_or(0).min(entries.len() - 1);
        self.entries = entries;
        self.previewed = None;
        self.preview_entry(Some(index));
        Transition::Refresh.then(Transition::focus(self.entries[index].control_id("play", services)))
    }

    fn preview_entry(&mut self, index: Option<usize>) {
        if std::mem::replace(&mut self.previewed, index) != index {
            let pack = index.map(|index| &self.entries[index].pack).filter(|pack| pack.heading.is_ok());
            self.preview.show(pack.map(|pack| Subject::Pack(pack.place.clone())));
        }
    }

    fn row(&self, index: usize, library: &Library, services: &Services) -> Row<Command> {
        let entry = &self.entries[index];
        let (title, (note, progress)) = (title(&entry.pack, services), entry.progress());
        let removal = library.holds(&entry.pack.place).then_some(Command::AskToRemove(index));
        let play = Control {
            note: services.say(note),
            is_checked: entry.pack.place == services.pack().place,
            is_faint: entry.pack.heading.is_err(),
            clear: removal.clone(),
            ..Control::button(entry.control_id("play", services), title.clone(), Command::Play(index))
        };
        let remove = removal.map(|command| {
            let text = services.say(message!("packs-remove", title = &title));
            Control {
                tooltip: text.clone(),
                ..Control::button(entry.control_id("remove", services), text, command)
            }
        });
        let icon = if entry.pack.heading.is_ok() { "packs" } else { "warning" };
        Row {
            help_title: title,
            help: about(&entry.pack, services.say_if(&progress), services),
            ..Row::new([play.with_icon(icon)].into_iter().chain(remove.map(|it| it.with_icon("erase"))))
        }
    }

    fn play(&self, index: usize, services: &mut Services) -> Transition {
        let pack = &self.entries[index].pack;
        if let Err(problem) = &pack.heading {
            services.warn(problem.message());
            services.audio.answer_with(Effect::Refuse);
            return Transition::Stay;
        }
        open(pack.place.clone(), services, |pack, services| {
            services.use_pack(pack);
            Transition::pop_to::<MenuScreen>()
        })
    }

    fn ask_to_remove(&self, index: usize, services: &Services) -> Transition {
        let pack = &self.entries[index].pack;
        let (PackPlace::Disk(path), title) = (pack.place.clone(), title(pack, services)) else {
            return Transition::Stay;
        };
        let text =
            if path.is_dir() && !path.is_symlink() { "packs-ask-move" } else { "packs-ask-remove-text" };
        Transition::push(Choice::new(&self.answer, move |services| {
            let remove = services.button("packs/really-remove", "erase", Some(Command::Remove(path.clone())));
            let page = Choice::page(services, "packs-ask-remove", vec![remove], "packs/cancel");
            Page { lines: vec![title.clone(), services.text(text)], ..page }
        }))
    }

    fn remove(&mut self, path: PathBuf, services: &mut Services) {
        if services.pack().place == PackPlace::Disk(path.clone()) {
            services.use_pack(services.packs.adventure.clone());
        }
        if services.report(Library(services.folder.clone()).remove(&path)).is_some() {
            services.trace.write("pack:removed", || json!({"file": path.to_string_lossy()}));
            services.tell(message!("packs-removed"));
        }
        self.read_list(services);
    }
}

impl Screen for PacksScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "packs", layout: "packs/PacksScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let (library, focused) =
            (Library(services.folder.clone()), self.previewed.map(|index| &self.entries[index].pack));
        let hints =
            if focused.is_some_and(|pack| library.holds(&pack.place)) { "hints-packs" } else { "hints-form" };
        let back = services.button("packs/back", "back", Command::Back);
        let page = Page {
            title: services.text("menu-packs"),
            hints: services.prompts().hints(hints),
            is_long: true,
            ..Page::default()
        };
        if self.entries.is_empty() {
            return Page { status: services.text("loading-title"), corner: Some(back), ..page };
        }
        let footer = Row::new([services.button("packs/import", "folder", Command::Import), back]);
        Page {
            rows: (0..self.entries.len()).map(|index| self.row(index, &library, services)).collect(),
            footer: Row { help: services.text("packs-advice"), ..footer },
            status: services.say_if(
                &focused
                    .and_then(|pack| pack.heading.as_ref().err())
                    .map(Problem::message)
                    .or(self.preview.fault()),
            ),
            ..page
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Play(index) => self.play(index, services),
            Command::AskToRemove(index) => self.ask_to_remove(index, services),
            Command::Remove(path) => {
                self.remove(path, services);
                Transition::Stay
            }
            Command::Import => {
                let installed = self.entries.iter().filter_map(|entry| entry.pack.id()).map(str::to_owned);
                import::offer(installed.collect(), &self.answer, services)
            }
            Command::AskPath => import::ask_path(&self.answer),
            Command::Browse => import::browse(&self.answer, services),
            Command::Install(path) => install(path, services),
            Command::Back => Transition::Pop,
        }
    }

    fn scene(&self, services: &Services) -> Scene {
        self.preview.scene(services)
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        if self.reading.is_none() {
            self.read_list(services);
        }
        self.answer.take().map_or(Transition::Stay, |command| self.run(command, services))
    }

    fn focused(&mut self, command: &Command) -> bool {
        self.preview_entry(match *command {
            Command::Play(index) | Command::AskToRemove(index) => Some(index),
            _ => None,
        });
        true
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        let entries = self.reading.as_ref().and_then(Task::poll);
        entries.map_or(Transition::Stay, |entries| self.show_list(entries, services))
    }

    fn work_in_background(&mut self, services: &mut Services) -> bool {
        self.preview.update(services)
    }

    fn wake_at(&self, now: Duration) -> Option<Duration> {
        self.preview.wake_at(now)
    }

    fn take_request(&mut self, request: &Request, services: &mut Services) -> Option<Transition> {
        let Request::ShowPack(id) = request else { return None };
        self.wanted = Some(id.clone());
        self.read_list(services);
        Some(Transition::Stay)
    }
}
