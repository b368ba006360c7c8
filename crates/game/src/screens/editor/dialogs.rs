//! The editor's dialogs about the level itself.

use gambade_content::{Fault, Property, property};
use gambade_editor::Document;
use gambade_files::{Message, message};
use gambade_hmi::Action;
use gambade_hmi::gambade::EditorAction;

use super::Command;
use super::layers::LayerCommand;
use super::properties::Change;
use super::workspace::Workspace;
use crate::screens::dialogs::{Answer, Choice, TextPrompt};
use crate::screens::{Layer, Screen, Transition};
use crate::services::{Prompts, Services};
use crate::ui::{Control, Page};
use crate::view::{Fact, Scene};

const MOST_PROBLEMS: usize = 200;

pub fn ask_name(answer: &Answer<Command>, name: String) -> Transition {
    Transition::push(TextPrompt::new(answer, "editor-rename", name, |name| match name {
        "" => Err(message!("editor-type-something")),
        _ => Ok(Command::Change(Change::Name(name.to_owned()))),
    }))
}

pub fn ask_size(answer: &Answer<Command>, (width, height): (u32, u32)) -> Transition {
    Transition::push(TextPrompt::new(answer, "editor-resize", format!("{width} x {height}"), |text| {
        let parts = text.split(['x', 'X', '×', '*', ',', ' ']).filter(|part| !part.is_empty());
        match parts.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(width), Ok(height)] => Ok(Command::Resize(width, height)),
            _ => Err(message!("editor-cannot-resize", cause = message!("editor-two-numbers"))),
        }
    }))
}

pub fn ask_sign(answer: &Answer<Command>, workspace: &Workspace) -> Transition {
    let sign = workspace.selected().map(|(index, _)| workspace.editor.document.object(index));
    let text = sign.as_ref().and_then(|sign| property(sign, "text")?.as_str()).unwrap_or_default();
    let write = |text: &str| Ok(Command::Change(Change::Property("text", Property::Text, text.into())));
    Transition::push(TextPrompt::new(answer, "editor-sign", text.to_owned(), write).with_lines())
}

pub fn list_problems(answer: &Answer<Command>, document: &Document) -> Transition {
    let analysis = document.analysis();
    let describe = |fault: &Fault| {
        let file =
            fault.problem.file.file_name().filter(|_| fault.problem.file != document.level_file().path);
        let culprit = match (fault.object, file) {
            (Some(object), _) => Culprit::Object(analysis.placed[object].class.clone()),
            (None, Some(file)) => Culprit::File(file.to_string_lossy().into_owned()),
            (None, None) => Culprit::Level,
        };
        (culprit, fault.problem.cause_with_suggestion(), fault.object)
    };
    let problems: Vec<_> = analysis.faults.iter().take(MOST_PROBLEMS).map(describe).collect();
    let dialog = Choice::new(answer, move |services| {
        let button = |(index, (culprit, cause, object)): (usize, &(Culprit, Message, Option<usize>))| {
            let (text, command) = match &*cause.id {
                "level-nothing-collides" => {
                    (message!("editor-choose-ground"), Some(Command::Layer(LayerCommand::OfferGround)))
                }
                _ => (
                    message!("problem", file = culprit.name(services), cause = cause.clone()),
                    object.map(Command::GoTo),
                ),
            };
            let text = services.say(text);
            let button = Control::button(format!("editor/problem/{index}"), text.clone(), command);
            Control { tooltip: text, ..button.with_icon("warning") }
        };
        let name = if problems.is_empty() { "editor-no-problem" } else { "editor-problems" };
        Choice::page(services, name, problems.iter().enumerate().map(button).collect(), "editor/close")
    });
    Transition::push(dialog.wide())
}

/// What a problem is about.
enum Culprit {
    /// Of this class.
    Object(String),
    File(String),
    Level,
}

impl Culprit {
    fn name(&self, services: &Services) -> String {
        match self {
            Self::Object(class) => services.translations().name_of("class", class),
            Self::File(name) => name.clone(),
            Self::Level => services.text("editor-level"),
        }
    }
}

/// Lists the shortcuts.
pub struct HelpDialog;

impl Screen for HelpDialog {
    type Command = ();

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "editor/HelpDialog" }
    }

    fn page(&self, services: &Services) -> Page {
        Page {
            title: services.text("action-aide"),
            lines: vec![services.text("editor-help-text")],
            footer: services.button("editor/close", "cancel", ()).into(),
            ..Page::default()
        }
    }

    fn run(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Pop
    }

    fn scene(&self, services: &Services) -> Scene {
        let fact = |&action| Fact {
            name: services.say(Prompts::action_name(action)),
            value: services.prompts().shortcut(action),
        };
        Scene::Shortcuts(EditorAction::ALL.iter().map(fact).collect())
    }
}
