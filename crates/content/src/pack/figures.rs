//! From a pack's pictures to sprites: sheets, figures, portraits, effects and whole screens.

use std::sync::Arc;

use gambade_files::{Problem, message};

use super::Speaker;
use super::reader::Reader;
use crate::rulebook::{ENEMIES, Entry, HEROES, Index, Read, figure_subject};
use crate::{Picture, Sprite};

/// The longest side of a picture's file, in pixels.
const SIDE_LIMIT: u32 = 4096;
const SHEET_LIMIT: u64 = 8 << 20;
/// What a sheet's sprites take in memory at worst, for each of its bytes.
const SHEET_WEIGHT: usize = 40;
/// What a larger one is shrunk to.
const FIGURE: (usize, usize) = (64, 64);
const PORTRAIT: (usize, usize) = (48, 48);
const POSES: &str = "idle attack hurt run jump fall dash slide cast fallen cheer";
const MOST_FRAMES: usize = 64;
const MOST_SPEAKERS: usize = 200;

pub fn add_sheets(reader: &mut Reader<'_>) {
    for file in reader.files.under("art").filter(|file| file.is("sprites")) {
        let outcome = file.text(SHEET_LIMIT).and_then(|text| {
            reader.budget.spend(&file.path, text.len() * SHEET_WEIGHT)?;
            reader.art.add_sheet(&file.path, &text)
        });
        reader.keep(outcome);
    }
}

/// The PNG file that an entry names, or the first frame of the sprite `SUBJECT/NAME`.
pub fn picture(entry: &Entry<'_>, reader: &mut Reader<'_>) -> Read<Picture> {
    if let Some(sprite) = named_sprite(entry, reader) {
        return Ok(sprite.frame(0).clone());
    }
    let file = reader.files.named(entry.text()?).map_err(|cause| entry.fault(cause))?;
    let at_the_field =
        |problem: Problem| entry.fault(message!("problem", file = &file.name, cause = problem.cause));
    Picture::from_png(&file.path, &file.bytes, SIDE_LIMIT, &mut reader.budget).map_err(at_the_field)
}

fn named_sprite(entry: &Entry<'_>, reader: &Reader<'_>) -> Option<Arc<Sprite>> {
    let (subject, name) = entry.text().ok()?.split_once('/')?;
    reader.art.get(subject, name).cloned()
}

/// A picture that covers the screen.
pub fn screen(entry: &Entry<'_>, reader: &mut Reader<'_>) -> Read<Arc<Sprite>> {
    let is_whole =
        |sprite: &Arc<Sprite>| (sprite.frame(0).width, sprite.frame(0).height()) == Picture::SCREEN;
    if let Some(sprite) = named_sprite(entry, reader).filter(is_whole) {
        return Ok(sprite);
    }
    let covering = picture(entry, reader)?.covering(Picture::SCREEN);
    Ok(Sprite::new(vec![covering]))
}

/// Cuts a picture into `count` frames that lie side by side.
pub fn cut_frames(picture: &Picture, count: usize) -> Vec<Picture> {
    let width = picture.width / count;
    (0..count).map(|index| picture.part([index * width, 0, width, picture.height()])).collect()
}

/// Whether an entry names a file of the pack, rather than some of the art.
fn is_a_file(entry: &Entry<'_>) -> bool {
    entry.value().is_object() || entry.text().is_ok_and(|text| text.contains(['.', '/', '\\']))
}

