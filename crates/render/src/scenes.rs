//! The still pictures: the title, the map, and the story's scenes. Heroes go by their subjects in the art.

use std::ops::Range;

use gambade_content::{Art, Pack, Picture};
use gambade_core::{Chapter, Point};

use crate::art::colour;
use crate::backdrop::draw_backdrop;
use crate::canvas::Style;
use crate::tiles::draw_lawn;
use crate::{Canvas, Scenery, frost};

pub(crate) const TITLE_GROUND: i64 = 300;
/// The ground of a scene, which leaves room for the words below.
const STAGE: i64 = 236;
/// Between two dots of the map's plain path, in pixels.
const PATH_STRIDE: i64 = 8;

fn first_theme(pack: &Pack) -> Scenery<'_> {
    Scenery::new(pack, &pack.adventure.chapters[0].region)
}

/// What is behind a pack's menus: its picture, or else its first theme, with `heroes` in the middle.
pub fn paint_title(canvas: &mut Canvas, pack: &Pack, heroes: &[&str]) {
    if let Some(picture) = &pack.heading.picture {
        return canvas.cover(picture.frame(0));
    }
    draw_backdrop(canvas, first_theme(pack), 0, 0, 0);
    let decor = [
        ("tree", 52),
        ("tree", 590),
        ("bush", 22),
        ("fence", 204),
        ("fence", 220),
        ("flowers", 410),
        ("rock", 616),
    ];
    draw_lawn(canvas, first_theme(pack), TITLE_GROUND, &decor);
    line_up(canvas, &pack.art, heroes, "idle", Point::new(294 + 26 * heroes.len() as i64, TITLE_GROUND));
}

/// A pack's map, a marker for each of `chapters`, and a hero at one of them.
pub fn paint_map(
    canvas: &mut Canvas,
    pack: &Pack,
    chapters: &[Chapter],
    cleared: usize,
    hero: &str,
    at: usize,
) {
    paint_land(canvas, pack, chapters, cleared, &chapters[at], 0..0);
    paint_traveller(canvas, pack, hero, &chapters[at]);
}

/// As [`paint_map`], with no hero. The frost lies east of the way to the first chapter that is `frozen`.
pub fn paint_land(
    canvas: &mut Canvas,
    pack: &Pack,
    chapters: &[Chapter],
    cleared: usize,
    at: &Chapter,
    frozen: Range<usize>,
) {
    match &pack.map {
        Some(picture) => canvas.cover(picture.frame(0)),
        None => draw_backdrop(canvas, Scenery::new(pack, &at.region), 0, 0, 0),
    }
    if !frozen.is_empty() {
        match frozen.start.checked_sub(1).map(|index| chapters[index].spot.0) {
            Some(last_thawed) => {
                frost::chill_east_of(canvas, (last_thawed + chapters[frozen.start].spot.0) / 2)
            }
            None => frost::chill(canvas, 16),
        }
    }
    for (pair, index) in chapters.windows(2).zip(0..).filter(|_| !pack.map_has_path) {
        let [from, to] = [pair[0].spot, pair[1].spot].map(|(x, y)| Point::new(x, y));
        let dots = (((to.x - from.x).pow(2) + (to.y - from.y).pow(2)).isqrt() / PATH_STRIDE).max(1);
        for dot in (0..dots).map(|dot| from.toward(to, dot, dots)) {
            canvas.fill(dot.x - 3, dot.y - 3, 5, 5, colour('0'));
            canvas.fill(dot.x - 2, dot.y - 2, 3, 3, colour(if index < cleared { 't' } else { '6' }));
        }
    }
    for (index, Chapter { spot: (x, y), .. }) in chapters.iter().enumerate() {
        let marker = ["done", "open", "locked"][(index.cmp(&cleared) as isize + 1) as usize];
        canvas.draw(pack.art.frame("map", marker, 0), x - 8, y - 8);
    }
}

/// One of the sprites `map/…` or `medal/…`, centred on a place.
pub fn paint_marker(canvas: &mut Canvas, pack: &Pack, (subject, name): (&str, &str), (x, y): (i64, i64)) {
    canvas.draw(pack.art.frame(subject, name, 0), x - 8, y - 8);
}

