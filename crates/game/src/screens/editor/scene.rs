//! The editor's status bar.

use std::path::Path;

use gambade_core::PIXEL;
use gambade_editor::{Paint, Tool};
use gambade_files::message;

use super::workspace::Workspace;
use crate::format::one_line;
use crate::services::Services;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EditorScene {
    pub status: String,
    /// How to use the tool in hand.
    pub advice: String,
}

pub fn build(workspace: &Workspace, file: Option<&Path>, services: &Services) -> EditorScene {
    let editor = &workspace.editor;
    let advice = match editor.tool {
        _ if editor.is_linking() => "link",
        _ if editor.is_pasting() => "paste",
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
    EditorScene { status: services.say(status), advice: services.text(&format!("editor-advice-{advice}")) }
}
