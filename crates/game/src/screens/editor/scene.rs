//! The editor's status bar.

use std::path::Path;

use gambade_core::PIXEL;
use gambade_editor::{Area, Paint, Tool};
use gambade_files::message;

use super::workspace::Workspace;
use crate::format::one_line;
use crate::services::Services;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EditorScene {
    pub status: String,
    /// How to use the tool in hand.
    pub advice: String,
    pub minimap: String,
    /// Left, top, width and height of the view on it, in thousandths.
    pub view: [i64; 4],
}

pub fn build(workspace: &Workspace, file: Option<&Path>, services: &Services) -> EditorScene {
    let editor = &workspace.editor;
    let advice = match editor.tool {
        _ if editor.is_linking() && workspace.selected().is_some_and(|(_, class)| class.has("path")) => {
            "follow"
        }
        _ if editor.is_linking() => "link",
        _ if editor.is_pasting() => "paste",
        _ if !editor.document.is_editable(editor.target_layer()) && editor.tool != Tool::Select => "locked",
        Tool::Brush if editor.paint == Paint::Object("path") => "path",
        Tool::Select if !editor.path_in_hand().is_empty() => "bend",
        Tool::Brush if matches!(editor.paint, Paint::Object(_)) => "place",
        Tool::Brush => "brush",
        Tool::Eraser => "eraser",
        Tool::Rectangle => "rectangle",
        Tool::Fill => "fill",
        Tool::Picker => "picker",
        Tool::Select => "select",
    };
    let name = match file.and_then(Path::file_name) {
        Some(name) => one_line(&name.to_string_lossy()),
        None => services.translations().level_name(&editor.document.analysis().name),
    };
    let status = message!(
        "editor-status",
        name = name,
        state = if editor.document.is_modified() { "modified" } else { "saved" },
        column = editor.pointer.0,
        row = editor.pointer.1,
        zoom = 100 * PIXEL / workspace.view.scale()
    );
    let (Area { first, last }, (width, height)) =
        (workspace.view.cells(0), editor.document.level_file().size);
    let view = [(first.0, width), (first.1, height), (last.0 - first.0, width), (last.1 - first.1, height)];
    EditorScene {
        status: services.say(status),
        advice: services.text(&format!("editor-advice-{advice}")),
        minimap: workspace.minimap.as_ref().map(|it| services.gallery.id_of(it)).unwrap_or_default(),
        view: view.map(|(cells, size)| 1000 * cells / i64::from(size)),
    }
}
