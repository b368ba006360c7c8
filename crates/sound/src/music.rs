//! A tune from a file, which may come from anyone. It is checked when read, and turned into samples only to be played.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use bytes::Bytes;

use crate::built_in::ORCHESTRA;
use crate::score::Sheet;
use crate::{Frame, RATE, master, mixer, vorbis};

/// The longest score, in bytes.
const SCORE_LIMIT: usize = 64 << 10;

/// A piece of music that plays in a loop. It is cheap to copy and to compare.
#[derive(Clone)]
pub struct Music {
    source: Source,
    digest: u64,
}

#[derive(Clone, Hash)]
enum Source {
    Score(Arc<str>),
    Vorbis(Bytes),
}

/// Why a file is no tune.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum MusicError {
    /// A mistake in a score, in English and with its line.
    Score(String),
    /// It is another kind of file, or Ogg with another codec.
    NotVorbis,
    /// Bytes are missing or changed.
    Damaged,
    /// It is too long, or has too many channels or frames a second.
    PastLimits,
}

/// One turn of a loop.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Samples {
    /// Frames a second.
    pub rate: u32,
    /// Left and right.
    pub frames: Vec<[f32; 2]>,
}

impl Music {
    /// From the text of a score, played by the built-in instruments.
    pub fn from_score(text: &str) -> Result<Self, MusicError> {
        if text.len() > SCORE_LIMIT {
            return Err(MusicError::Score(format!("it is larger than {} KiB", SCORE_LIMIT >> 10)));
        }
        Sheet::read(text, &ORCHESTRA).map_err(MusicError::Score)?;
        Ok(Self::new(Source::Score(text.into())))
    }

    /// From the bytes of an Ogg Vorbis file.
    pub fn from_vorbis(bytes: Bytes) -> Result<Self, MusicError> {
        vorbis::Stream::read(&bytes)?;
        Ok(Self::new(Source::Vorbis(bytes)))
    }

    fn new(source: Source) -> Self {
        let mut hasher = DefaultHasher::new();
        source.hash(&mut hasher);
        Self { source, digest: hasher.finish() }
    }

    /// This takes some tenths of a second for each minute.
    pub fn render(&self) -> Samples {
        match &self.source {
            Source::Score(text) => {
                let score = Sheet::read(text, &ORCHESTRA).expect("it has been read before");
                Samples { rate: RATE, frames: render_score(&score) }
            }
            Source::Vorbis(bytes) => vorbis::Stream::read(bytes).expect("it has been read before").decode(),
        }
    }
}

/// What rings past the end is heard at the start, so the first frame follows the last with no seam.
pub(crate) fn render_score(score: &Sheet<'_>) -> Vec<Frame> {
    master::looped(mixer::mix(score), score.frames(), score.loudness)
}

impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Music {}

impl fmt::Debug for Music {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Music({:016x})", self.digest)
    }
}
