//! Pixels in memory, and reading them from a PNG file.

use std::io::Cursor;
use std::path::Path;

use gambade_files::{Budget, LEVEL_LIMIT, Problem, message, read_bytes};

use crate::tiled::FILE_WEIGHT;

/// The longest side of an image, in pixels.
const SIDE_LIMIT: u32 = 8192;

/// Rows of `0xFFRRGGBB` pixels, or 0 where the picture is see-through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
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
        let rgba: Vec<u8> = self.pixels.iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgba);
        // Only an empty picture can fail, and then nothing is the right thing to show.
        _ = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgba));
        format!("data:image/png;base64,{}", base64::Engine::encode(&base64::prelude::BASE64_STANDARD, file))
    }

    pub(crate) fn read_png(path: &Path, budget: &mut Budget) -> Result<Self, Problem> {
        budget.spend(path, FILE_WEIGHT)?;
        let bad = |error: png::DecodingError| {
            Problem::new(path, message!("image-not-png", reason = error.to_string()))
        };
        let mut decoder = png::Decoder::new(Cursor::new(read_bytes(path, LEVEL_LIMIT)?));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let (width, height) = decoder.read_header_info().map_err(bad)?.size();
        if width.max(height) > SIDE_LIMIT {
            return Err(Problem::new(path, message!("image-too-large", limit = SIDE_LIMIT)));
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
