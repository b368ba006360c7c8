//! The editor's toolbar, tools, palette and checks.

use gambade_content::{Class, TILE_CLASSES};
use gambade_editor::{Paint, Tool};
use gambade_files::message;
use gambade_hmi::Action;
use gambade_hmi::gambade::EditorAction as A;
use gambade_render::Scenery;

use super::files::FileCommand;
use super::search::Search;
use super::workspace::Workspace;
use super::{Command, properties};
use crate::services::{Prompts, Services};
use crate::ui::{Control, ControlId, Page, Region, Row};

const PALETTE_COLUMNS: usize = 4;

pub fn action_id(action: A) -> ControlId {
    format!("editor/{}", action.name()).into()
}

/// Its tooltip gives its shortcut.
pub fn action(action: A, icon: &str, services: &Services) -> Control<Command> {
    let name = services.say(Prompts::action_name(action));
    Control {
        tooltip: format!("{name} · {}", services.prompts().shortcut(action)),
        ..Control::button(action_id(action), name, Command::Action(action)).with_icon(icon)
    }
}

pub fn build(workspace: &Workspace, search: &Search, services: &Services) -> Page<Command> {
    let within = |region, rows: Vec<Row<Command>>| rows.into_iter().map(move |row| Row { region, ..row });
    let (title, properties) = properties::rows(workspace, services);
    let rows = within(Region::Toolbar, vec![toolbar(workspace, services)])
        .chain(within(Region::Tools, tools(workspace, services)))
        .chain(within(Region::Palette, palette(workspace, services)))
        .chain(within(Region::Properties, properties))
        .chain(within(Region::Actions, checks(workspace, search, services)));
    Page { title, rows: rows.collect(), ..Page::default() }
}

fn toolbar(workspace: &Workspace, services: &Services) -> Row<Command> {
    let (undo, redo) = workspace.editor.document.history();
    Row::new([
        action(A::New, "new", services),
        action(A::Open, "folder", services),
        action(A::Save, "save", services),
        action(A::SaveAs, "save-as", services),
        Control { is_faint: undo == 0, ..action(A::Undo, "undo", services) },
        Control { is_faint: redo == 0, ..action(A::Redo, "redo", services) },
        action(A::QuickTest, "play", services),
        action(A::Help, "help", services),
        services.button("editor/leave", "home", Command::File(FileCommand::Leave)),
    ])
}

fn tools(workspace: &Workspace, services: &Services) -> Vec<Row<Command>> {
    let editor = &workspace.editor;
    let tool = |tool, shortcut, icon| Control {
        is_checked: editor.tool == tool,
        ..action(shortcut, icon, services)
    };
    let layer = services.text(if editor.on_scenery { "editor-on-scenery" } else { "editor-on-terrain" });
    vec![
        Row::new([tool(Tool::Brush, A::Brush, "brush"), tool(Tool::Eraser, A::Eraser, "eraser")]),
        Row::new([tool(Tool::Rectangle, A::Rectangle, "rectangle"), tool(Tool::Fill, A::Fill, "fill")]),
        Row::new([tool(Tool::Picker, A::Picker, "picker"), tool(Tool::Select, A::Select, "select")]),
        Control { text: layer, ..action(A::Layer, "layers", services) }.into(),
        Row::new([
            action(A::ZoomOut, "zoom-out", services),
            action(A::ZoomIn, "zoom-in", services),
            Control { is_checked: workspace.has_grid, ..action(A::Grid, "grid", services) },
        ]),
    ]
}

fn palette(workspace: &Workspace, services: &Services) -> Vec<Row<Command>> {
    let document = &workspace.editor.document;
    let scenery = Scenery::new(services.pack(), &document.level_file().theme());
    let picture = |(sprite, frame)| format!("{}/{frame}", services.gallery.id_of(sprite));
    let swatch = |(class, paint): (&str, Paint)| {
        let name = services.text(&format!("class-{class}"));
        Control {
            is_checked: workspace.editor.paint == paint,
            icon: scenery.icon(class).map(picture).unwrap_or_default(),
            tooltip: name.clone(),
            ..Control::button(format!("editor/palette/{class}"), name, Command::Paint(paint))
        }
    };
    let tiles = TILE_CLASSES
        .into_iter()
        .enumerate()
        .map(|(index, class)| (class, Paint::Tile(document.tile_id(index))));
    let objects = Class::all().map(|class| (class.name, Paint::Object(class.name)));
    let swatches: Vec<_> = tiles.chain(objects).map(swatch).collect();
    swatches.chunks(PALETTE_COLUMNS).map(|row| Row::new(row.to_vec())).collect()
}

fn checks(workspace: &Workspace, search: &Search, services: &Services) -> Vec<Row<Command>> {
    let count = workspace.editor.document.analysis().faults.len();
    let problems = Control::button(
        "editor/problems",
        services.say(message!("editor-problems", count = count)),
        Command::ListProblems,
    );
    let problems =
        Control { is_checked: count > 0, ..problems.with_icon(if count > 0 { "warning" } else { "accept" }) };
    let mut solve = action(A::Solve, "solve", services);
    if let Some(percent) = search.percent() {
        solve.text = services.say(message!("editor-solving", percent = percent));
    }
    let watch = search.route().map(|_| services.button("editor/watch", "watch", Command::WatchRoute));
    Row::column([problems, solve].into_iter().chain(watch))
}
