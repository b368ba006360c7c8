//! The still pictures: the title, the map, the story's scenes and the portraits.
//!
//! What matters in each stays in the middle 480 by 270 pixels, as a window may crop the rest.

use std::collections::HashMap;
use std::sync::LazyLock;

use gambade_content::Theme;
use gambade_core::Chapter;

use crate::art::{frames, names, sprite};
use crate::backdrop::draw_backdrop;
use crate::canvas::Style;
use crate::tiles::draw_lawn;
use crate::{Canvas, WIDTH};

const GROUND: i64 = 300;
/// The ground of a scene, which leaves room for the words below.
const STAGE: i64 = 236;

/// The party in the meadow.
pub fn draw_title(canvas: &mut Canvas, with_logo: bool) {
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
    draw_lawn(canvas, Theme::Meadow.name(), GROUND, &scenery);
    for (subject, x) in [
        ("druid", 98),
        ("mage", 124),
        ("knight", 150),
        ("scout", 180),
        ("slime", 470),
        ("goblin", 504),
        ("shroom", 536),
    ] {
        canvas.stand(
            sprite(subject, "idle", 0),
            x,
            GROUND,
            Style { mirrored: x > WIDTH / 2, ..Style::default() },
        );
    }
    if with_logo {
        canvas.stand(sprite("title", "logo", 0), WIDTH / 2, 118, Style::default());
    }
}

/// The regions, a marker for each chapter, and a hero at one of them.
pub fn draw_map(canvas: &mut Canvas, chapters: &[Chapter], cleared: usize, hero: &str, at: usize) {
    canvas.draw(sprite("map", "world", 0), 0, 0);
    for (rank, Chapter { spot: (x, y), .. }) in chapters.iter().enumerate() {
        let marker = ["done", "open", "locked"][(rank.cmp(&cleared) as isize + 1) as usize];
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
    for (hero, rank) in heroes.iter().zip(0..) {
        let style = Style { doubled: true, ..Style::default() };
        canvas.stand(sprite(hero, pose, rank), front - 52 * i64::from(rank), STAGE, style);
    }
}

/// The address of a face, for QML. Empty for someone who has none.
pub fn portrait(subject: &str) -> &'static str {
    static ADDRESSES: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
        names("portrait").map(|name| (name, sprite("portrait", name, 0).to_url())).collect()
    });
    ADDRESSES.get(subject).map_or("", String::as_str)
}
