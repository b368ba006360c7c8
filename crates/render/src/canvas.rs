//! The pixels of one frame, and the ways to put a picture on them.

use std::ops::Range;

use gambade_content::Picture;

/// In pixels.
pub const WIDTH: i64 = 640;
/// In pixels.
pub const HEIGHT: i64 = 360;

const BLACK: u32 = 0xff00_0000;

/// One frame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Canvas {
    pixels: Vec<u32>,
}

/// How to draw a figure.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Style {
    pub mirrored: bool,
    /// Twice the size.
    pub doubled: bool,
    /// A quarter darker.
    pub dimmed: bool,
    /// Upside down.
    pub flipped: bool,
    /// One colour for every pixel.
    pub silhouette: Option<u32>,
    /// Colours to replace, and by which.
    pub recolour: [(u32, u32); 2],
    /// From 0, whole, to 16, gone: how many pixels in 16 are left out.
    pub dissolve: u32,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { pixels: vec![BLACK; (WIDTH * HEIGHT) as usize] }
    }
}

impl Canvas {
    /// Row by row, as `0xFFRRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// A copy of it.
    pub fn to_picture(&self) -> Picture {
        Picture { width: WIDTH as usize, pixels: self.pixels.clone() }
    }

    /// Covers it with a picture of its own size.
    pub(crate) fn cover(&mut self, picture: &Picture) {
        self.pixels.fill(BLACK);
        self.draw(picture, 0, 0);
    }

    pub(crate) fn fill(&mut self, x: i64, y: i64, width: i64, height: i64, colour: u32) {
        let (left, right) = (x.clamp(0, WIDTH), (x + width.max(0)).clamp(0, WIDTH));
        for row in y.max(0)..(y + height).min(HEIGHT) {
            self.pixels[(row * WIDTH + left) as usize..(row * WIDTH + right) as usize].fill(colour);
        }
    }

    /// With its top left corner at `x`, `y`.
    pub(crate) fn draw(&mut self, picture: &Picture, x: i64, y: i64) {
        self.draw_part(picture, [0, 0, picture.width as i64, picture.height() as i64], x, y);
    }

    /// Draws the part of the picture at left, top, width, height.
    pub(crate) fn draw_part(
        &mut self,
        picture: &Picture,
        [left, top, width, height]: [i64; 4],
        x: i64,
        y: i64,
    ) {
        let (width, height) =
            (width.min(picture.width as i64 - left), height.min(picture.height() as i64 - top));
        let (first, last) = (x.max(0), (x + width).min(WIDTH));
        if first >= last {
            return;
        }
        for row in y.max(0)..(y + height).min(HEIGHT) {
            let source =
                &picture.pixels[((top + row - y) * picture.width as i64 + left + first - x) as usize..];
            let target = &mut self.pixels[(row * WIDTH + first) as usize..(row * WIDTH + last) as usize];
            overlay(target, source);
        }
    }

    /// Covers one row with a pattern that repeats. Its holes are black.
    pub(crate) fn tile_row(&mut self, y: i64, pattern: &[u32]) {
        let row = &mut self.pixels[(y * WIDTH) as usize..][..WIDTH as usize];
        let mut done = pattern.len().min(row.len());
        row.iter_mut().zip(pattern).for_each(|(pixel, colour)| *pixel = BLACK | colour);
        while (1..row.len()).contains(&done) {
            row.copy_within(..done.min(WIDTH as usize - done), done);
            done *= 2;
        }
    }

    /// Repeats the picture across the whole width, slid left by `slide`.
    pub(crate) fn draw_across(&mut self, picture: &Picture, slide: i64, y: i64) {
        let width = picture.width.max(1);
        (-slide.rem_euclid(width as i64)..WIDTH).step_by(width).for_each(|x| self.draw(picture, x, y));
    }

    /// With its bottom centre at `x`, `y`.
    pub(crate) fn stand(&mut self, picture: &Picture, x: i64, y: i64, style: Style) {
        let scale = 1 + i64::from(style.doubled);
        let (left, top) = (x - picture.width as i64 * scale / 2, y - picture.height() as i64 * scale);
        for (pixels, row) in picture.pixels.chunks(picture.width.max(1)).zip(0..) {
            for (&pixel, column) in pixels.iter().zip(0..).filter(|(pixel, _)| **pixel != 0) {
                if dither(column, row) < style.dissolve {
                    continue;
                }
                let replaced = style.recolour.iter().find(|(old, _)| *old == pixel).map(|(_, new)| *new);
                let colour = style.silhouette.or(replaced).unwrap_or(pixel);
                let colour = if style.dimmed { mixed(colour, mixed(colour, BLACK)) } else { colour };
                let row = if style.flipped { picture.height() as i64 - 1 - row } else { row };
                let column = if style.mirrored { picture.width as i64 - 1 - column } else { column };
                let (x, y) = (left + column * scale, top + row * scale);
                self.dot(x, y, colour);
                if style.doubled {
                    [(1, 0), (0, 1), (1, 1)]
                        .into_iter()
                        .for_each(|(right, down)| self.dot(x + right, y + down, colour));
                }
            }
        }
    }

    fn dot(&mut self, x: i64, y: i64, colour: u32) {
        if (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y) {
            self.pixels[(y * WIDTH + x) as usize] = colour;
        }
    }

