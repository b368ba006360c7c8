//! The levels to play on their own, by pack and by folder.

mod groups;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gambade_content::PackPlace;
use gambade_files::message;

use super::dialogs::Answer;
use super::preview::{Preview, Subject};
use super::{Layer, Request, Screen, Transition, packs, records};
use crate::format::clock;
use crate::model::LevelRef;
use crate::packs::{Library, Listed, LoadedPack};
use crate::services::Services;
use crate::services::records::Records;
use crate::services::worker::Task;
use crate::ui::{Control, Page, Row};
use crate::view::Scene;
use groups::{Group, Item};

/// In steps, by the id of each level's control.
type Times = HashMap<String, u32>;

#[derive(Default)]
pub struct LevelsScreen {
    /// Those of the pack in play, of the player's folders and of the adventure.
    groups: Vec<Group>,
    /// The other packs, which are read only when one is opened.
    others: Vec<Listed>,
    listing: Option<Task<Vec<Listed>>>,
    /// The one of those that is open, by its index.
    opened: Option<(usize, Vec<Group>)>,
    opening: Answer<(usize, Arc<LoadedPack>)>,
    times: Times,
    reading_times: Option<Task<Times>>,
    preview: Preview,
}

#[derive(Clone)]
pub enum Command {
    Choose(Arc<LoadedPack>, PathBuf),
    /// One of the other packs, by its index.
    Open(usize),
    /// To the first level of another group.
    Leap(String),
    Back,
}

impl LevelsScreen {
    fn read_times(&mut self, services: &mut Services) {
        let groups = self.groups.iter().chain(self.opened.iter().flat_map(|(_, groups)| groups));
        let levels =
            groups.flat_map(|group| group.items.iter().map(|item| (group.pack.clone(), item.clone())));
        let (levels, folder): (Vec<_>, _) = (levels.collect(), services.folder.clone());
        self.reading_times = Some(services.browser.run_with_progress(move |progress| {
            let wanted = levels.into_iter().take_while(|_| progress.report(0));
            wanted
                .filter_map(|(pack, item)| {
                    Some((item.id, Records::of(&folder, &pack, &item.path).best_steps()?))
                })
                .collect()
        }));
    }

    fn level_row(&self, group: &Group, item: &Item, services: &Services) -> Row<Command> {
        let time = self.times.get(&item.id).map(|&steps| clock(steps));
        let best =
            time.as_ref().map_or(message!("levels-no-time"), |time| message!("records-best", time = time));
        let command = Command::Choose(group.pack.clone(), item.path.clone());
        let button = Control::button(&item.id, item.name.clone(), command);
        let icon = if item.path.is_absolute() { "file" } else { "map" };
        Row {
            help_title: item.name.clone(),
            help: format!("{}\n{}", group.title, services.say(best)),
            ..Control { note: time.unwrap_or_default(), ..button.with_icon(icon) }.into()
        }
    }

    /// The rows of each group, under its heading, and one for each pack that is closed.
    fn sections(&self, services: &Services) -> Vec<Vec<Row<Command>>> {
        let open = |group: &Group| {
            let levels = group.items.iter().map(|item| self.level_row(group, item, services));
            [Row::heading(group.title.clone())].into_iter().chain(levels).collect()
        };
        let mut sections: Vec<Vec<Row<Command>>> = self.groups.iter().map(open).collect();
        let mut closed = vec![Row::heading(services.text("levels-other-packs"))];
        for (index, pack) in self.others.iter().enumerate() {
            match &self.opened {
                Some((opened, groups)) if *opened == index => sections.extend(groups.iter().map(open)),
                _ => {
                    let (id, title) = (
                        format!("levels/pack/{}", pack.id().unwrap_or_default()),
                        packs::title(pack, services),
                    );
                    let button = Control::button(id, title.clone(), Command::Open(index)).with_icon("packs");
                    let help = packs::about(pack, services.text("levels-open-pack"), services);
                    closed.push(Row { help_title: title, help, ..button.into() });
                }
            }
        }
        sections.extend((closed.len() > 1).then_some(closed));
        sections
    }
}

/// Has left and right go from section to section.
fn joined(mut sections: Vec<Vec<Row<Command>>>) -> Vec<Row<Command>> {
    let first = |rows: &Vec<Row<Command>>| Command::Leap(rows[1].controls[0].id.as_str().to_owned());
    let firsts: Vec<Command> = sections.iter().map(first).collect();
    for (index, rows) in sections.iter_mut().enumerate() {
        for control in rows.iter_mut().flat_map(|row| &mut row.controls) {
            control.less = Some(firsts[index.saturating_sub(1)].clone());
            control.more = firsts.get(index + 1).cloned();
        }
    }
    sections.concat()
}

impl Screen for LevelsScreen {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Screen { name: "levels", layout: "levels/LevelsScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        Page {
            title: services.text("menu-levels"),
            rows: joined(self.sections(services)),
            footer: services.button("levels/back", "back", Command::Back).into(),
            hints: services.prompts().hints("hints-levels"),
            status: services.say_if(&self.preview.fault()),
            is_long: true,
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        match command {
            Command::Choose(pack, path) => {
                services.use_pack(pack);
                records::choose(LevelRef::Single(path), services)
            }
            Command::Open(index) => {
                let opening = self.opening.clone();
                packs::open(self.others[index].place.clone(), services, move |pack, _| {
                    opening.leave((index, pack));
                    Transition::Stay
                })
            }
            Command::Leap(id) => Transition::focus(id),
            Command::Back => Transition::Pop,
        }
    }

    fn scene(&self, services: &Services) -> Scene {
        self.preview.scene(services)
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        if self.groups.is_empty() {
            self.groups = groups::at_hand(services);
            let (library, language) =
                (Library(services.folder.clone()), services.translations().tag().to_owned());
            let current = services.pack().heading.id.clone();
            let is_other = move |pack: &Listed| {
                pack.place != PackPlace::Adventure && pack.id().is_some_and(|id| id != current)
            };
            self.listing = Some(
                services.browser.run(move || library.list(&language).into_iter().filter(is_other).collect()),
            );
        }
        self.read_times(services);
        Transition::Stay
    }

    fn focused(&mut self, command: &Command) -> bool {
        self.preview.show(match command {
            Command::Choose(pack, path) => Some(Subject::Level(pack.clone(), path.clone())),
            Command::Open(index) => Some(Subject::Pack(self.others[*index].place.clone())),
            Command::Leap(_) | Command::Back => None,
        });
        true
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        let Some((index, pack)) = self.opening.take() else { return Transition::Stay };
        let groups = groups::of_pack(&pack, services);
        let first = Transition::focus(&groups[0].items[0].id);
        self.opened = Some((index, groups));
        self.read_times(services);
        Transition::Refresh.then(first)
    }

    fn work_in_background(&mut self, services: &mut Services) -> bool {
        let others = self.listing.as_ref().and_then(Task::poll).map(|others| self.others = others);
        let times = self.reading_times.as_ref().and_then(Task::poll).map(|times| self.times = times);
        self.preview.update(services) || others.or(times).is_some()
    }

    fn wake_at(&self, now: Duration) -> Option<Duration> {
        self.preview.wake_at(now).or(self.opening.is_waiting().then_some(now))
    }

    fn follow_pack(&mut self, _: &mut Services) -> Option<Transition> {
        Some(Transition::replace(Self::default()))
    }

    fn take_request(&mut self, request: &Request, _: &mut Services) -> Option<Transition> {
        matches!(request, Request::ShowPack(_)).then(|| Transition::replace(Self::default()))
    }
}
