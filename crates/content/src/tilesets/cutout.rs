//! A part of an image, as a tile or an image layer shows it.

use std::sync::Arc;

use crate::Picture;

pub const FLIPPED_ACROSS: u32 = 1 << 31;
pub const FLIPPED_DOWN: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;

#[derive(Debug, Clone)]
pub struct Cutout {
    pub image: Arc<Picture>,
    /// Left, top, width and height.
    pub part: [usize; 4],
    /// The colour that counts as clear.
    pub clear: Option<u32>,
    /// The high bits of a tile's id.
    pub flips: u32,
}

impl Cutout {
    /// In pixels, once it is flipped.
    pub fn size(&self) -> (f64, f64) {
        let [.., width, height] = self.part.map(|side| side as f64);
        if self.flips & FLIPPED_DIAGONALLY == 0 { (width, height) } else { (height, width) }
    }

    pub fn is_in_its_image(&self) -> bool {
        self.part[0] < self.image.width && self.part[1] < self.image.height()
    }

    /// At a place from 0 to 1 across and down. Clear outside that.
    pub fn pixel(&self, (x, y): (f64, f64)) -> u32 {
        if !(0.0..1.0).contains(&x) || !(0.0..1.0).contains(&y) {
            return 0;
        }
        let flip = |along: f64, flag| if self.flips & flag == 0 { along } else { 1.0 - along };
        let (x, y) = (flip(x, FLIPPED_ACROSS), flip(y, FLIPPED_DOWN));
        let (x, y) = if self.flips & FLIPPED_DIAGONALLY == 0 { (x, y) } else { (y, x) };
        let at = |start: usize, along: f64, side: usize| {
            start.saturating_add(((along * side as f64) as usize).min(side.saturating_sub(1)))
        };
        let [left, top, width, height] = self.part;
        Some(self.image.pixel(at(left, x, width), at(top, y, height)))
            .filter(|it| Some(*it) != self.clear)
            .unwrap_or(0)
    }

    /// Brought to 16 by 16 pixels.
    pub fn to_cell(&self) -> Picture {
        Picture::from_fn(16, 16, |x, y| self.pixel(((x as f64 + 0.5) / 16.0, (y as f64 + 0.5) / 16.0)))
    }
}
