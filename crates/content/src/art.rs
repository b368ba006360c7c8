//! Sprites by subject and name: `scout/run` is the sprite `run` of the subject `scout`.

mod sheet;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use gambade_files::Problem;

use crate::Picture;
pub use sheet::colour;

/// One or more frames.
#[derive(Debug)]
pub struct Sprite {
    frames: Vec<Picture>,
    serial: u64,
}

impl Sprite {
    /// There must be a frame.
    pub fn new(frames: Vec<Picture>) -> Arc<Self> {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        assert!(!frames.is_empty());
        Arc::new(Self { frames, serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed) })
    }

    /// In order.
    pub fn frames(&self) -> &[Picture] {
        &self.frames
    }

    /// Past the last frame, it goes round.
    pub fn frame(&self, number: u32) -> &Picture {
        &self.frames[number as usize % self.frames.len()]
    }

    /// No other sprite has it, so a window can keep a copy by it.
    pub fn serial(&self) -> u64 {
        self.serial
    }
}

/// A set of sprites. A copy shares their pixels.
#[derive(Debug, Clone, Default)]
pub struct Art {
    subjects: HashMap<String, HashMap<String, Arc<Sprite>>>,
}

impl Art {
    /// Adds the sprites of a `.sprites` file, over any that have their names.
    pub fn add_sheet(&mut self, path: &Path, text: &str) -> Result<(), Problem> {
        for ((subject, name), frames) in sheet::read(path, text)? {
            self.insert(subject, name, Sprite::new(frames));
        }
        Ok(())
    }

    /// `None` if there is no such sprite.
    pub fn get(&self, subject: &str, name: &str) -> Option<&Arc<Sprite>> {
        self.subjects.get(subject)?.get(name)
    }

    /// One frame of a sprite that loops. A sprite that does not exist is an empty picture.
    pub fn frame(&self, subject: &str, name: &str, number: u32) -> &Picture {
        static NOTHING: Picture = Picture { width: 0, pixels: Vec::new() };
        self.get(subject, name).map_or(&NOTHING, |sprite| sprite.frame(number))
    }

    /// A hero or an enemy in a pose, or else at rest. A replay may name one from a pack that is not here.
    pub fn figure(&self, subject: &str, pose: &str) -> &Arc<Sprite> {
        let found = self.get(subject, pose).or_else(|| self.get(subject, "idle"));
        found.or_else(|| self.get("object", "stand-in")).expect("every pack has the adventure's objects")
    }

    pub(crate) fn insert(&mut self, subject: &str, name: &str, sprite: Arc<Sprite>) {
        self.subjects.entry(subject.to_owned()).or_default().insert(name.to_owned(), sprite);
    }

    /// In no particular order.
    pub(crate) fn sprites_of(&self, subject: &str) -> impl Iterator<Item = (&str, &Arc<Sprite>)> {
        self.subjects.get(subject).into_iter().flatten().map(|(name, sprite)| (name.as_str(), sprite))
    }

    /// The subjects that can stand for a hero or an enemy, in no particular order.
    pub(crate) fn figures(&self) -> impl Iterator<Item = &str> {
        let figures = self.subjects.iter().filter(|(_, sprites)| sprites.contains_key("idle"));
        figures.map(|(subject, _)| subject.as_str())
    }
}
