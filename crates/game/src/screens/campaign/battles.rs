//! The pages of a monster and of an encounter.

use std::path::Path;

use gambade_core::battle::MOST_HEROES;
use gambade_editor::{Edit, Place, Project};
use gambade_files::Problem;
use serde_json::json;

use super::form::{Form, set, text_at};
use super::{Command, Part, PictureFor};
use crate::format::{numbered, slug};
use crate::screens::Transition;
use crate::screens::dialogs::{Answer, TextPrompt, pictures};
use crate::services::Services;
use crate::ui::{Control, Row};

const MOST_ENEMIES: usize = 8;

pub fn ask_picture(answer: &Answer<Command>) -> Transition {
    let prompt = TextPrompt::new(answer, "campaign-picture", String::new(), |text| {
        pictures::typed(text).map(Command::Picture)
    });
    Transition::push(prompt.with_browse(Command::BrowsePicture))
}

/// A place for a new entry, under an id that no creature or encounter has.
pub fn new_entry(project: &Project, section: &str, name: &str, services: &Services) -> Place {
    let own: Vec<Place> =
        ["heroes", "enemies", "encounters"].iter().flat_map(|it| project.entries(it)).collect();
    let rules = services.packs.adventure.rules();
    let is_free = |id: &String| {
        own.iter().all(|entry| entry.key() != id)
            && rules.creature(id).is_none()
            && rules.encounter(id).is_none()
    };
    Place::new_rules(section).at(numbered(&slug(name)).find(is_free).expect("numbers outlast entries"))
}

/// Copies a picture into the pack. Gives the edit that uses it, and what to open then.
pub fn take_picture(
    project: &Project,
    picture: &Path,
    purpose: PictureFor,
    services: &Services,
) -> Result<(Edit, Option<Part>), Problem> {
    let copy = pictures::copy_into(&project.folder().join("art"), picture)?;
    let art = format!("art/{}", copy.file_name().unwrap_or_default().to_string_lossy());
    Ok(match purpose {
        PictureFor::Field(place) => (Edit::Set(place, art.into()), None),
        PictureFor::NewMonster => {
            let stem = picture.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " ");
            let name: String =
                stem.chars().take(1).flat_map(char::to_uppercase).chain(stem.chars().skip(1)).collect();
            let monster = json!({
                "name": name, "art": art, "health": 30, "armour": 11, "agility": 8, "accuracy": 2, "attack": "1d6",
                "experience": 10, "coins": 2,
            });
            let place = new_entry(project, "enemies", &name, services);
            (Edit::Set(place.clone(), monster), Some(Part::Monster(place)))
        }
    })
}

pub fn monster(form: Form<'_>, entry: &Place) -> (String, Vec<Row<Command>>) {
    let number = |name, range| form.number(name, entry.at(name), 0, range);
    let mut rows = vec![
        form.text("name", "campaign-name", entry.at("name")),
        form.button(
            "art",
            "folder",
            text_at(form.project, &entry.at("art")).into(),
            Command::AskPicture(PictureFor::Field(entry.at("art"))),
        ),
        number("health", 1..=9_999),
        number("armour", 0..=40),
        number("agility", 0..=99),
        number("accuracy", -20..=99),
    ];
    rows.extend(dice(form, entry.at("attack")));
    rows.extend([number("power", -20..=99), number("flies", 0..=20), number("spikes", 0..=99)]);
    rows.extend([number("experience", 0..=99_999), number("coins", 0..=999)]);
    (form.name_of("creature", entry.key()), rows)
}

/// Dice such as `2d6` get two steppers. Any other are typed.
fn dice(form: Form<'_>, place: Place) -> Vec<Row<Command>> {
    let parts = text_at(form.project, &place).split_once('d');
    let Some((Ok(count), Ok(sides))) = parts.map(|(count, sides)| (count.parse(), sides.parse())) else {
        return vec![form.text("attack", "campaign-attack", place)];
    };
    vec![
        form.stepper("dice", count, 1..=12, |count| set(&place, format!("{count}d{sides}"))),
        form.stepper("sides", sides, 2..=20, |sides| set(&place, format!("{count}d{sides}"))),
    ]
}

pub fn encounter(form: Form<'_>, entry: &Place) -> (String, Vec<Row<Command>>) {
    let (enemies, rules) = (entry.at("enemies"), form.pack.rules());
    let own: Vec<String> = form.project.entries("enemies").iter().map(|it| it.key().to_owned()).collect();
    let mut others: Vec<&String> =
        rules.encounters.iter().flat_map(|it| &it.enemies).map(|&it| &rules[it].id).collect();
    others.sort_unstable();
    others.dedup();
    let choices = |edit: &dyn Fn(&str) -> Edit| {
        let ids = own.iter().chain(others.iter().copied().filter(|id| !own.contains(id)));
        Command::Choose(
            "campaign-enemy",
            ids.map(|id| (id.clone(), form.name_of("creature", id), vec![edit(id)])).collect(),
        )
    };
    let enemy = |(index, place): (usize, Place)| {
        let (id, name) = (
            format!("campaign/enemy/{}", index + 1),
            form.name_of("creature", text_at(form.project, &place)),
        );
        let choose = Control::button(&id, name, choices(&|id| Edit::Set(place.clone(), id.into())));
        Row::new([choose.with_icon("attack")].into_iter().chain(form.list_icons(&id, &enemies, index, 1)))
    };
    let mut rows: Vec<_> = form.project.items(&enemies).into_iter().enumerate().map(enemy).collect();
    if rows.len() < MOST_ENEMIES {
        rows.push(form.button(
            "add-enemy",
            "new",
            String::new(),
            choices(&|id| Edit::Append(enemies.clone(), id.into())),
        ));
    }
    rows.extend([
        form.text("name", "campaign-name", entry.at("name")),
        form.number("party-level", entry.at("level"), 1, 1..=99),
        form.number("heroes", entry.at("heroes"), MOST_HEROES as i64, 1..=MOST_HEROES as i64),
        form.switch("can-flee", entry.at("can_flee"), true),
    ]);
    (form.name_of("encounter", entry.key()), rows)
}
