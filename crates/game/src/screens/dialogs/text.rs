//! Asks for text. The window's own field does the editing, and reports each change.

use std::path::PathBuf;

use gambade_files::{Message, message};
use gambade_hmi::{Key, KeyStroke, Notice};

use super::Answer;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{Control, ControlKind, Page, Row, UiEvent};

const MOST_CHARACTERS: usize = 500;

/// Makes a command of the text, or says what is wrong with it.
type Accept<C> = fn(&str) -> Result<C, Message>;

pub struct TextPrompt<C> {
    /// It says the messages `NAME-title` and `NAME-text`.
    name: &'static str,
    kind: ControlKind,
    text: String,
    accept: Accept<C>,
    /// The command of a Browse button.
    browse: Option<C>,
    is_field_focused: bool,
    status: Option<Message>,
    answer: Answer<C>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Enter, in the field.
    Submit,
    Accept,
    Browse,
    Cancel,
}

impl<C> TextPrompt<C> {
    pub fn new(answer: &Answer<C>, name: &'static str, text: String, accept: Accept<C>) -> Self {
        Self {
            name,
            kind: ControlKind::Field,
            text,
            accept,
            browse: None,
            is_field_focused: true,
            status: None,
            answer: answer.clone(),
        }
    }

    /// Shift+Enter starts a new line.
    pub fn with_lines(self) -> Self {
        Self { kind: ControlKind::TextArea, ..self }
    }

    pub fn with_browse(self, command: C) -> Self {
        Self { browse: Some(command), ..self }
    }
}

impl<C: 'static> Screen for TextPrompt<C> {
    type Command = Command;

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "dialogs/TextDialog" }
    }

    fn page(&self, services: &Services) -> Page<Command> {
        let field = Control::new(self.kind, "editor/field", self.text.clone(), Command::Submit);
        let browse =
            self.browse.as_ref().map(|_| services.button("editor/browse", "folder", Command::Browse));
        Page {
            title: services.text(&format!("{}-title", self.name)),
            lines: vec![services.text(&format!("{}-text", self.name))],
            rows: Row::column([field, services.button("editor/accept", "accept", Command::Accept)]),
            footer: Row::new(
                [services.button("editor/cancel", "cancel", Command::Cancel)].into_iter().chain(browse),
            ),
            status: services.say_if(&self.status),
            ..Page::default()
        }
    }

    fn run(&mut self, command: Command, _: &mut Services) -> Transition {
        match command {
            Command::Submit | Command::Accept => match (self.accept)(self.text.trim()) {
                Ok(command) => self.answer.give(Some(command)),
                Err(refusal) => {
                    self.status = Some(refusal);
                    Transition::focus("editor/field")
                }
            },
            Command::Browse => self.answer.give(self.browse.take()),
            Command::Cancel => Transition::Pop,
        }
    }

    fn focused(&mut self, command: &Command) -> bool {
        self.is_field_focused = *command == Command::Submit;
        false
    }

    /// While the field has focus, the menus get only the keys that leave it.
    fn notice(&mut self, notice: &Notice, _: &mut Services) -> Option<Transition> {
        let Notice::Key(KeyStroke { key, modifiers, .. }) = *notice else { return None };
        let has_lines = self.kind == ControlKind::TextArea;
        let leaves = match key {
            Key::ESCAPE | Key::TAB => true,
            Key::ENTER => !(has_lines && modifiers.shift),
            Key::UP | Key::DOWN => !(has_lines && self.text.contains('\n')),
            _ => false,
        };
        (self.is_field_focused && !leaves).then_some(Transition::Stay)
    }

    fn handle(&mut self, event: &UiEvent, _: &mut Services) -> Transition {
        let UiEvent::Edited(text) = event else { return Transition::Stay };
        self.text = text.chars().take(MOST_CHARACTERS).collect();
        self.status = None;
        Transition::Refresh
    }
}

/// A path as people type or paste it: perhaps in quotes, or from `~`.
pub fn typed_path(text: &str) -> Result<PathBuf, Message> {
    let typed = text.trim_matches(['"', '\'']);
    let at_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    match typed {
        "" => Err(message!("editor-type-something")),
        _ => Ok(at_home.unwrap_or_else(|| typed.into())),
    }
}
