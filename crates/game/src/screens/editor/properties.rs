//! The panel of the selected object, the selected area or the level, and the changes that it makes.

use gambade_content::{Class, Property, property};
use gambade_core::TILE;
use gambade_core::battle::{Rules, School};
use gambade_editor::Document;
use gambade_files::message;
use gambade_hmi::gambade::EditorAction as A;
use serde_json::Value;

use super::Command;
use super::page::action;
use super::workspace::Workspace;
use crate::format::one_line;
use crate::services::Services;
use crate::ui::{Control, ControlKind, Row};

/// To the level, or to the selected object.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Name(String),
    Theme(String),
    Talents(bool),
    /// By this many tiles.
    Lengthen(i64),
    /// Across or else upward, by this many tiles.
    Stretch(bool, i64),
    Property(&'static str, Property, Value),
}

impl Change {
    pub fn apply(self, workspace: &mut Workspace, services: &mut Services) {
        let (selected, document) = (workspace.selected(), &mut workspace.editor.document);
        match (self, selected) {
            (Self::Name(name), _) => document.set_text("name", &name),
            (Self::Theme(theme), _) => document.set_text("theme", &theme),
            (Self::Talents(is_on), _) => document.set_own_property("talents", Property::Flag, is_on.into()),
            (Self::Stretch(across, by), Some((object, _))) => document.stretch(object, across, by),
            (Self::Lengthen(by), Some((object, _))) => document.lengthen(object, by),
            (Self::Property(name, kind, value), Some((object, _))) => {
                let fault = |document: &Document| {
                    let faults =
                        document.analysis().faults.iter().filter(|fault| fault.object == Some(object));
                    faults.map(|fault| fault.problem.cause.clone()).find(|cause| cause.id == "level-property")
                };
                let was_sound = fault(document).is_none();
                document.set_property(object, name, kind, value);
                if let Some(cause) = fault(document).filter(|_| was_sound) {
                    document.undo();
                    let is_a_trip = ["dx", "dy", "seconds"].contains(&name);
                    services.tell(if is_a_trip {
                        message!("editor-too-fast")
                    } else {
                        message!("editor-refused", cause = cause)
                    });
                }
            }
            (Self::Lengthen(_) | Self::Stretch(..) | Self::Property(..), None) => {}
        }
    }
}

/// With the panel's title.
pub fn rows(workspace: &Workspace, services: &Services) -> (String, Vec<Row<Command>>) {
    match workspace.selected() {
        Some((index, class)) => {
            (services.text(&format!("class-{}", class.name)), of_object(workspace, index, class, services))
        }
        None if workspace.editor.selection.is_some() => {
            let actions = [
                (A::Copy, "copy"),
                (A::Cut, "cut"),
                (A::Paste, "paste"),
                (A::FlipAcross, "flip-across"),
                (A::FlipDown, "flip-down"),
                (A::Delete, "erase"),
            ];
            (
                services.text("action-selection"),
                Row::column(actions.map(|(it, icon)| action(it, icon, services))),
            )
        }
        None => (services.text("editor-level"), of_level(workspace, services)),
    }
}

fn labelled(name: &str, control: Control<Command>, services: &Services) -> Row<Command> {
    Row { label: services.text(&format!("property-{name}")), ..control.into() }
}

/// `turned` is the change by one step, down or up.
fn stepper(name: &str, text: String, turned: impl Fn(i64) -> Change) -> Control<Command> {
    Control {
        less: Some(Command::Change(turned(-1))),
        more: Some(Command::Change(turned(1))),
        ..Control::new(
            ControlKind::Stepper,
            format!("editor/property/{name}"),
            text,
            Command::Change(turned(1)),
        )
    }
}

fn switch(name: &str, is_on: bool, set: impl Fn(bool) -> Change, services: &Services) -> Control<Command> {
    let text = services.text(if is_on { "options-on" } else { "options-off" });
    Control { kind: ControlKind::Switch, is_checked: is_on, ..stepper(name, text, |_| set(!is_on)) }
}

/// Going round. From a name that is not in the list, the first.
fn beside<'a>(names: &[&'a str], now: &str, by: i64) -> &'a str {
    let index = names.iter().position(|name| *name == now).map_or(0, |index| index as i64 + by);
    names.get(index.rem_euclid(names.len().max(1) as i64) as usize).copied().unwrap_or_default()
}

fn of_level(workspace: &Workspace, services: &Services) -> Vec<Row<Command>> {
    let (analysis, (width, height)) =
        (workspace.editor.document.analysis(), workspace.editor.document.level_file().size);
    let name = Control {
        text: services.translations().level_name(&analysis.name),
        ..action(A::Rename, "editor", services)
    };
    let size = Control { text: format!("{width} × {height}"), ..action(A::Resize, "select", services) };
    let themes: Vec<&str> = services.pack().themes.iter().map(|theme| theme.id.as_str()).collect();
    let theme = services.pack().theme(&workspace.editor.document.level_file().theme());
    let theme = stepper("theme", services.translations().content(&theme.name), |by| {
        Change::Theme(beside(&themes, &theme.id, by).to_owned())
    });
    vec![
        labelled("name", name, services),
        labelled("size", size, services),
        labelled("theme", theme, services),
        labelled("talents", switch("talents", analysis.has_talents, Change::Talents, services), services),
    ]
}

