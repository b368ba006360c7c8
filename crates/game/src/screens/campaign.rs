//! The campaign editor. Each of its screens shows one part of a pack, and edits the pack's own files.

mod battles;
mod check;
mod form;
mod overview;
mod projects;
mod spots;
mod story;
mod tasks;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use gambade_editor::{Edit, Place, Project};
use gambade_files::message;
use gambade_hmi::gambade::EditorAction;
use gambade_hmi::{Chord, KeyStroke, Notice};
use serde_json::json;

use super::dialogs::{Answer, TextPrompt};
use super::{Layer, Screen, Transition};
use crate::model::Shared;
use crate::services::Services;
use crate::ui::{Control, Page, Row};
use crate::view::Scene;
use check::Check;
use form::Form;
pub use projects::ProjectsScreen;
use tasks::Task;
pub use tasks::take_up_pack_of;

/// What a screen shows.
#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    Overview,
    Chapter(usize),
    /// The list of its lines, and the id of its title.
    Scene(Place, &'static str),
    Monster(Place),
    Encounter(Place),
}

/// What a picture is asked for.
#[derive(Debug, Clone, PartialEq)]
pub enum PictureFor {
    NewMonster,
    Field(Place),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Edit(Vec<Edit>),
    /// Undoes, or else redoes.
    History(bool),
    Open(Part),
    /// Asks a question whose messages have this name, and puts the text there.
    Write(&'static str, Place),
    /// To the end of that scene.
    WriteLine(Place),
    Typed(String),
    /// Asks for one in that range, and puts it there.
    WriteNumber(Place, RangeInclusive<i64>),
    TypedNumber(i64),
    AskPicture(PictureFor),
    BrowsePicture,
    Picture(PathBuf),
    /// Offers these names, each with its edits.
    Choose(&'static str, Vec<(String, String, Vec<Edit>)>),
    Task(Task),
    Back,
}

pub struct CampaignScreen {
    project: Shared<Project>,
    part: Part,
    check: Check,
    /// The command that the open dialog is about.
    asking: Option<Command>,
    answer: Answer<Command>,
}

/// Whether a press of the editor's keys asks to undo, or else to redo.
pub fn history_key(notice: &Notice, services: &Services) -> Option<bool> {
    let Notice::Key(KeyStroke { key, modifiers, pressed: true, .. }) = *notice else { return None };
    match services.settings.bindings.value.editor.action_of(Chord { key, modifiers })? {
        EditorAction::Undo => Some(true),
        EditorAction::Redo => Some(false),
        _ => None,
    }
}

impl CampaignScreen {
    pub fn new(project: Shared<Project>, part: Part) -> Self {
        Self { project, part, check: Check::default(), asking: None, answer: Answer::default() }
    }

    fn change(&mut self, edits: Vec<Edit>, services: &mut Services) {
        let (is_an_edit, outcome) = (!edits.is_empty(), self.project.borrow_mut().change(edits));
        if services.report(outcome).is_some() && is_an_edit {
            services.trace.write("campaign:changed", || json!({}));
        }
    }

    fn ask_text(&mut self, name: &'static str, text: String, asking: Command) -> Transition {
        self.asking = Some(asking);
        Transition::push(TextPrompt::new(&self.answer, name, text, |text| match text {
            "" => Err(message!("campaign-type-something")),
            _ => Ok(Command::Typed(text.to_owned())),
        }))
    }

    fn perform(&mut self, command: Command, services: &mut Services) -> Transition {
        match (command.clone(), self.asking.clone()) {
            (Command::Edit(edits), _) => self.change(edits, services),
            (Command::History(back), _) => {
                let outcome = self.project.borrow_mut().step_through_history(back);
                services.report(outcome);
            }
            (Command::Open(part), _) => return Transition::push(Self::new(self.project.clone(), part)),
            (Command::Write(name, place), _) => {
                let text = form::text_at(&self.project.borrow(), &place).to_owned();
                return self.ask_text(name, text, command);
            }
            (Command::WriteLine(_), _) => return self.ask_text("campaign-line", String::new(), command),
            (Command::Typed(text), Some(Command::Write(_, place))) => {
                self.change(vec![Edit::Set(place, text.into())], services)
            }
            (Command::Typed(text), Some(Command::WriteLine(scene))) => {
                self.change(vec![Edit::Append(scene, json!({"text": text}))], services);
            }
            (Command::WriteNumber(place, _), _) => {
                let text = self.project.borrow().get(&place).as_i64().map(|it| it.to_string());
                self.asking = Some(command);
                return form::ask_number(&self.answer, text.unwrap_or_default());
            }
            (Command::TypedNumber(number), Some(Command::WriteNumber(place, range))) => {
                let (least, most) = range.into_inner();
                if !(least..=most).contains(&number) {
                    services.tell(message!("campaign-number-range", least = least, most = most));
                }
                self.change(vec![Edit::Set(place, number.clamp(least, most).into())], services);
            }
            (Command::AskPicture(_), _) => {
                self.asking = Some(command);
                return battles::ask_picture(&self.answer);
            }
            (Command::BrowsePicture, _) => {
                return super::dialogs::pictures::browse(&self.answer, Command::Picture, services);
            }
            (Command::Picture(path), Some(Command::AskPicture(purpose))) => {
                let made = battles::take_picture(&self.project.borrow(), &path, purpose, services);
                let Some((edit, next)) = services.report(made) else { return Transition::Stay };
                self.change(vec![edit], services);
                return next.map_or(Transition::Stay, |part| self.perform(Command::Open(part), services));
            }
            (Command::Typed(_) | Command::TypedNumber(_) | Command::Picture(_), _) => {}
            (Command::Choose(name, choices), _) => return form::choose(&self.answer, name, choices),
            (Command::Task(task), _) => return task.run(&self.project, &self.answer, services),
            (Command::Back, _) => return Transition::Pop,
        }
        Transition::Stay
    }

    /// An undo may have taken away what it shows.
    fn has_its_part(&self) -> bool {
        let project = self.project.borrow();
        match &self.part {
            Part::Overview | Part::Scene(..) => true,
            Part::Chapter(index) => !project.get(&story::chapters().at(index)).is_null(),
            Part::Monster(entry) | Part::Encounter(entry) => !project.get(entry).is_null(),
        }
    }
}

impl Screen for CampaignScreen {
    type Command = Command;
    const KEEPS_FOCUS: bool = true;

    fn layer(&self) -> Layer {
        let name = match self.part {
            Part::Overview => "campaign",
            Part::Chapter(_) => "campaign-chapter",
            Part::Scene(..) => "campaign-scene",
            Part::Monster(_) => "campaign-monster",
            Part::Encounter(_) => "campaign-encounter",
        };
        Layer::Screen { name, layout: "campaign/CampaignScreen" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let project = &*self.project.borrow();
        let form = Form { project, pack: self.check.pack().unwrap_or(services.pack()), services };
        let (title, mut rows) = match &self.part {
            Part::Overview => overview::rows(form),
            Part::Chapter(index) => story::chapter(form, *index),
            Part::Scene(lines, title) => (services.text(title), story::scene(form, lines)),
            Part::Monster(entry) => battles::monster(form, entry),
            Part::Encounter(entry) => battles::encounter(form, entry),
        };
        if let Some(odds) = self.check.odds(services) {
            for row in &mut rows {
                row.help_title = services.text("campaign-odds");
                row.help.clone_from(&odds);
            }
        }
        let (undo, redo) = project.history();
        let footer = [
            Some(Control {
                is_faint: undo == 0,
                ..services.button("campaign/undo", "undo", Command::History(true))
            }),
            Some(Control {
                is_faint: redo == 0,
                ..services.button("campaign/redo", "redo", Command::History(false))
            }),
            (self.part == Part::Overview)
                .then(|| services.button("campaign/export", "save", Command::Task(Task::AskZip))),
            Some(services.button("campaign/back", "back", Command::Back)),
        ];
        Page {
            title,
            rows,
            footer: Row { help: services.text("campaign-saved"), ..Row::new(footer.into_iter().flatten()) },
            status: services.say_if(&self.check.fault()),
            hints: services.prompts().hints("hints-form"),
            is_long: true,
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Transition {
        let next = self.perform(command, services);
        self.check.start(&self.project.borrow(), &self.part, services);
        if self.has_its_part() { next } else { Transition::Pop }
    }

    fn scene(&self, services: &Services) -> Scene {
        self.check.scene(services)
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        // With no edit, it still takes in what other programs have changed.
        let command = self.answer.take().unwrap_or(Command::Edit(Vec::new()));
        self.run(command, services)
    }

    fn notice(&mut self, notice: &Notice, services: &mut Services) -> Option<Transition> {
        let back = history_key(notice, services)?;
        Some(Transition::Refresh.then(self.run(Command::History(back), services)))
    }

    fn tick(&mut self, _: Duration, services: &mut Services) -> Transition {
        if self.check.poll(services) { Transition::Refresh } else { Transition::Stay }
    }
}
