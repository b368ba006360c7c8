//! Cuts into cells what Tiled draws off the grid: large and shifted tiles, tile objects and images.
//!
//! So a frame costs the same to draw, whatever a map is made of.

use std::collections::BTreeMap;

use crate::shape::Shape;
use crate::tilesets::{Cutout, PICTURE_LIMIT};
use crate::{Look, Picture, Tilesets};

/// How many pixels may be drawn for one map, which bounds the time that it takes.
const PIXEL_LIMIT: usize = 64 << 20;

/// One layer at a time.
pub struct Collage {
    /// Left, top, width and height, in cells.
    part: [i64; 4],
    /// The map's own pixels to one of the game's.
    scale: (f64, f64),
    /// By index in the part.
    cells: BTreeMap<usize, Picture>,
    pixels_left: usize,
    /// Whether something was left out, as it passed a limit.
    pub is_cut_short: bool,
}

impl Collage {
    pub fn new(part: [u32; 4], cell: (u32, u32)) -> Self {
        let scale = (f64::from(cell.0) / 16.0, f64::from(cell.1) / 16.0);
        Self {
            part: part.map(i64::from),
            scale,
            cells: BTreeMap::new(),
            pixels_left: PIXEL_LIMIT,
            is_cut_short: false,
        }
    }

    /// In the map's own pixels.
    pub fn area(&self) -> Shape {
        let [left, top, width, height] = self.part.map(|cells| 16.0 * cells as f64);
        Shape::upright(
            (left * self.scale.0, top * self.scale.1),
            (width * self.scale.0, height * self.scale.1),
        )
    }

    pub fn covers(&self, index: usize) -> bool {
        self.cells.contains_key(&index)
    }

    /// Draws in the box `shape`. It asks `pixel` for each place, which is from 0 to 1 inside the box.
    pub fn draw(&mut self, shape: Shape, tint: [u32; 3], pixel: impl Fn((f64, f64)) -> u32) {
        let ([left, top, width, height], bounds, locate) = (self.part, shape.bounds(), shape.locator());
        let span = |from: f64, size: f64, scale: f64, first: i64, count: i64| {
            ((from / scale).floor() as i64).max(16 * first)
                ..(((from + size) / scale).ceil() as i64).min(16 * (first + count))
        };
        let across = span(bounds.origin.0, bounds.size.0, self.scale.0, left, width);
        let down = span(bounds.origin.1, bounds.size.1, self.scale.1, top, height);
        let Some(pixels_left) = self.pixels_left.checked_sub(across.clone().count() * down.clone().count())
        else {
            self.is_cut_short = true;
            return;
        };
        self.pixels_left = pixels_left;
        for (x, y) in down.flat_map(|y| across.clone().map(move |x| (x, y))) {
            let colour = pixel(locate(((x as f64 + 0.5) * self.scale.0, (y as f64 + 0.5) * self.scale.1)));
            let index = ((y / 16 - top) * width + x / 16 - left) as usize;
            if colour != 0 && (self.cells.len() < PICTURE_LIMIT || self.covers(index)) {
                let cell = self.cells.entry(index).or_insert_with(|| Picture::from_fn(16, 16, |_, _| 0));
                cell.pixels[(y % 16 * 16 + x % 16) as usize] = tinted(colour, tint);
            } else {
                self.is_cut_short |= colour != 0;
            }
        }
    }

    pub fn stamp(&mut self, shape: Shape, tint: [u32; 3], cutout: &Cutout) {
        self.draw(shape, tint, |place| cutout.pixel(place));
    }

    /// Lays all that was drawn over a layer's `cells`, and starts afresh. A tile in the theme's art stays as it is.
    pub fn paste_on(&mut self, cells: &mut Vec<u32>, tilesets: &mut Tilesets) {
        for (index, mut picture) in std::mem::take(&mut self.cells) {
            cells.resize((self.part[2] * self.part[3]) as usize, 0);
            match &tilesets.looks[cells[index] as usize] {
                Look::Picture(under) => {
                    let clear =
                        picture.pixels.iter_mut().zip(&under.pixels).filter(|(pixel, _)| **pixel == 0);
                    clear.for_each(|(pixel, under)| *pixel = *under);
                }
                _ if cells[index] != 0 => continue,
                _ => {}
            }
            match tilesets.look_of(picture) {
                Some(look) => cells[index] = look,
                None => self.is_cut_short = true,
            }
        }
    }
}

fn tinted(colour: u32, tint: [u32; 3]) -> u32 {
    let [alpha, channels @ ..] = colour.to_be_bytes();
    let [red, green, blue] =
        std::array::from_fn(|index| ((u32::from(channels[index]) * tint[index] + 127) / 255) as u8);
    u32::from_be_bytes([alpha, red, green, blue])
}
