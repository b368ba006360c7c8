//! The editor's toolbar, palette, properties and status bar.

mod dialogs;

use gambade_content::{Class, Property, TILE_CLASSES, property};
use gambade_core::PIXEL;
use gambade_core::battle::Rules;
use gambade_editor::{Paint, Tool};
use gambade_files::message;
use gambade_hmi::Action;
use gambade_hmi::gambade::EditorAction as Act;
use serde_json::{Value, json};

use super::Context;
use super::battle::name_of;
use super::bindings::action_name;
use super::dial::Turn;
use super::menus::level_name;
use crate::game::Command;
use crate::menu::{Control, Kind, Page, Row};
use crate::workbench::{Dialog, Edit, Knob, Question, TOOLS, Workbench};
pub use dialogs::dialog;

fn control(kind: Kind, id: &str, text: String, edit: Edit) -> Control {
    Control::new(kind, format!("editor/{id}"), text, Command::Edit(edit))
}

fn shortcut(context: Context<'_>, action: Act) -> String {
    context.say(context.layout.chord_label(context.bindings.editor.of(action)[0]))
}

/// Its rows say by their labels where they go: `bar`, `tools`, `palette`, `checks`, and else among the properties.
pub fn page(context: Context<'_>, bench: &Workbench, rules: &Rules) -> Page {
    let (editor, get) = (&bench.editor, |id: &str| context.words.get(id));
    let action = |action: Act| {
        let tip = format!("{} · {}", context.say(action_name(action)), shortcut(context, action));
        Control {
            tip,
            ..control(Kind::Button, action.name(), context.say(action_name(action)), Edit::Action(action))
        }
    };
    let row = |place: &str, controls: &[Control]| Row {
        label: place.into(),
        controls: controls.into(),
        ..Row::default()
    };
    let (undo, redo) = editor.document.history();
    let mut bar =
        [Act::New, Act::Open, Act::Save, Act::SaveAs, Act::Undo, Act::Redo, Act::QuickTest, Act::Help]
            .map(action)
            .to_vec();
    (bar[4].faint, bar[5].faint) = (undo == 0, redo == 0);
    bar.push(control(Kind::Button, "leave", get("editor-leave"), Edit::Leave));
    let tools = TOOLS.map(|(act, tool)| Control { on: editor.tool == tool, ..action(act) });
    let layer = Control {
        text: get(if editor.on_scenery { "editor-on-scenery" } else { "editor-on-terrain" }),
        ..action(Act::Layer)
    };
    let view = [
        Control { text: "−".into(), ..action(Act::ZoomOut) },
        Control { text: "+".into(), ..action(Act::ZoomIn) },
        Control { on: bench.grid, ..action(Act::Grid) },
    ];
    let tiles = TILE_CLASSES
        .into_iter()
        .enumerate()
        .map(|(rank, class)| (class, Paint::Tile(editor.document.tile_id(rank))));
    let swatch = |((class, paint), picture): ((&str, Paint), &String)| {
        let (text, picture) = (get(&format!("class-{class}")), picture.clone());
        Control {
            on: editor.paint == paint,
            picture,
            tip: text.clone(),
            ..control(Kind::Button, &format!("palette/{class}"), text, Edit::Paint(paint))
        }
    };
    let palette: Vec<Control> = tiles
        .chain(Class::ALL.map(|class| (class.name, Paint::Object(class.name))))
        .zip(bench.icons())
        .map(swatch)
        .collect();
    let problems = context.say(message!("editor-problems", count = editor.document.survey().faults.len()));
    let solve = bench.search.percent().map_or(action(Act::Solve).text, |percent| {
        context.say(message!("editor-solving", percent = percent))
    });
    let checks = [
        Some(Control {
            on: !editor.document.survey().faults.is_empty(),
            ..control(Kind::Button, "problems", problems, Edit::Show(Dialog::Problems))
        }),
        Some(Control { text: solve, ..action(Act::Solve) }),
        bench.search.route().map(|_| control(Kind::Button, "watch", get("editor-watch"), Edit::WatchRoute)),
    ];
    let rows = [row("bar", &bar)]
        .into_iter()
        .chain(tools.chunks(2).chain([&[layer][..], &view]).map(|controls| row("tools", controls)))
        .collect::<Vec<_>>();
    let (title, properties) = properties(context, bench, rules, action);
    let rows =
        rows.into_iter().chain(palette.chunks(4).map(|controls| row("palette", controls))).chain(properties);
    Page {
        title,
        rows: rows.chain(checks.into_iter().flatten().map(|check| row("checks", &[check]))).collect(),
        ..Page::default()
    }
}

