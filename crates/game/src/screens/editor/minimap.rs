//! The whole level in a few pixels, with the report's faults on it.

use std::sync::Arc;

use gambade_content::{Picture, Sprite, colour};
use gambade_core::{Point, TILE, Tile};
use gambade_editor::Document;

use super::search::Search;

/// The most pixels across and down.
const ROOM: (f64, f64) = (120.0, 56.0);

pub fn draw(document: &Document, search: &Search) -> Arc<Sprite> {
    let (columns, rows) = (f64::from(document.level_file().size.0), f64::from(document.level_file().size.1));
    let scale = (ROOM.0 / columns).min(ROOM.1 / rows);
    let [width, height] = [columns, rows].map(|cells| ((cells * scale).round() as usize).max(1));
    let mut picture = Picture::from_fn(width, height, |x, y| {
        // A pixel may stand for many cells, and a thin floor must not vanish.
        let cells = |at: usize| (at as f64 / scale) as i64..=(((at + 1) as f64 / scale).ceil() as i64 - 1);
        let column = *cells(x).start();
        let tile =
            cells(y).take(4).map(|row| document.terrain_at((column, row))).find(|tile| *tile != Tile::Empty);
        colour(match tile.unwrap_or_default() {
            Tile::Empty => '0',
            Tile::Solid => '4',
            Tile::OneWay => '5',
            Tile::Spikes => 'q',
        })
    });
    let mut mark = |feet: Point, letter, reach: i64| {
        let [x, y] = [feet.x, feet.y - TILE / 2].map(|along| (along as f64 / TILE as f64 * scale) as i64);
        for (x, y) in (x - reach..=x + reach).flat_map(|x| (y - reach..=y + reach).map(move |y| (x, y))) {
            if (0..width as i64).contains(&x) && (0..height as i64).contains(&y) {
                picture.pixels[y as usize * width + x as usize] = colour(letter);
            }
        }
    };
    for placed in &document.analysis().placed {
        let is_an_end = ["start", "exit"].contains(&&*placed.class);
        mark(placed.area.feet(), if is_an_end { 'n' } else { 't' }, is_an_end.into());
    }
    search.findings.iter().filter(|it| it.is_fault).filter_map(|it| it.at).for_each(|at| mark(at, 'r', 1));
    Sprite::new(vec![picture])
}
