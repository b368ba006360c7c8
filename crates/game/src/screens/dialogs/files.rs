//! Stands in the stack while the desktop's file dialog is open.

use std::path::PathBuf;

use gambade_hmi::Notice;

use super::Answer;
use crate::screens::{Layer, Screen, Transition};
use crate::services::Services;
use crate::ui::{Page, UiEvent};
use crate::view::Scene;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FilesScene {
    /// Where it opens.
    pub folder: PathBuf,
    /// To save, the name that it offers.
    pub name: Option<String>,
    /// Such as `Levels (*.tmj)`.
    pub filter: String,
    pub accept_label: String,
    pub reject_label: String,
}

pub struct FileChooser<C> {
    pub folder: PathBuf,
    pub name: Option<String>,
    /// The ids of its messages.
    pub title: &'static str,
    pub filter: &'static str,
    pub chosen: fn(PathBuf) -> C,
    pub answer: Answer<C>,
}

impl<C: 'static> Screen for FileChooser<C> {
    type Command = ();

    fn layer(&self) -> Layer {
        Layer::Dialog { layout: "dialogs/FilesDialog" }
    }

    fn page(&self, services: &Services) -> Page {
        Page { title: services.text(self.title), ..Page::default() }
    }

    fn run(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Stay
    }

    fn scene(&self, services: &Services) -> Scene {
        Scene::Files(FilesScene {
            folder: self.folder.clone(),
            name: self.name.clone(),
            filter: services.text(self.filter),
            accept_label: services.text(if self.name.is_some() {
                "action-sauvegarder"
            } else {
                "action-ouvrir"
            }),
            reject_label: services.text("editor-cancel"),
        })
    }

    /// The keyboard is the dialog's. A pad can only close it.
    fn notice(&mut self, notice: &Notice, _: &mut Services) -> Option<Transition> {
        matches!(notice, Notice::Key(_)).then_some(Transition::Stay)
    }

    fn handle(&mut self, event: &UiEvent, _: &mut Services) -> Transition {
        match event {
            UiEvent::FileChosen(path) => self.answer.give(Some((self.chosen)(path.clone()))),
            _ => Transition::Stay,
        }
    }
}