/// Of the selected object, or of the selected area, or else of the level.
fn properties(
    context: Context<'_>,
    bench: &Workbench,
    rules: &Rules,
    action: impl Fn(Act) -> Control,
) -> (String, Vec<Row>) {
    let (document, get) = (&bench.editor.document, |id: &str| context.words.get(id));
    let labelled =
        |name: &str, control: Control| Row { label: get(&format!("property-{name}")), ..control.into() };
    let stepper = |name: &str, text, knob| {
        labelled(
            name,
            control(Kind::Stepper, &format!("property/{name}"), text, Edit::Turn(knob, Turn::Round)),
        )
    };
    let Some((rank, class)) = bench.selected() else {
        if bench.editor.selection.is_some() {
            return (
                get("action-selection"),
                [Act::Copy, Act::Cut, Act::Paste, Act::FlipAcross, Act::FlipDown, Act::Delete]
                    .map(|act| action(act).into())
                    .into(),
            );
        }
        let (size, survey) = (document.draft().size, document.survey());
        let name = Control { text: title(context, bench), ..action(Act::Rename) };
        let size = Control { text: format!("{} × {}", size.0, size.1), ..action(Act::Resize) };
        let theme = stepper("theme", get(&format!("theme-{}", survey.theme.name())), Knob::Theme);
        return (get("editor-level"), vec![labelled("name", name), labelled("size", size), theme]);
    };
    let (object, area) = (document.object(rank), document.survey().placed[rank].area);
    let row = |&(name, kind): &(&'static str, Property)| {
        let value = property(&object, name).cloned().unwrap_or_default();
        let (id, knob, text) =
            (format!("property/{name}"), Knob::Property(name, kind), value.as_str().unwrap_or_default());
        match kind {
            Property::Text => labelled(
                name,
                control(
                    Kind::Button,
                    &id,
                    if text.is_empty() { get("editor-write") } else { text.into() },
                    Edit::Show(Dialog::Ask(Question::Sign)),
                ),
            ),
            Property::Door => labelled(
                name,
                Control {
                    on: bench.editor.is_linking(),
                    ..control(
                        Kind::Button,
                        &id,
                        get(if value.as_u64().is_some_and(|door| door != 0) {
                            "editor-relink"
                        } else {
                            "editor-link"
                        }),
                        Edit::Link,
                    )
                },
            ),
            Property::Flag => {
                let text = get(if value == true { "options-on" } else { "options-off" });
                labelled(
                    name,
                    Control {
                        on: value == true,
                        ..control(Kind::Toggle, &id, text, Edit::Turn(knob, Turn::Round))
                    },
                )
            }
            Property::Item => stepper(name, name_of(context.words, "skill", text), knob),
            Property::Encounter if rules.encounter(text).is_some() => {
                stepper(name, name_of(context.words, "encounter", text), knob)
            }
            Property::Encounter => stepper(name, text.into(), knob),
            _ => stepper(name, value.as_f64().map_or("–".into(), |number| number.to_string()), knob),
        }
    };
    let length = ((area.right - area.left).max(area.bottom - area.top) / gambade_core::TILE).to_string();
    let length = ["platform", "door"].contains(&class.name).then(|| stepper("length", length, Knob::Length));
    (
        get(&format!("class-{}", class.name)),
        class.properties.iter().map(row).chain(length).chain([action(Act::Delete).into()]).collect(),
    )
}

fn title(context: Context<'_>, bench: &Workbench) -> String {
    level_name(context, &bench.editor.document.survey().name)
}

/// The status bar. `tip` is about the control under the pointer.
pub fn scene(context: Context<'_>, bench: &Workbench, tip: Option<String>) -> Value {
    let (editor, (column, row)) = (&bench.editor, bench.editor.pointer);
    let advice = match editor.tool {
        _ if editor.is_linking() => "link",
        _ if editor.is_pasting() => "paste",
        Tool::Brush if matches!(editor.paint, Paint::Object(_)) => "place",
        tool => ["brush", "eraser", "rectangle", "fill", "picker", "select"][tool as usize],
    };
    let state = if editor.document.is_modified() { "modified" } else { "saved" };
    let status = message!(
        "editor-status",
        name = bench
            .file
            .as_ref()
            .and_then(|(path, _)| path.file_name())
            .map_or_else(|| title(context, bench), |file| file.to_string_lossy().into()),
        state = state,
        column = column,
        row = row,
        zoom = 100 * PIXEL / bench.view.scale()
    );
    let tip = tip.filter(|tip| !tip.is_empty() && !bench.pointer.1);
    json!({"status": context.say(status), "advice": tip.unwrap_or_else(|| context.words.get(&format!("editor-advice-{advice}")))})
}
