//! A pack's scenes: who says each line, and what is acted meanwhile.

use std::sync::Arc;

use gambade_core::{Act, Movement, StoryLine};
use gambade_files::message;

use super::figures;
use super::reader::Reader;
use crate::Sprite;
use crate::rulebook::{ENEMIES, Entry, HEROES, Index, Read};

const MOST_LINES: usize = 200;
const NARRATOR: &str = "narrator";
const POSES: &str = "idle run jump fall dash slide cast attack hurt fallen cheer";

/// What is played once every extra is cleared.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct LastScene {
    /// With none, it is set in the last chapter's theme.
    pub picture: Option<Arc<Sprite>>,
    /// With none, there is no such scene.
    pub lines: Vec<StoryLine>,
}

pub fn last_scene(root: &Entry<'_>, index: &Index<'_>, reader: &mut Reader<'_>) -> LastScene {
    let Some(entry) = root.child("last_scene") else { return LastScene::default() };
    reader.expect_only(&entry, "picture lines");
    LastScene {
        picture: reader.maybe(&entry, "picture", figures::screen),
        lines: scene(&entry, "lines", index, reader),
    }
}

/// Each is a heading and a text.
pub fn credits(root: &Entry<'_>, reader: &mut Reader<'_>) -> Vec<(String, String)> {
    let entries = reader.items(root, "credits", MOST_LINES);
    let credit = |entry: Entry<'_>| {
        reader.expect_only(&entry, "heading text");
        let text = entry.need("text").and_then(|text| reader.words(&text));
        Some((reader.text(&entry, "heading").unwrap_or_default(), reader.keep(text)?))
    };
    entries.into_iter().filter_map(credit).collect()
}

pub fn scene(owner: &Entry<'_>, name: &str, index: &Index<'_>, reader: &mut Reader<'_>) -> Vec<StoryLine> {
    let entries = reader.items(owner, name, MOST_LINES);
    let line = |entry: Entry<'_>| {
        let (text, speaker, act) = if entry.value().is_string() {
            (Ok(entry), None, Act::default())
        } else {
            reader.expect_only(&entry, "speaker text actor pose move prop sound thaw");
            (
                entry.need("text"),
                reader.maybe(&entry, "speaker", |it, reader| read_speaker(it, index, reader)).flatten(),
                read_act(&entry, index, reader),
            )
        };
        let text = text.and_then(|text| reader.words(&text));
        let mut line = StoryLine::new(speaker, reader.keep(text)?);
        line.act = act;
        Some(line)
    };
    entries.into_iter().filter_map(line).collect()
}

/// `None` for the narrator.
fn read_speaker(entry: &Entry<'_>, index: &Index<'_>, reader: &Reader<'_>) -> Read<Option<String>> {
    let id = entry.text()?;
    let known =
        || index.ids(HEROES).chain(index.ids(ENEMIES)).chain(reader.speakers.keys().map(String::as_str));
    match known().find(|known| known.eq_ignore_ascii_case(id)) {
        Some(known) => Ok(Some(known.to_owned())),
        None if id.eq_ignore_ascii_case(NARRATOR) => Ok(None),
        None => Err(entry.unknown_id(id, "heroes, enemies, speakers", known().chain([NARRATOR]))),
    }
}

fn read_act(line: &Entry<'_>, index: &Index<'_>, reader: &mut Reader<'_>) -> Act {
    let poses: Vec<(&str, &str)> = POSES.split(' ').map(|pose| (pose, pose)).collect();
    let mut act = Act::default();
    act.actor = reader.maybe(line, "actor", |it, reader| read_speaker(it, index, reader)).flatten();
    act.pose = reader.maybe(line, "pose", |it, _| it.choice(&poses)).map(str::to_owned);
    act.movement = reader.maybe(line, "move", |it, _| it.choice(Movement::NAMED));
    act.prop = reader.maybe(line, "prop", read_prop);
    act.sound = reader.maybe(line, "sound", |it, _| it.word());
    act.thaws = reader.keep(line.flag("thaw", false)).unwrap_or(false);
    act
}

fn read_prop(entry: &Entry<'_>, reader: &mut Reader<'_>) -> Read<(String, String)> {
    let name = entry.text()?;
    let sprite = name.split_once('/').filter(|(subject, name)| reader.art.get(subject, name).is_some());
    sprite
        .map(|(subject, name)| (subject.into(), name.into()))
        .ok_or_else(|| entry.fault(message!("pack-no-sprite", name = name)))
}
