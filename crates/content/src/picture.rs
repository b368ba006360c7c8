//! Pixels in memory, and reading them from a PNG file.

use std::io::{Cursor, Write};
use std::path::Path;

use gambade_files::{Budget, LEVEL_LIMIT, Problem, message, read_bytes};

/// Rows of `0xFFRRGGBB` pixels, or 0 where the picture is see-through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    /// The width and height of a whole frame of the game.
    pub const SCREEN: (usize, usize) = (640, 360);

    /// In pixels.
    pub fn height(&self) -> usize {
        self.pixels.len().checked_div(self.width).unwrap_or(0)
    }

    /// See-through outside the picture.
    pub fn pixel(&self, x: usize, y: usize) -> u32 {
        if x < self.width && y < self.height() { self.pixels[y * self.width + x] } else { 0 }
    }

    /// As a `data:` address, which a user interface can show with no file.
    pub fn to_url(&self) -> String {
        format!(
            "data:image/png;base64,{}",
            base64::Engine::encode(&base64::prelude::BASE64_STANDARD, self.to_png())
        )
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        Self::join_as_png((self.width, self.height()), [self.clone()])
    }

    /// The bytes of one PNG file of this size, from strips that lie under one another. Only one is held at a time.
    pub fn join_as_png((width, height): (usize, usize), strips: impl IntoIterator<Item = Self>) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        // Only an empty picture can fail, and then nothing is the right thing to show.
        _ = encoder.write_header().and_then(|mut writer| {
            let mut stream = writer.stream_writer()?;
            for strip in strips {
                for row in strip.pixels.chunks(width) {
                    stream.write_all(
                        &row.iter().flat_map(|it| it.rotate_left(8).to_be_bytes()).collect::<Vec<u8>>(),
                    )?;
                }
            }
            stream.finish()
        });
        file
    }

    /// Each pixel is asked for by its column and row.
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> u32) -> Self {
        Self { width, pixels: (0..width * height).map(|index| pixel(index % width, index / width)).collect() }
    }

    /// The part at left, top, width, height.
    pub(crate) fn part(&self, [left, top, width, height]: [usize; 4]) -> Self {
        Self::from_fn(width, height, |x, y| self.pixel(left + x, top + y))
    }

    /// Each pixel is taken from the nearest one, so that no colour is added.
    pub(crate) fn resized(&self, width: usize, height: usize) -> Self {
        let nearest = |at: usize, old: usize, new: usize| (2 * at + 1) * old / (2 * new);
        Self::from_fn(width, height, |x, y| {
            self.pixel(nearest(x, self.width, width), nearest(y, self.height(), height))
        })
    }

    /// Shrunk to fit a box, if it is larger. It keeps its shape.
    pub fn fitted(self, (width, height): (usize, usize)) -> Self {
        let scale = (width as f64 / self.width as f64).min(height as f64 / self.height() as f64);
        let side = |old: usize| ((old as f64 * scale).round() as usize).max(1);
        if scale < 1.0 { self.resized(side(self.width), side(self.height())) } else { self }
    }

    /// Scaled to cover a box, with what sticks out cut off evenly.
    pub fn covering(&self, (width, height): (usize, usize)) -> Self {
        let kept_width = (self.height() * width / height).clamp(1, self.width);
        let kept_height = (self.width * height / width).clamp(1, self.height());
        let (left, top) = ((self.width - kept_width) / 2, (self.height() - kept_height) / 2);
        self.part([left, top, kept_width, kept_height]).resized(width, height)
    }

    /// Reads a PNG file, no side of which may be longer than `side_limit`.
    pub fn open(path: &Path, side_limit: u32) -> Result<Self, Problem> {
        Self::from_png(path, &read_bytes(path, LEVEL_LIMIT)?, side_limit, &mut Budget::default())
    }

    /// From the bytes of the file `path`. No side may be longer than `side_limit`.
    pub(crate) fn from_png(
        path: &Path,
        bytes: &[u8],
        side_limit: u32,
        budget: &mut Budget,
    ) -> Result<Self, Problem> {
        let bad = |error: png::DecodingError| {
            Problem::new(path, message!("image-not-png", reason = error.to_string()))
        };
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let (width, height) = decoder.read_header_info().map_err(bad)?.size();
        if width.max(height) > side_limit {
            return Err(Problem::new(path, message!("image-too-large", limit = side_limit)));
        }
        budget.spend(path, width as usize * height as usize * size_of::<u32>())?;
        let mut reader = decoder.read_info().map_err(bad)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let samples = reader.next_frame(&mut bytes).map_err(bad)?.color_type.samples();
        let pixel = |samples: &[u8]| match *samples {
            [red, green, blue, 128..=255] => u32::from_be_bytes([255, red, green, blue]),
            [grey, 128..=255] => u32::from_be_bytes([255, grey, grey, grey]),
            _ => 0,
        };
        Ok(Self { width: width as usize, pixels: bytes.chunks_exact(samples).map(pixel).collect() })
    }
}
