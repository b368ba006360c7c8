//! The layers panel, and the changes that it makes.

use gambade_content::Content;
use gambade_editor::{Editor, LayerFlag};
use gambade_files::message;

use super::Command;
use crate::format::one_line;
use crate::screens::Transition;
use crate::screens::dialogs::{Answer, Choice, TextPrompt};
use crate::services::Services;
use crate::ui::{Control, Row};

/// Those that name no layer are about the one that the tools paint on.
#[derive(Debug, Clone, PartialEq)]
pub enum LayerCommand {
    /// Or lets go of it, if it is chosen already.
    Choose(usize),
    Set(usize, LayerFlag, bool),
    AskKind,
    /// For objects, or else for tiles.
    Add(bool),
    /// Forward, or else back.
    Move(bool),
    AskName,
    Rename(String),
    Remove,
    /// If nothing collides, and some layer could.
    OfferGround,
}

impl LayerCommand {
    pub fn run(self, editor: &mut Editor, answer: &Answer<Command>, services: &mut Services) -> Transition {
        editor.rest();
        editor.selection = None;
        let (layer, document) = (editor.layer.unwrap_or_else(|| editor.target_layer()), &mut editor.document);
        let outcome =
            match self {
                Self::Choose(index) => Ok(Some(index).filter(|_| editor.layer != Some(index))),
                Self::Set(index, flag, is_on) => {
                    document.set_layer_flag(index, flag, is_on);
                    Ok(editor.layer)
                }
                Self::Add(for_objects) => {
                    let name = message!("editor-new-layer", number = document.level_file().layers.len() + 1);
                    document.add_layer(layer, &services.say(name), for_objects).map(Some)
                }
                Self::Move(forward) => Ok(Some(document.move_layer(layer, forward))),
                Self::Rename(name) => {
                    document.rename_layer(layer, &name);
                    Ok(Some(layer))
                }
                Self::Remove => document.remove_layer(layer).map(|()| None),
                Self::AskKind => {
                    let add = |for_objects| Command::Layer(Self::Add(for_objects));
                    let kinds = vec![
                        ("editor/for-tiles", "grid", add(false)),
                        ("editor/for-objects", "items", add(true)),
                    ];
                    return Transition::push(Choice::question(
                        answer,
                        "editor-add-layer",
                        kinds,
                        "editor/cancel",
                    ));
                }
                Self::AskName => {
                    let name = document.level_file().layers[layer].name().to_owned();
                    return Transition::push(TextPrompt::new(answer, "editor-layer-name", name, |name| {
                        match name {
                            "" => Err(message!("editor-type-something")),
                            _ => Ok(Command::Layer(Self::Rename(name.to_owned()))),
                        }
                    }));
                }
                Self::OfferGround => return offer_ground(editor, answer),
            };
        match outcome {
            Ok(layer) => editor.layer = layer,
            Err(cause) => services.tell(message!("editor-refused", cause = cause)),
        }
        Transition::Stay
    }
}

fn offer_ground(editor: &Editor, answer: &Answer<Command>) -> Transition {
    let file = editor.document.level_file();
    let Some(likely) = file.likely_ground() else { return Transition::Stay };
    let others = (0..file.layers.len())
        .filter(|&it| it != likely && file.layers[it].cells().iter().any(|id| *id != 0));
    let layers: Vec<_> =
        [likely].into_iter().chain(others).map(|it| (it, one_line(file.layers[it].name()))).collect();
    Transition::push(Choice::new(answer, move |services| {
        let button = |(index, name): &(usize, String)| {
            let command = Command::Layer(LayerCommand::Set(*index, LayerFlag::Collides, true));
            Control::button(format!("editor/ground/{index}"), name.clone(), Some(command)).with_icon("solid")
        };
        Choice::page(services, "editor-no-ground", layers.iter().map(button).collect(), "editor/close")
    }))
}

/// The front layer comes first.
pub fn rows(editor: &Editor, services: &Services) -> Vec<Row<Command>> {
    let row = |(index, layer): (usize, &gambade_content::FileLayer)| {
        let name = format!("{}{}", "· ".repeat(layer.depth), one_line(layer.name()));
        let choose = Control {
            is_checked: editor.layer == Some(index),
            tooltip: name.clone(),
            ..Control::button(
                format!("editor/layer/{index}"),
                name,
                Command::Layer(LayerCommand::Choose(index)),
            )
        };
        let switch = |(flag, name, icon): (LayerFlag, &str, &str)| {
            let (is_on, text) = (flag.is_set(layer), services.text(&format!("editor-layer-{name}")));
            let command = Command::Layer(LayerCommand::Set(index, flag, !is_on));
            let button = Control::button(format!("editor/layer/{index}/{name}"), text.clone(), command);
            Control { is_checked: is_on, is_faint: !is_on, tooltip: text, ..button.with_icon(icon) }
        };
        let collides =
            matches!(layer.content, Content::Tiles(_)).then_some((LayerFlag::Collides, "collides", "solid"));
        let flags = collides
            .into_iter()
            .chain([(LayerFlag::Shown, "shown", "watch"), (LayerFlag::Locked, "locked", "lock")]);
        Row::new([choose].into_iter().chain(flags.map(switch)))
    };
    editor.document.level_file().layers.iter().enumerate().rev().map(row).collect()
}

pub fn buttons(services: &Services) -> Row<Command> {
    let buttons = [
        ("editor/add-layer", "new", LayerCommand::AskKind),
        ("editor/raise-layer", "raise", LayerCommand::Move(true)),
        ("editor/lower-layer", "lower", LayerCommand::Move(false)),
        ("editor/rename-layer", "editor", LayerCommand::AskName),
        ("editor/remove-layer", "erase", LayerCommand::Remove),
    ];
    Row::new(
        buttons.map(|(id, icon, command)| services.button(id, icon, Command::Layer(command)).with_tooltip()),
    )
}