fn of_object(workspace: &Workspace, index: usize, class: Class, services: &Services) -> Vec<Row<Command>> {
    let document = &workspace.editor.document;
    let (object, area) = (document.object(index), document.analysis().placed[index].area);
    let row = |&(name, kind): &(&'static str, Property)| {
        let value = property(&object, name).cloned().unwrap_or_default();
        labelled(name, control(name, kind, &value, workspace, services), services)
    };
    let length = ["platform", "door", "rope"].contains(&class.name).then(|| {
        let tiles = (area.right - area.left).max(area.bottom - area.top) / TILE;
        labelled("length", stepper("length", tiles.to_string(), Change::Lengthen), services)
    });
    let is_an_area = (class.size.0 > 1.0 && class.size.1 > 1.0) || class.name == "cracked";
    let sides = [("width", true, area.right - area.left), ("height", false, area.bottom - area.top)];
    let sides = sides.into_iter().filter(|_| is_an_area).map(|(name, across, size)| {
        labelled(name, stepper(name, (size / TILE).to_string(), |by| Change::Stretch(across, by)), services)
    });
    let is_linked = |(name, kind): &&(&str, Property)| {
        *kind == Property::Door && property(&object, name).and_then(Value::as_u64).is_some_and(|id| id != 0)
    };
    let unlink = class.properties.iter().find(is_linked).map(|&(name, kind)| {
        services
            .button("editor/unlink", "cancel", Command::Change(Change::Property(name, kind, 0.into())))
            .into()
    });
    class
        .properties
        .iter()
        .map(row)
        .chain(unlink)
        .chain(length)
        .chain(sides)
        .chain([action(A::Delete, "erase", services).into()])
        .collect()
}

fn control(
    name: &'static str,
    kind: Property,
    value: &Value,
    workspace: &Workspace,
    services: &Services,
) -> Control<Command> {
    let (id, text, rules) =
        (format!("editor/property/{name}"), value.as_str().unwrap_or_default(), services.rules());
    let set = |value: Value| Change::Property(name, kind, value);
    let number = value.as_f64().unwrap_or(0.0);
    let shown =
        value.as_f64().map_or("–".into(), |number| services.say(message!("number", value = number)));
    match kind {
        Property::Text => {
            let text = if text.is_empty() { services.text("editor-write") } else { one_line(text) };
            Control::button(id, text, Command::WriteSign).with_icon("editor")
        }
        Property::Door => {
            let is_linked = value.as_u64().is_some_and(|door| door != 0);
            let text =
                services.say(message!(if is_linked { "editor-relink" } else { "editor-link" }, to = name));
            let button = Control::button(id, text, Command::Link);
            Control { is_checked: workspace.editor.is_linking(), ..button.with_icon("link") }
        }
        Property::Flag => switch(name, *value == true, |is_on| set(is_on.into()), services),
        Property::Item => {
            let charms = services.pack().tactics().charms.iter().map(|charm| charm.id.as_str());
            let kind = if rules.item(text).is_some() { "skill" } else { "charm" };
            let ids: Vec<&str> = items(rules).into_iter().chain(charms).collect();
            stepper(
                name,
                services.translations().name_of(kind, text),
                |by| set(beside(&ids, text, by).into()),
            )
        }
        Property::Encounter => {
            let mut ids: Vec<&str> = rules.encounters.iter().map(|encounter| encounter.id.as_str()).collect();
            // A pack's own stay together, one step back from the easiest.
            ids.sort_by_key(|id| services.packs.adventure.rules().encounter(id).is_none());
            stepper(name, services.translations().name_of("encounter", text), |by| {
                set(beside(&ids, text, by).into())
            })
        }
        Property::Count => {
            stepper(name, shown, |by| set((number as i64).saturating_add(by).clamp(1, 99).into()))
        }
        Property::Number(_) if name == "seconds" => {
            stepper(name, shown, |by| set((number + by as f64 / 2.0).clamp(0.5, 600.0).into()))
        }
        Property::Number(_) if ["warning", "every", "delay", "rest"].contains(&name) => {
            stepper(name, shown, |by| set((number + by as f64 / 4.0).max(0.0).into()))
        }
        // A chaser turns round without passing through rest.
        Property::Number(_) if ["vx", "vy"].contains(&name) => stepper(name, shown, |by| {
            let never_rests = workspace.selected().is_some_and(|(_, class)| class.has("lead"));
            let next = number + by as f64;
            set(if next == 0.0 && never_rests { -number } else { next }.into())
        }),
        Property::Number(_) => {
            stepper(name, shown, |by| set((number + by as f64).clamp(-1000.0, 1000.0).into()))
        }
    }
}

fn items(rules: &Rules) -> Vec<&str> {
    rules.skills.iter().filter(|skill| skill.school == School::Item).map(|item| item.id.as_str()).collect()
}
