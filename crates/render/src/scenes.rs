//! The still pictures: the title, the map, and the story's scenes.

use gambade_content::Theme;
use gambade_core::Chapter;

use crate::Canvas;
use crate::art::{frames, sprite};
use crate::backdrop::draw_backdrop;
use crate::canvas::Style;
use crate::tiles::draw_lawn;

pub(crate) const TITLE_GROUND: i64 = 300;
/// The ground of a scene, which leaves room for the words below.
const STAGE: i64 = 236;

/// The meadow behind the menus.
pub fn draw_title_scenery(canvas: &mut Canvas) {
    draw_backdrop(canvas, Theme::Meadow, 0, 0, 0);
    let scenery = [
        ("tree", 52),
        ("tree", 590),
        ("bush", 22),
        ("fence", 204),
        ("fence", 220),
        ("flowers", 410),
        ("rock", 616),
    ];
    draw_lawn(canvas, Theme::Meadow.name(), TITLE_GROUND, &scenery);
}

/// The regions, a marker for each chapter, and a hero at one of them.
pub fn draw_map(canvas: &mut Canvas, chapters: &[Chapter], cleared: usize, hero: &str, at: usize) {
    canvas.draw(sprite("map", "world", 0), 0, 0);
    for (index, Chapter { spot: (x, y), .. }) in chapters.iter().enumerate() {
        let marker = ["done", "open", "locked"][(index.cmp(&cleared) as isize + 1) as usize];
        canvas.draw(sprite("map", marker, 0), x - 8, y - 8);
    }
    let (x, y) = chapters[at].spot;
    canvas.stand(sprite(hero, "idle", 0), x, y - 8, Style::default());
}

/// The heroes in a region, facing whoever they have met.
pub fn draw_gathering(canvas: &mut Canvas, theme: Theme, heroes: &[&str], guest: Option<&str>) {
    draw_backdrop(canvas, theme, 0, 0, 0);
    let scenery =
        [("tree", 96), ("bush", 40), ("flowers", 132), ("rock", 540), ("mushroom", 566), ("tree", 604)];
    draw_lawn(canvas, theme.name(), STAGE, &scenery);
    line_up(canvas, heroes, "idle", if guest.is_some() { 316 } else { 398 });
    if let Some(guest) = guest {
        let figure = frames(guest, "idle").first().unwrap_or_else(|| sprite("object", "shop", 0));
        canvas.stand(figure, 440, STAGE, Style { doubled: true, mirrored: true, ..Style::default() });
    }
}

/// Spring, and the heroes who have brought it back.
pub fn draw_ending(canvas: &mut Canvas, heroes: &[&str]) {
    canvas.draw(sprite("story", "ending", 0), 0, 0);
    line_up(canvas, heroes, "cheer", 398);
}

fn line_up(canvas: &mut Canvas, heroes: &[&str], pose: &str, front: i64) {
    for (hero, index) in heroes.iter().zip(0..) {
        let style = Style { doubled: true, ..Style::default() };
        canvas.stand(sprite(hero, pose, index), front - 52 * i64::from(index), STAGE, style);
    }
}
