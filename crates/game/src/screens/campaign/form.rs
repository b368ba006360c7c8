//! The kinds of row that the campaign editor's pages are made of. Each shows a value of the pack, and edits it.

use std::ops::RangeInclusive;

use gambade_editor::{Edit, Place, Project};
use gambade_files::message;
use serde_json::Value;

use super::Command;
use crate::format::one_line;
use crate::packs::LoadedPack;
use crate::screens::Transition;
use crate::screens::dialogs::{Answer, Choice, TextPrompt};
use crate::services::Services;
use crate::ui::{Control, ControlKind, Row};

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub project: &'a Project,
    /// As it was last read.
    pub pack: &'a LoadedPack,
    pub services: &'a Services,
}

pub fn text_at<'a>(project: &'a Project, place: &Place) -> &'a str {
    project.get(place).as_str().unwrap_or_default()
}

pub fn set(place: &Place, value: impl Into<Value>) -> Command {
    Command::Edit(vec![Edit::Set(place.clone(), value.into())])
}

pub fn ask_number(answer: &Answer<Command>, text: String) -> Transition {
    Transition::push(TextPrompt::new(answer, "campaign-number", text, |text| {
        text.replace('−', "-").parse().map(Command::TypedNumber).map_err(|_| message!("campaign-number-text"))
    }))
}

/// Each choice is an id, a name and its edits.
pub fn choose(
    answer: &Answer<Command>,
    name: &'static str,
    choices: Vec<(String, String, Vec<Edit>)>,
) -> Transition {
    Transition::push(Choice::new(answer, move |services| {
        let button = |(id, text, edits): &(String, String, Vec<Edit>)| {
            Control::button(format!("campaign/choice/{id}"), text.clone(), Some(Command::Edit(edits.clone())))
        };
        Choice::page(services, name, choices.iter().map(button).collect(), "editor/cancel")
    }))
}

impl Form<'_> {
    /// A text of the pack, as a player would read it.
    pub fn words(self, text: &str) -> String {
        one_line(&self.services.translations().content(text))
    }

    /// Of a creature, an encounter or a speaker.
    pub fn name_of(self, kind: &str, id: &str) -> String {
        let own = self.pack.names().find(|(message, _)| *message == format!("{kind}-{id}"));
        own.map_or_else(|| self.services.translations().name_of(kind, id), |(_, name)| self.words(&name))
    }

    /// It is explained by the message `campaign-NAME-help`.
    pub fn row(self, name: &str, controls: impl IntoIterator<Item = Control<Command>>) -> Row<Command> {
        Row { help: self.services.text(&format!("campaign-{name}-help")), ..Row::new(controls) }
    }

    fn control(self, name: &str, kind: ControlKind, note: String, command: Command) -> Control<Command> {
        let text = self.services.text(&format!("campaign-{name}"));
        Control { note, ..Control::new(kind, format!("campaign/{name}"), text, command) }
    }

    pub fn button(self, name: &str, icon: &str, note: String, command: Command) -> Row<Command> {
        self.row(name, [self.control(name, ControlKind::Button, note, command).with_icon(icon)])
    }

    /// `question` names the messages of its dialog.
    pub fn text(self, name: &str, question: &'static str, place: Place) -> Row<Command> {
        self.button(
            name,
            "editor",
            self.words(text_at(self.project, &place)),
            Command::Write(question, place),
        )
    }

    /// `set` makes the command for another value.
    pub fn stepper(
        self,
        name: &str,
        now: i64,
        range: RangeInclusive<i64>,
        set: impl Fn(i64) -> Command,
    ) -> Row<Command> {
        // A large number goes in large steps.
        let step = |from: i64| match from {
            ..20 => 1,
            20..100 if *range.end() > 100 => 5,
            100.. => 25,
            _ => 1,
        };
        let [less, more] =
            [now - step(now - 1), now + step(now)].map(|it| set(it.clamp(*range.start(), *range.end())));
        let control = self.control(name, ControlKind::Stepper, now.to_string(), more.clone());
        self.row(name, [Control { less: Some(less), more: Some(more), ..control }])
    }

    /// A stepper, on which a press asks for the number.
    pub fn number(self, name: &str, place: Place, default: i64, range: RangeInclusive<i64>) -> Row<Command> {
        let now = self.project.get(&place).as_i64().unwrap_or(default);
        let mut row = self.stepper(name, now, range.clone(), |value| set(&place, value));
        row.controls[0].command = Command::WriteNumber(place, range);
        row
    }

    pub fn switch(self, name: &str, place: Place, default: bool) -> Row<Command> {
        let is_on = self.project.get(&place).as_bool().unwrap_or(default);
        let control = self.control(name, ControlKind::Switch, String::new(), set(&place, !is_on));
        self.row(name, [Control { is_checked: is_on, ..control }])
    }

    /// One of the small buttons after an item, whose own control has the id `item`.
    pub fn icon(self, item: &str, name: &str, icon: &str, command: Command) -> Control<Command> {
        let text = self.services.text(&format!("campaign-{name}"));
        Control::button(format!("{item}/{name}"), text, command).with_icon(icon).with_tooltip()
    }

    /// Up, down and away, for an item of a list that must keep `least` of them.
    pub fn list_icons(self, item: &str, list: &Place, index: usize, least: usize) -> [Control<Command>; 3] {
        let count = self.project.items(list).len();
        let icon = |name, icon, edit: Option<Edit>| Control {
            is_faint: edit.is_none(),
            ..self.icon(item, name, icon, Command::Edit(edit.into_iter().collect()))
        };
        [
            icon("earlier", "raise", (index > 0).then(|| Edit::Swap(list.clone(), index - 1, index))),
            icon("later", "lower", (index + 1 < count).then(|| Edit::Swap(list.clone(), index, index + 1))),
            icon("remove", "erase", (count > least).then(|| Edit::Remove(list.at(index)))),
        ]
    }
}