/// A hero on a marker of the map.
pub fn paint_traveller(canvas: &mut Canvas, pack: &Pack, hero: &str, at: &Chapter) {
    let (x, y) = at.spot;
    canvas.stand(pack.art.figure(hero, "idle").frame(0), x, y - 8, Style::default());
}

/// The heroes in a region, facing whoever they have met.
pub fn paint_gathering(canvas: &mut Canvas, scenery: Scenery<'_>, heroes: &[&str], guest: Option<&Picture>) {
    draw_clearing(canvas, scenery);
    line_up(canvas, scenery.art, heroes, "idle", Point::new(if guest.is_some() { 316 } else { 398 }, STAGE));
    if let Some(guest) = guest {
        canvas.stand(guest, 440, STAGE, Style { doubled: true, mirrored: true, ..Style::default() });
    }
}

/// The heroes, facing a row of enemies.
pub fn paint_encounter(canvas: &mut Canvas, scenery: Scenery<'_>, heroes: &[&str], enemies: &[&str]) {
    draw_clearing(canvas, scenery);
    line_up(canvas, scenery.art, heroes, "idle", Point::new(240, STAGE));
    let (style, count) = (Style { doubled: true, mirrored: true, ..Style::default() }, enemies.len() as i64);
    for (enemy, index) in enemies.iter().zip(0..) {
        canvas.stand(
            scenery.art.figure(enemy, "idle").frame(0),
            320 + 150 * (2 * index + 1) / count,
            STAGE,
            style,
        );
    }
}

/// The heroes cheer, in the pack's last picture or else its last theme.
pub fn paint_ending(canvas: &mut Canvas, pack: &Pack, heroes: &[&str]) {
    let last = &pack.adventure.chapters[pack.adventure.chapters.len() - 1];
    match &pack.ending {
        Some(picture) => canvas.cover(picture.frame(0)),
        None => draw_clearing(canvas, Scenery::new(pack, &last.region)),
    }
    line_up(canvas, &pack.art, heroes, "cheer", Point::new(294 + 26 * heroes.len() as i64, STAGE));
}

/// Someone or something in a scene, drawn at twice its size.
#[derive(Debug, Clone, Copy)]
pub struct Actor<'a> {
    /// How they look now.
    pub picture: &'a Picture,
    /// Across, and up from the ground.
    pub feet: Point,
    /// Whether they face left.
    pub is_turned: bool,
}

/// A scene before a picture, or else in a clearing of the theme. The last actor is in front.
pub fn paint_scene(
    canvas: &mut Canvas,
    scenery: Scenery<'_>,
    picture: Option<&Picture>,
    actors: &[Actor<'_>],
) {
    match picture {
        Some(picture) => canvas.cover(picture),
        None => draw_clearing(canvas, scenery),
    }
    frost::chill(canvas, scenery.frost);
    frost::snow(canvas, Point::default(), 0, scenery.frost);
    for Actor { picture, feet, is_turned } in actors {
        canvas.stand(
            picture,
            feet.x,
            STAGE - feet.y,
            Style { doubled: true, mirrored: *is_turned, ..Style::default() },
        );
    }
}

fn draw_clearing(canvas: &mut Canvas, scenery: Scenery<'_>) {
    draw_backdrop(canvas, scenery, 0, 0, 0);
    let decor =
        [("tree", 96), ("bush", 40), ("flowers", 132), ("rock", 540), ("mushroom", 566), ("tree", 604)];
    draw_lawn(canvas, scenery, STAGE, &decor);
}

/// `front` is where the first one stands.
fn line_up(canvas: &mut Canvas, art: &Art, heroes: &[&str], pose: &str, front: Point) {
    for (hero, index) in heroes.iter().zip(0..) {
        let style = Style { doubled: true, ..Style::default() };
        canvas.stand(art.figure(hero, pose).frame(index), front.x - 52 * i64::from(index), front.y, style);
    }
}
