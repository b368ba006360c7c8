//! The first page of a campaign: its words, chapters, monsters and encounters.

use gambade_editor::{Edit, Place};
use gambade_files::message;

use super::form::{Form, text_at};
use super::tasks::Task;
use super::{Command, Part, PictureFor, story};
use crate::ui::{Control, Row};

pub fn rows(form: Form<'_>) -> (String, Vec<Row<Command>>) {
    let (manifest, heading) = (Place::manifest(), |id| Row::heading(form.services.text(id)));
    let task = |name, icon, task| form.button(name, icon, String::new(), Command::Task(task));
    let mut rows = vec![heading("campaign-chapters")];
    rows.extend((0..form.project.items(&story::chapters()).len()).map(|index| chapter(form, index)));
    rows.extend([
        task("add-chapter", "new", Task::OfferChapters),
        task("spots", "map", Task::PlaceChapters),
        story::scene_button(form, "ending", "campaign-ending", manifest.at("ending").at("lines")),
        heading("campaign-monsters"),
    ]);
    rows.extend(
        form.project.entries("enemies").into_iter().map(|it| entry(form, "monster", it, Part::Monster)),
    );
    rows.push(form.button("add-monster", "new", String::new(), Command::AskPicture(PictureFor::NewMonster)));
    rows.push(heading("campaign-encounters"));
    rows.extend(
        form.project
            .entries("encounters")
            .into_iter()
            .map(|it| entry(form, "encounter", it, Part::Encounter)),
    );
    rows.extend([
        task("add-encounter", "new", Task::AskEncounterName),
        heading("campaign-about"),
        form.text("title", "campaign-title", manifest.at("title")),
        form.text("author", "campaign-author", manifest.at("author")),
        form.text("description", "campaign-description", manifest.at("description")),
        form.button(
            "map",
            "folder",
            text_at(form.project, &manifest.at("map")).into(),
            Command::AskPicture(PictureFor::Field(manifest.at("map"))),
        ),
    ]);
    (form.words(&form.pack.heading.title), rows)
}

fn chapter(form: Form<'_>, index: usize) -> Row<Command> {
    let id = format!("campaign/chapter/{}", index + 1);
    let text =
        form.services.say(message!("map-chapter", number = index + 1, name = story::title(form, index)));
    let controls = [
        Control::button(&id, text, Command::Open(Part::Chapter(index))),
        form.icon(&id, "play", "play", Command::Task(Task::Play(index))),
    ];
    form.row("chapter", controls.into_iter().chain(form.list_icons(&id, &story::chapters(), index, 1)))
}

fn entry(form: Form<'_>, kind: &str, place: Place, part: fn(Place) -> Part) -> Row<Command> {
    let id = format!("campaign/{kind}/{}", place.key());
    let name = Some(text_at(form.project, &place.at("name"))).filter(|name| !name.is_empty());
    let open =
        Control::button(&id, form.words(name.unwrap_or(place.key())), Command::Open(part(place.clone())));
    form.row(kind, [open, form.icon(&id, "remove", "erase", Command::Edit(vec![Edit::Remove(place)]))])
}
