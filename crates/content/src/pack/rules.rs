//! A pack's battle files, and those that its manifest and its enemies imply.

use gambade_core::battle::MOST_HEROES;
use gambade_files::{Problem, SETTINGS_LIMIT, message};
use serde_json::{Map, Value, json};

use super::files::{GATHERED, MANIFEST};
use super::reader::Reader;
use super::{PackFile, Parade, figures};
use crate::Severity;
use crate::rulebook::{self, ENCOUNTERS, ENEMIES, Entry, HEROES, Index, RulesFile};

const MOST_IN_PARADE: usize = 3;
const MOST_FILES: usize = 200;
/// Of all of them, in bytes. Each save and replay holds a copy.
const SIZE_LIMIT: usize = 4 << 20;

/// All that apply, the adventure's first. The pictures that they name are added to the art.
pub fn collect(root: &Entry<'_>, themes: &[String], reader: &mut Reader<'_>) -> Option<Vec<RulesFile>> {
    let (files, gathered) = (reader.files, format!("{GATHERED}/rules"));
    let found: Vec<_> =
        files.under(&gathered).chain(files.under("rules")).filter(|file| file.is("json")).collect();
    if found.len() > MOST_FILES || found.iter().map(|file| file.bytes.len()).sum::<usize>() > SIZE_LIMIT {
        let cause = message!("pack-too-many-rules", count = MOST_FILES, size = SIZE_LIMIT >> 20);
        return reader.keep(Err(Problem::new(&files.label.join("rules"), cause)));
    }
    let is_astray = |file: &&PackFile| !file.is("json") && file.name.to_lowercase().contains(".json");
    for file in files.under("rules").filter(is_astray).chain(files.under("rule")) {
        reader.blame(Severity::Remark, Problem::new(&file.path, message!("pack-rules-not-read")));
    }
    let parsed = found.iter().map(|file| rulebook::parse(file.path.clone(), &file.text(SETTINGS_LIMIT)?));
    let own: Vec<RulesFile> = parsed.filter_map(|file| reader.keep(file)).collect();
    let Some(base) = reader.base else { return Some(own) };

    let mut own_index = Index::default();
    for file in &own {
        reader.keep(own_index.add(file))?;
    }
    figures::add_creatures_and_effects(&own_index, reader);
    note_texts(&own_index, reader);
    let mut all = [&base.own_rules.files[..], &own].concat();
    let index = reader.keep(Index::of(&all))?;
    let theme = themes.get(base.themes.len()).unwrap_or(&themes[0]);
    let mut implied = json!({"encounters": lone_encounters(&own_index, &index, theme)});
    let hero = |hero: Entry<'_>| index.id_of(&hero, HEROES);
    if let Some(party) = reader.maybe(root, "party", |party, _| party.list(1..=MOST_HEROES, hero)) {
        implied["balance"] = json!({"party": party});
    }
    all.push((files.label.join(MANIFEST), implied));
    Some(all)
}

fn note_texts(own: &Index<'_>, reader: &mut Reader<'_>) {
    for entry in own.sections.iter().flat_map(|section| section.values()) {
        reader.text(entry, "name");
    }
    for encounter in own.sections[ENCOUNTERS].values() {
        for line in encounter.child("lines").and_then(|lines| lines.list(0..=32, Ok).ok()).unwrap_or_default()
        {
            reader.text(&line, "text");
        }
    }
}

/// Each of the pack's enemies is an encounter by itself, unless one has its id already.
fn lone_encounters(own: &Index<'_>, all: &Index<'_>, theme: &str) -> Map<String, Value> {
    let lone = own.sections[ENEMIES].iter().filter(|(id, _)| !all.sections[ENCOUNTERS].contains_key(*id));
    let name = |enemy: &Entry<'_>| enemy.child("name").and_then(|name| name.text().ok().map(str::to_owned));
    lone.map(|(id, enemy)| (id.to_string(), json!({"enemies": [id], "theme": theme, "name": name(enemy)})))
        .collect()
}

/// By default it has the first of the enemies that the pack adds, or else it is the adventure's.
pub fn read_parade(root: &Entry<'_>, index: &Index<'_>, reader: &mut Reader<'_>) -> Parade {
    let Some(parade) = root.child("parade") else {
        let Some(base) = reader.base else { return Parade::default() };
        let added = index.ids(ENEMIES).filter(|id| base.rules().creature(id).is_none());
        let monsters: Vec<String> = added.take(MOST_IN_PARADE).map(str::to_owned).collect();
        return if monsters.is_empty() { base.parade.clone() } else { Parade { monsters, flyer: None } };
    };
    reader.expect_only(&parade, "monsters flyer");
    let enemy = |entry: &Entry<'_>| index.id_of(entry, ENEMIES);
    let monsters = reader.items(&parade, "monsters", MOST_IN_PARADE);
    Parade {
        monsters: monsters.iter().filter_map(|monster| reader.keep(enemy(monster))).collect(),
        flyer: reader.maybe(&parade, "flyer", |flyer, _| enemy(flyer)),
    }
}
