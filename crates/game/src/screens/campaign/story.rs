//! The pages of a chapter and of a scene.

use std::path::Path;

use gambade_core::battle::MOST_HEROES;
use gambade_editor::{Edit, Place, Project};
use gambade_files::message;

use super::form::{Form, text_at};
use super::tasks::Task;
use super::{Command, Part};
use crate::ui::{Control, Row};

const NARRATOR: &str = "narrator";

pub fn chapters() -> Place {
    Place::manifest().at("chapters")
}

/// The text of an item that is only its text, or else of its field.
fn main_text<'a>(project: &'a Project, item: &Place, field: &str) -> (Place, &'a str) {
    let place = if project.get(item).is_string() { item.clone() } else { item.at(field) };
    let text = text_at(project, &place);
    (place, text)
}

/// The path of a chapter's level, in the pack.
pub fn level_of(project: &Project, index: usize) -> &str {
    main_text(project, &chapters().at(index), "level").1
}

pub fn title(form: Form<'_>, index: usize) -> String {
    let path = level_of(form.project, index);
    match text_at(form.project, &chapters().at(index).at("title")) {
        "" => form.words(form.pack.level(Path::new(path)).map_or(path, |level| &level.title)),
        title => form.words(title),
    }
}

pub fn scene_button(form: Form<'_>, name: &str, title: &'static str, lines: Place) -> Row<Command> {
    let note = form.services.say(message!("campaign-lines", count = form.project.items(&lines).len()));
    form.button(name, "party", note, Command::Open(Part::Scene(lines, title)))
}

pub fn chapter(form: Form<'_>, index: usize) -> (String, Vec<Row<Command>>) {
    let (chapter, read) = (chapters().at(index), form.pack.adventure.chapters.get(index));
    let rows = vec![
        form.button(
            "edit-level",
            "brush",
            level_of(form.project, index).into(),
            Command::Task(Task::EditLevel(index)),
        ),
        form.button("play", "play", String::new(), Command::Task(Task::Play(index))),
        form.button(
            "name",
            "editor",
            title(form, index),
            Command::Write("campaign-name", chapter.at("title")),
        ),
        scene_button(form, "opening", "campaign-opening", chapter.at("opening")),
        scene_button(form, "closing", "campaign-closing", chapter.at("closing")),
        form.number("heroes", chapter.at("heroes"), MOST_HEROES as i64, 1..=MOST_HEROES as i64),
        form.number(
            "party-level",
            chapter.at("party_level"),
            read.map_or(1, |it| it.party_level.into()),
            1..=99,
        ),
    ];
    (form.services.say(message!("map-chapter", number = index + 1, name = title(form, index))), rows)
}

pub fn scene(form: Form<'_>, lines: &Place) -> Vec<Row<Command>> {
    let name = |id: &str| match id {
        "" | NARRATOR => form.services.text("campaign-narrator"),
        _ => form.name_of("creature", id),
    };
    let row = |(index, line): (usize, Place)| {
        let (id, (place, text)) =
            (format!("campaign/line/{}", index + 1), main_text(form.project, &line, "text"));
        let speaker = name(text_at(form.project, &line.at("speaker")));
        let choice = |id: String| (id.clone(), name(&id), vec![Edit::Set(line.at("speaker"), id.into())]);
        let said = form.services.say(message!("campaign-said", speaker = &speaker, text = form.words(text)));
        let controls = [
            Control::button(&id, said, Command::Write("campaign-line", place)),
            form.icon(
                &id,
                "speaker",
                "party",
                Command::Choose("campaign-speaker", speakers(form).map(choice).collect()),
            ),
        ];
        let controls = controls.into_iter().chain(form.list_icons(&id, lines, index, 0));
        Row { help_title: speaker, help: form.services.translations().content(text), ..Row::new(controls) }
    };
    let add = form.button("add-line", "new", String::new(), Command::WriteLine(lines.clone()));
    form.project.items(lines).into_iter().enumerate().map(row).chain([add]).collect()
}

/// The narrator, the party, the pack's own speakers, and its monsters.
fn speakers(form: Form<'_>) -> impl Iterator<Item = String> {
    let rules = form.pack.rules();
    let heroes = rules.balance.party.iter().map(|&hero| rules[hero].id.clone());
    let own = form
        .project
        .get(&Place::manifest().at("speakers"))
        .as_object()
        .into_iter()
        .flat_map(|it| it.keys().cloned());
    let monsters = form.project.entries("enemies").into_iter().map(|it| it.key().to_owned());
    [NARRATOR.to_owned()].into_iter().chain(heroes).chain(own).chain(["pedlar".to_owned()]).chain(monsters)
}
