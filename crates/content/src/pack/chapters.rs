//! A pack's story: its chapters, their scenes and places on the map, its ending and its wares.

use gambade_core::battle::MOST_HEROES;
use gambade_core::{Chapter, MedalTimes, STEPS_PER_SECOND, Ware};

use gambade_files::message;
use gambade_files::settings::number;

use super::levels::Levels;
use super::reader::Reader;
use super::scenes::scene;
use super::themes;
use crate::rulebook::{Entry, ITEMS, Index, Read};
use crate::{Picture, Severity};

const MOST_CHAPTERS: usize = 80;
const MOST_WARES: usize = 200;
/// The most spots in one row of the plain path.
const ROW: usize = 16;

#[derive(Default)]
pub struct Story {
    pub chapters: Vec<Chapter>,
    pub extras: Vec<Chapter>,
    pub has_all_spots: bool,
    pub lines_before_ending: usize,
}

pub fn read(
    root: &Entry<'_>,
    pack_title: &str,
    index: &Index<'_>,
    levels: &mut Levels<'_>,
    reader: &mut Reader<'_>,
    go_on: &mut dyn FnMut(usize) -> bool,
) -> Story {
    let entries = reader
        .keep(root.need("chapters").and_then(|list| list.list(1..=MOST_CHAPTERS, Ok)))
        .unwrap_or_default();
    let mut story = Story {
        has_all_spots: entries.iter().all(|entry| entry.child("spot").is_some()),
        ..Story::default()
    };
    for (number, entry) in entries.iter().enumerate() {
        if !levels.report(reader, go_on) {
            break;
        }
        let mut chapter = read_chapter(entry, "closing", index, levels, reader);
        chapter.spot = reader
            .maybe(entry, "spot", |spot, _| read_spot(spot))
            .unwrap_or(plain_spot(number, entries.len()));
        chapter.region_title = reader.text(entry, "region").unwrap_or_else(|| pack_title.to_owned());
        story.chapters.push(chapter);
    }
    for entry in reader.items(root, "extras", MOST_CHAPTERS) {
        let mut extra = read_chapter(&entry, "gems", index, levels, reader);
        extra.spot = reader.keep(entry.need("spot").and_then(|spot| read_spot(&spot))).unwrap_or_default();
        extra.region_title = reader.text(&entry, "region").unwrap_or_else(|| pack_title.to_owned());
        extra.gems = reader.maybe(&entry, "gems", |it, _| it.whole(1..=entries.len() as i32)).unwrap_or(1);
        story.extras.push(extra);
    }
    let ending = root.child("ending").map(|ending| {
        reader.expect_only(&ending, "picture lines");
        scene(&ending, "lines", index, reader)
    });
    if let Some(last) = story.chapters.last_mut() {
        story.lines_before_ending = last.closing_scene.len();
        last.closing_scene.extend(ending.unwrap_or_default());
    }
    story
}

/// A chapter may be only the path of its level. `own_field` is the one that only its kind has.
fn read_chapter(
    entry: &Entry<'_>,
    own_field: &str,
    index: &Index<'_>,
    levels: &mut Levels<'_>,
    reader: &mut Reader<'_>,
) -> Chapter {
    let level = if entry.value().is_string() {
        Ok(entry.clone())
    } else {
        reader.expect_only(
            entry,
            &format!("level title region theme spot heroes party_level opening medals tune {own_field}"),
        );
        entry.need("level")
    };
    let files = reader.files;
    let file =
        reader.keep(level.and_then(|level| files.named(level.text()?).map_err(|cause| level.fault(cause))));
    let title = reader.text(entry, "title");
    let facts = file.map(|file| levels.add(file, title, Severity::Fatal, reader)).unwrap_or_default();
    if let Some(level) = levels.last_mut().filter(|_| file.is_some()) {
        level.medals = reader.maybe(entry, "medals", |it, _| read_medals(it));
        level.tune = reader.maybe(entry, "tune", themes::tune);
    }
    let themes: Vec<(&str, &String)> = levels.themes.iter().map(|theme| (theme.as_str(), theme)).collect();

    let mut chapter = Chapter::default();
    chapter.level = facts.id;
    chapter.region =
        reader.maybe(entry, "theme", |theme, _| theme.choice(&themes).cloned()).unwrap_or(facts.theme);
    chapter.heroes =
        reader.maybe(entry, "heroes", |it, _| it.whole(1..=MOST_HEROES as i32)).unwrap_or(MOST_HEROES as u8);
    chapter.party_level =
        reader.maybe(entry, "party_level", |it, _| it.whole(1..=99)).or(facts.party_level).unwrap_or(1);
    chapter.opening_scene = scene(entry, "opening", index, reader);
    chapter.closing_scene = scene(entry, "closing", index, reader);
    chapter
}