/// Adds the pictures that these battle files name. A bad one gets a stand-in, so that it is blamed only once.
pub fn add_creatures_and_effects(own: &Index<'_>, reader: &mut Reader<'_>) {
    let stand_in = reader.art.figure("", "").clone();
    for (id, creature) in own.sections[HEROES].iter().chain(&own.sections[ENEMIES]) {
        if let Some(portrait) = reader.maybe(creature, "portrait", portrait) {
            reader
                .speakers
                .insert(id.to_string(), Speaker { portrait: Some(portrait), ..Speaker::default() });
        }
        let Some(art) = creature.child("art").filter(is_a_file) else { continue };
        let Ok(subject) = figure_subject(id, &art) else { continue };
        if reader.art.get(&subject, "idle").is_none() {
            let poses =
                reader.maybe(creature, "art", poses).unwrap_or_else(|| vec![("idle", stand_in.clone())]);
            poses.into_iter().for_each(|(pose, sprite)| reader.art.insert(&subject, pose, sprite));
        }
    }
    for skill in own.sections[..HEROES].iter().flat_map(|section| section.values()) {
        let Some(name) = skill.child("effect").filter(is_a_file).and_then(|effect| effect.word().ok()) else {
            continue;
        };
        let sprite = reader.maybe(skill, "effect", effect).unwrap_or_else(|| stand_in.clone());
        reader.art.insert("effect", &name, sprite);
    }
}

pub fn add_speakers(root: &Entry<'_>, reader: &mut Reader<'_>) {
    for (id, entry) in reader.fields(root, "speakers", MOST_SPEAKERS) {
        reader.expect_only(&entry, "name art portrait");
        let speaker = Speaker {
            name: reader.text(&entry, "name"),
            figure: reader.maybe(&entry, "art", figure_at_rest),
            portrait: reader.maybe(&entry, "portrait", portrait),
            subject: entry.child("art").and_then(|art| art.word().ok()),
        };
        reader.speakers.insert(id.to_owned(), speaker);
    }
}

fn figure_at_rest(art: &Entry<'_>, reader: &mut Reader<'_>) -> Read<Arc<Sprite>> {
    match art.word().ok().and_then(|subject| reader.art.get(&subject, "idle")) {
        Some(sprite) => Ok(sprite.clone()),
        None => Ok(poses(art, reader)?.swap_remove(0).1),
    }
}

fn portrait(entry: &Entry<'_>, reader: &mut Reader<'_>) -> Read<Arc<Sprite>> {
    Ok(Sprite::new(vec![picture(entry, reader)?.fitted(PORTRAIT)]))
}

fn effect(entry: &Entry<'_>, reader: &mut Reader<'_>) -> Read<Arc<Sprite>> {
    let row = picture(entry, reader)?;
    let frames = cut_frames(&row, (row.width / row.height()).clamp(1, MOST_FRAMES));
    Ok(Sprite::new(frames.into_iter().map(|frame| frame.fitted(FIGURE)).collect()))
}

/// A figure's sprites, `idle` first, from one picture or from a strip.
fn poses(art: &Entry<'_>, reader: &mut Reader<'_>) -> Read<Vec<(&'static str, Arc<Sprite>)>> {
    if !art.value().is_object() {
        return Ok(vec![("idle", Sprite::new(vec![picture(art, reader)?.fitted(FIGURE)]))]);
    }
    art.only("picture frames animations")?;
    let strip = picture(&art.need("picture")?, reader)?;
    let squares = if strip.width.is_multiple_of(strip.height()) { strip.width / strip.height() } else { 1 };
    let count = art.whole_or("frames", 1..=MOST_FRAMES as i32, squares.min(MOST_FRAMES))?;
    if !strip.width.is_multiple_of(count) {
        return Err(art.fault(message!("pack-uneven-frames", width = strip.width, count = count)));
    }
    let frames: Vec<Picture> =
        cut_frames(&strip, count).into_iter().map(|frame| frame.fitted(FIGURE)).collect();
    let animations = art.child("animations");
    animations.as_ref().map_or(Ok(()), |animations| animations.only(POSES))?;
    let mut poses = Vec::new();
    for pose in POSES.split(' ') {
        let frame = |number: Entry<'_>| Ok(frames[number.whole::<usize>(0..=count as i32 - 1)?].clone());
        let chosen = match animations.as_ref().and_then(|animations| animations.child(pose)) {
            Some(numbers) => numbers.list(1..=MOST_FRAMES, frame)?,
            None if pose == "idle" => frames.clone(),
            None => continue,
        };
        let weight = chosen.iter().map(|frame| size_of_val(&frame.pixels[..])).sum();
        reader.budget.spend(&reader.files.label, weight)?;
        poses.push((pose, Sprite::new(chosen)));
    }
    Ok(poses)
}
