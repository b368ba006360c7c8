//! A tile layer's cells, from any of Tiled's encodings. Nothing is expanded past the size that the layer states.

use std::io::{self, Read};

use base64::Engine;
use gambade_files::{Message, message};
use serde_json::Value;

use super::CELL_LIMIT;
use super::format::{Cells, Chunk, LayerFile};

/// The cells that a map covers. An infinite map becomes the smallest finite one that holds all its chunks.
#[derive(Clone, Copy)]
pub struct Frame {
    pub left: i64,
    pub top: i64,
    pub width: u32,
    pub height: u32,
}

impl Frame {
    pub fn around<'a>(
        chunks: impl Iterator<Item = &'a Chunk>,
        width: u32,
        height: u32,
    ) -> Result<Self, Message> {
        let edges = |chunk: &Chunk| {
            let (x, y) = (i64::from(chunk.x), i64::from(chunk.y));
            [x, y, x + i64::from(chunk.width), y + i64::from(chunk.height)]
        };
        let union =
            |a: [i64; 4], b: [i64; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
        let [left, top, right, bottom] =
            chunks.map(edges).reduce(union).unwrap_or([0, 0, width.into(), height.into()]);
        match (right - left).saturating_mul(bottom - top) {
            0 => Err(message!("level-no-size")),
            cells if cells > CELL_LIMIT as i64 => Err(message!("level-too-many-cells", limit = CELL_LIMIT)),
            _ => Ok(Self { left, top, width: (right - left) as u32, height: (bottom - top) as u32 }),
        }
    }

    pub fn fill(self, layer: &mut LayerFile) -> Result<Vec<u32>, Message> {
        let setting = |name| layer.rest.get(name).and_then(Value::as_str).unwrap_or_default();
        let (encoding, count) =
            ((setting("encoding"), setting("compression")), self.width as usize * self.height as usize);
        let Some(chunks) = layer.chunks.take() else {
            return decode(layer.data.take().unwrap_or_default(), encoding, count);
        };
        let area = |chunk: &Chunk| chunk.width as usize * chunk.height as usize;
        if chunks.iter().map(area).sum::<usize>() > CELL_LIMIT {
            return Err(message!("level-too-many-cells", limit = CELL_LIMIT));
        }
        let mut cells = vec![0; count];
        for chunk in chunks {
            let (size, width) = (area(&chunk), chunk.width.max(1) as usize);
            let first = ((i64::from(chunk.y) - self.top) * i64::from(self.width) + i64::from(chunk.x)
                - self.left) as usize;
            for (row, ids) in decode(chunk.data, encoding, size)?.chunks(width).enumerate() {
                cells[first + row * self.width as usize..][..width].copy_from_slice(ids);
            }
        }
        Ok(cells)
    }
}

fn decode(data: Cells, (encoding, compression): (&str, &str), expected: usize) -> Result<Vec<u32>, Message> {
    let damaged = |reason: String| message!("level-damaged-layer", reason = reason);
    let (found, ids) = match data {
        Cells::Listed(ids) => (ids.count, ids.items),
        Cells::Encoded(text) if encoding == "base64" => {
            let packed =
                base64::prelude::BASE64_STANDARD.decode(text.split_ascii_whitespace().collect::<String>());
            let bytes = expand(
                &packed.map_err(|error| damaged(error.to_string()))?,
                compression,
                4 * expected as u64 + 4,
            );
            let bytes = bytes.map_err(|error| damaged(error.to_string()))?;
            if bytes.len() > 4 * expected {
                return Err(message!("level-layer-overflows", expected = expected));
            }
            (bytes.len() / 4, bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        Cells::Encoded(text) => {
            let numbers = || text.split(',').map(str::trim).filter(|number| !number.is_empty());
            let ids: Result<Vec<u32>, std::num::ParseIntError> =
                numbers().take(expected).map(str::parse).collect();
            (numbers().count(), ids.map_err(|error| damaged(error.to_string()))?)
        }
    };
    match found {
        _ if found > CELL_LIMIT => Err(message!("level-too-many-cells", limit = CELL_LIMIT)),
        _ if found != expected => Err(message!("level-cell-count", found = found, expected = expected)),
        _ => Ok(ids),
    }
}

fn expand(packed: &[u8], compression: &str, limit: u64) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read + '_> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zstd" => Box::new(zstd::Decoder::with_buffer(packed)?),
        other => return Err(io::Error::other(format!("compression=\"{other}\""))),
    };
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes).map(|_| bytes)
}