/// In seconds, from bronze to gold.
fn read_medals(entry: &Entry<'_>) -> Read<MedalTimes> {
    let steps = |time: Entry<'_>| {
        let seconds = number(time.value(), 0.1..=3600.0).map_err(|cause| time.fault(cause))?;
        Ok((seconds * f64::from(STEPS_PER_SECOND)).round() as u32)
    };
    match entry.list(3..=3, steps)?[..] {
        [bronze, silver, gold] if bronze >= silver && silver >= gold => {
            Ok(MedalTimes([bronze, silver, gold]))
        }
        _ => Err(entry.fault(message!("pack-medals-order"))),
    }
}

fn read_spot(spot: &Entry<'_>) -> Read<(i64, i64)> {
    let ((width, height), place) = (Picture::SCREEN, spot.list(2..=2, Ok)?);
    Ok((place[0].whole(0..=width as i32)?, place[1].whole(0..=height as i32)?))
}

/// A path that winds left and right, between the map's title and its panel.
fn plain_spot(index: usize, count: usize) -> (i64, i64) {
    let rows = count.div_ceil(ROW);
    let columns = count.div_ceil(rows);
    let (row, along) = (index / columns, index % columns);
    let column = if row % 2 == 0 { along } else { columns - 1 - along };
    let [row, rows, column, columns] = [row, rows, column, columns].map(|number| number as i64);
    let (across, down) = ((520 / columns).min(110), (180 / rows).min(70));
    let wave = (if column % 2 == 0 { 1 } else { -1 }) * 18 / rows;
    (320 + (2 * column + 1 - columns) * across / 2, 160 + (2 * row + 1 - rows) * down / 2 + wave)
}

/// With none given, they are the adventure's, which come in at the same pace over this many chapters.
pub fn read_wares(
    root: &Entry<'_>,
    chapters: usize,
    index: &Index<'_>,
    reader: &mut Reader<'_>,
) -> Vec<Ware> {
    if let Some(base) = reader.base.filter(|_| root.child("wares").is_none()) {
        let paced = |ware: &Ware| {
            Ware::new(ware.item.clone(), ware.price, ware.after * chapters / base.heading.chapters)
        };
        return base.adventure.all_wares().iter().map(paced).collect();
    }
    let read = |entry: Entry<'_>| {
        entry.only("item price after")?;
        let item = index.id_of(&entry.need("item")?, ITEMS)?;
        let after = entry.whole_or("after", 0..=MOST_CHAPTERS as i32, 0)?;
        Ok(Ware::new(item, entry.need("price")?.whole(0..=99_999)?, after))
    };
    reader.items(root, "wares", MOST_WARES).into_iter().filter_map(|entry| reader.keep(read(entry))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_path_keeps_any_number_of_markers_apart_and_clear_of_the_title_and_the_panel() {
        for count in 1..=MOST_CHAPTERS {
            let spots: Vec<(i64, i64)> = (0..count).map(|index| plain_spot(index, count)).collect();
            for (index, (x, y)) in spots.iter().enumerate() {
                assert!((40..600).contains(x) && (70..248).contains(y), "{count}: {x}, {y}");
                assert!(
                    spots[..index].iter().all(|other| (other.0 - x).abs().max((other.1 - y).abs()) >= 28)
                );
            }
        }
    }
}
