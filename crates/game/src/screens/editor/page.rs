//! The editor's toolbar, tools, palette and checks.

use std::sync::Arc;

use gambade_content::{Class, Sprite, TILE_CLASSES};
use gambade_editor::{Paint, Tool};
use gambade_files::message;
use gambade_hmi::Action;
use gambade_hmi::gambade::EditorAction as A;
use gambade_render::Scenery;

use super::files::FileCommand;
use super::own_tiles::TilesCommand;
use super::search::Search;
use super::sheet::SheetView;
use super::workspace::Workspace;
use super::{Command, layers, properties};
use crate::format::one_line;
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

pub fn build(
    workspace: &Workspace,
    search: &Search,
    is_in_campaign: bool,
    services: &Services,
) -> Page<Command> {
    let within = |region, rows: Vec<Row<Command>>| rows.into_iter().map(move |row| Row { region, ..row });
    let mut rows: Vec<_> = within(Region::Toolbar, vec![toolbar(workspace, is_in_campaign, services)])
        .chain(within(Region::Tools, tools(workspace, services)))
        .chain(within(Region::Palette, palette(workspace, services)))
        .collect();
    let (mut title, properties) = properties::rows(workspace, services);
    let tab = |id, icon, shows_layers| Control {
        is_checked: workspace.shows_layers == shows_layers,
        ..services.button(id, icon, Command::ShowLayers(shows_layers)).with_tooltip()
    };
    let tabs = Row::new([tab("editor/properties", "options", false), tab("editor/layers", "layers", true)]);
    rows.extend(within(Region::PanelTabs, vec![tabs]));
    if workspace.shows_layers {
        title = services.text("editor-layers");
        rows.extend(within(Region::Layers, layers::rows(&workspace.editor, services)));
        rows.extend(within(Region::LayerButtons, vec![layers::buttons(services)]));
    } else {
        rows.extend(within(Region::Properties, properties));
    }
    rows.extend(within(Region::Actions, checks(workspace, search, services)));
    Page { title, rows, ..Page::default() }
}

fn toolbar(workspace: &Workspace, is_in_campaign: bool, services: &Services) -> Row<Command> {
    let (undo, redo) = workspace.editor.document.history();
    let campaigns = services.button("editor/campaigns", "map", Command::File(FileCommand::ToCampaigns));
    let mut leave = services.button("editor/leave", "home", Command::File(FileCommand::Leave));
    if is_in_campaign {
        leave = Control { text: services.text("editor-to-campaign"), ..leave.with_icon("back") };
    }
    let always = [
        action(A::New, "new", services),
        action(A::Open, "folder", services),
        action(A::Save, "save", services),
        action(A::SaveAs, "save-as", services),
        Control { is_faint: undo == 0, ..action(A::Undo, "undo", services) },
        Control { is_faint: redo == 0, ..action(A::Redo, "redo", services) },
        action(A::QuickTest, "play", services),
        action(A::Help, "help", services),
    ];
    Row::new(always.into_iter().chain((!is_in_campaign).then_some(campaigns)).chain([leave]))
}

fn tools(workspace: &Workspace, services: &Services) -> Vec<Row<Command>> {
    let editor = &workspace.editor;
    let tool = |tool, shortcut, icon| Control {
        is_checked: editor.tool == tool,
        ..action(shortcut, icon, services)
    };
    let layer = match editor.layer.and_then(|layer| editor.document.level_file().layers.get(layer)) {
        Some(layer) => services.say(message!("editor-on-layer", name = one_line(layer.name()))),
        None => services.text(if editor.on_scenery { "editor-on-scenery" } else { "editor-on-terrain" }),
    };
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
        services
            .button("editor/tilesets", "folder", Command::Tiles(TilesCommand::Show(SheetView::of(0))))
            .into(),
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
    let own = |(id, sprite): &(u32, Arc<Sprite>)| Control {
        is_checked: workspace.editor.paint == Paint::Tile(*id),
        icon: services.gallery.id_of(sprite),
        ..Control::button(
            format!("editor/palette/tile/{id}"),
            services.say(message!("editor-tile", id = *id)),
            Command::Paint(Paint::Tile(*id)),
        )
    };
    let own: Vec<_> = workspace.swatches.iter().map(own).collect();
    own.chunks(PALETTE_COLUMNS)
        .chain(swatches.chunks(PALETTE_COLUMNS))
        .map(|row| Row::new(row.to_vec()))
        .collect()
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
    let report = search.report.as_ref().map(|_| {
        let text = services.say(message!("editor-report", count = search.faults()));
        let button = Control::button("editor/report", text, Command::ListFindings);
        Control {
            is_checked: search.faults() > 0,
            ..button.with_icon(if search.faults() > 0 { "warning" } else { "accept" })
        }
    });
    let selected =
        workspace.selected().map(|(object, _)| &workspace.editor.document.analysis().placed[object]);
    let mut prizes = search.report.iter().flat_map(|report| &report.prizes);
    let watch = match prizes.position(|prize| Some(&prize.placed) == selected && prize.way.is_some()) {
        Some(prize) => Some(services.button("editor/watch-way", "watch", Command::Watch(Some(prize)))),
        None => search.has_route().then(|| services.button("editor/watch", "watch", Command::Watch(None))),
    };
    Row::column([problems, solve].into_iter().chain(report).chain(watch))
}
