//! A question or a list. Any choice closes it.

use super::Answer;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{Control, Page, Row};

/// A control with no command only closes it.
type Build<C> = dyn Fn(&Services) -> Page<Option<C>>;

pub struct Choice<C> {
    layout: &'static str,
    build: Box<Build<C>>,
    answer: Answer<C>,
}

impl<C: Clone + 'static> Choice<C> {
    pub fn new(answer: &Answer<C>, build: impl Fn(&Services) -> Page<Option<C>> + 'static) -> Self {
        Self { layout: "dialogs/ChoiceDialog", build: Box::new(build), answer: answer.clone() }
    }

    /// It hangs from the control that has focus.
    pub fn drop_down(answer: &Answer<C>, build: impl Fn(&Services) -> Page<Option<C>> + 'static) -> Self {
        Self { layout: "dialogs/DropDownDialog", ..Self::new(answer, build) }
    }

    /// For long lines.
    pub fn wide(self) -> Self {
        Self { layout: "dialogs/ListDialog", ..self }
    }

    /// It says the messages `NAME-title` and `NAME-text`. Each choice is a button's id, its icon and its command.
    pub fn question(
        answer: &Answer<C>,
        name: &'static str,
        choices: Vec<(&'static str, &'static str, C)>,
        cancel: &'static str,
    ) -> Self {
        Self::new(answer, move |services| {
            let buttons =
                choices.iter().map(|(id, icon, command)| services.button(id, icon, Some(command.clone())));
            Self::page(services, name, buttons.collect(), cancel)
        })
    }

    pub fn page(
        services: &Services,
        name: &str,
        buttons: Vec<Control<Option<C>>>,
        cancel: &str,
    ) -> Page<Option<C>> {
        Page {
            title: services.text(&format!("{name}-title")),
            lines: vec![services.text(&format!("{name}-text"))],
            rows: Row::column(buttons),
            footer: services.button(cancel, "cancel", None).into(),
            ..Page::default()
        }
    }
}

impl<C: Clone + 'static> Screen for Choice<C> {
    type Command = Option<C>;

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: self.layout }
    }

    fn page(&self, services: &Services) -> Page<Option<C>> {
        (self.build)(services)
    }

    fn run(&mut self, command: Option<C>, _: &mut Services) -> Transition {
        self.answer.give(command)
    }
}
