//! A replay that is being recorded. It is cheap to copy at any length, so that saving it never holds a frame.

use std::sync::Arc;

use gambade_content::Replay;
use gambade_core::RunCommand;

/// How many commands are shared as one block.
const BLOCK: usize = 4096;

#[derive(Clone)]
pub struct Recording {
    /// With no command.
    start: Replay,
    blocks: Vec<Arc<[RunCommand]>>,
    latest: Vec<RunCommand>,
}

impl Recording {
    /// Goes on from the replay's commands.
    pub fn new(mut replay: Replay) -> Self {
        let commands = std::mem::take(&mut replay.cues);
        let blocks = commands.chunks_exact(BLOCK);
        Self { start: replay, latest: blocks.remainder().to_vec(), blocks: blocks.map(Arc::from).collect() }
    }

    /// The replay before its first command.
    pub fn start(&self) -> &Replay {
        &self.start
    }

    /// `start` differs from the one before only in how it looks.
    pub fn set_start(&mut self, start: Replay) {
        let is_slowed = std::mem::replace(&mut self.start, start).is_slowed;
        self.start.is_slowed = is_slowed;
    }

    /// Part of it is played at less than full speed.
    pub fn note_slowed(&mut self) {
        self.start.is_slowed = true;
    }

    /// Once it is too long to be saved, it stops growing.
    pub fn push(&mut self, command: RunCommand) {
        if self.blocks.len() * BLOCK <= Replay::CUE_LIMIT {
            self.latest.push(command);
        }
        if self.latest.len() == BLOCK {
            self.blocks.push(self.latest.drain(..).collect());
        }
    }

    /// This copies every command, so it is for the worker.
    pub fn to_replay(&self) -> Replay {
        let mut replay = self.start.clone();
        replay.cues =
            self.blocks.iter().map(|block| &block[..]).chain([&self.latest[..]]).collect::<Vec<_>>().concat();
        replay
    }
}