    /// Asks for each pixel of a box, by its place in the box. 0 leaves the canvas as it is.
    pub(crate) fn paint(&mut self, x: i64, y: i64, width: i64, height: i64, pixel: impl Fn(i64, i64) -> u32) {
        for row in y.max(0)..(y + height).min(HEIGHT) {
            for column in x.max(0)..(x + width).min(WIDTH) {
                match pixel(column - x, row - y) {
                    0 => {}
                    colour => self.pixels[(row * WIDTH + column) as usize] = colour,
                }
            }
        }
    }

    /// Mixes a colour half and half into a box.
    pub(crate) fn tint(&mut self, x: i64, y: i64, width: i64, height: i64, colour: u32) {
        let (left, right) = (x.clamp(0, WIDTH) as usize, (x + width.max(0)).clamp(0, WIDTH) as usize);
        for row in y.max(0)..(y + height).min(HEIGHT) {
            self.row(row)[left..right].iter_mut().for_each(|pixel| *pixel = mixed(*pixel, colour));
        }
    }

    /// Changes each pixel in these columns.
    pub(crate) fn recolour(&mut self, columns: Range<i64>, change: impl Fn(u32) -> u32) {
        let [left, right] = [columns.start, columns.end].map(|x| x.clamp(0, WIDTH) as usize);
        for row in self.pixels.chunks_mut(WIDTH as usize) {
            row[left..right].iter_mut().for_each(|pixel| *pixel = change(*pixel));
        }
    }

    /// Lays a colour over one row, with how many sixteenths of it each pixel takes.
    pub(crate) fn shade_row(&mut self, y: i64, colour: u32, sixteenths: &[u8; WIDTH as usize]) {
        let pattern: [u8; 8] = std::array::from_fn(|x| dither(x as i64, y) as u8);
        let parts = self.row(y).as_chunks_mut::<8>().0.iter_mut().zip(sixteenths.as_chunks::<8>().0);
        for (pixels, shares) in parts {
            overlay(pixels, &std::array::from_fn::<_, 8, _>(|x| colour * u32::from(pattern[x] < shares[x])));
        }
    }

    /// Keeps only some of what `draw` does to these rows: from 0, all of it, to 16, none.
    pub(crate) fn dissolving(&mut self, rows: Range<i64>, dissolve: u32, draw: impl FnOnce(&mut Self)) {
        let rows = rows.start.clamp(0, HEIGHT)..if dissolve == 0 { 0 } else { rows.end.min(HEIGHT) };
        let before: Vec<u32> = rows.clone().flat_map(|y| self.row(y).to_vec()).collect();
        draw(self);
        for (y, old) in rows.zip(before.chunks(WIDTH as usize)) {
            let kept = self.row(y).iter_mut().zip(old).zip(0..).filter(|(_, x)| dither(*x, y) < dissolve);
            kept.for_each(|((pixel, old), _)| *pixel = *old);
        }
    }

    fn row(&mut self, y: i64) -> &mut [u32] {
        &mut self.pixels[(y * WIDTH) as usize..][..WIDTH as usize]
    }

    /// Jolts the whole frame up or down, the less the fewer steps of the jolt are left.
    pub(crate) fn shake(&mut self, steps_left: u8) {
        let (by, all) = (usize::from(steps_left.div_ceil(3)) * WIDTH as usize, self.pixels.len());
        match steps_left / 2 % 2 {
            _ if by == 0 => {}
            0 => self.pixels.copy_within(by.., 0),
            _ => self.pixels.copy_within(..all - by, by),
        }
    }

    /// Covers `sixteenths` of the pixels, evenly, which fades without leaving the palette.
    pub(crate) fn veil(&mut self, colour: u32, sixteenths: u32) {
        for (row, y) in self.pixels.chunks_mut(WIDTH as usize).zip(0..).filter(|_| sixteenths > 0) {
            let pattern: [u32; 8] =
                std::array::from_fn(|x| if dither(x as i64 / 2, y / 2) < sixteenths { colour } else { 0 });
            row.as_chunks_mut::<8>().0.iter_mut().for_each(|part| overlay(part, &pattern));
        }
    }
}

/// A mask rather than a choice, which the compiler would turn into a branch for each pixel.
#[inline]
fn overlay(targets: &mut [u32], sources: &[u32]) {
    for (target, &source) in targets.iter_mut().zip(sources) {
        *target = source | (*target & u32::from(source == 0).wrapping_neg());
    }
}

fn mixed(one: u32, other: u32) -> u32 {
    BLACK | (((one >> 1) & 0x7f_7f7f) + ((other >> 1) & 0x7f_7f7f))
}

fn dither(x: i64, y: i64) -> u32 {
    [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5][(y & 3) as usize * 4 + (x & 3) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_clipped_at_every_edge_and_its_holes_show_through() {
        let picture = Picture { width: 2, pixels: vec![1, 2, 0, 4] };
        let mut canvas = Canvas::default();
        for (x, y) in
            [(-1, -1), (WIDTH - 1, HEIGHT - 1), (-9, 5), (WIDTH, 5), (5, HEIGHT + 9), (WIDTH - 1, -1)]
        {
            canvas.draw(&picture, x, y);
        }
        canvas.stand(&picture, 1, 11, Style { mirrored: true, ..Style::default() });
        let drawn = canvas.pixels.iter().enumerate().filter(|(_, pixel)| **pixel < 9);
        let expected = [(0, 4), (9 * 640, 2), (9 * 640 + 1, 1), (10 * 640, 4), (640 * 360 - 1, 1)];
        assert_eq!(drawn.map(|(index, pixel)| (index, *pixel)).collect::<Vec<_>>(), expected);
    }
}
