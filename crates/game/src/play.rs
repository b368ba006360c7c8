//! A level being played and recorded, or a recording being watched.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gambade_content::{Draft, Map, Replay, Rulebook, built_in};
use gambade_core::battle::Party;
use gambade_core::{Cue, Fate, FixedTimestep, Happening, Inputs, Move, Point, Run};
use gambade_render::{Canvas, Comfort, Stage};

/// How many presses are remembered.
const PRESSES: usize = 6;
const PATH_STEPS: usize = 36_000;

/// A level, and what it is played as.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outing {
    /// Its file or built-in id. Empty for the editor's level, or a replay's own.
    pub level: PathBuf,
    /// Its rank in the adventure, unless it is played on its own.
    pub chapter: Option<usize>,
}

impl Outing {
    pub fn alone(level: impl Into<PathBuf>) -> Self {
        Self { level: level.into(), chapter: None }
    }

    pub fn of_chapter(chapter: usize) -> Self {
        Self { level: built_in::ADVENTURE.chapters[chapter].level.as_str().into(), chapter: Some(chapter) }
    }

    /// The built-in level that follows this one, on its own.
    pub fn next(&self) -> Option<Self> {
        built_in::LEVELS
            .iter()
            .map(|(id, _)| *id)
            .skip_while(|id| Path::new(id) != self.level)
            .nth(1)
            .map(Self::alone)
    }
}

/// An earlier run, played beside this one.
struct Ghost {
    replay: Replay,
    run: Run,
    taken: usize,
}

impl Ghost {
    /// Its battles take no time.
    fn catch_up(&mut self, steps: u32) {
        while let Some(&cue) = self.replay.cues.get(self.taken).filter(|_| self.run.world().steps() < steps) {
            self.run.take(&self.replay.map.level, cue);
            self.taken += 1;
        }
    }
}

pub struct Play {
    pub outing: Outing,
    pub replay: Replay,
    pub run: Run,
    /// What the last step was given.
    pub inputs: Inputs,
    /// The latest presses, oldest first, each with the step at which its fate was last told.
    pub presses: VecDeque<(Move, Fate, u32)>,
    /// Where player one's feet were at each step of the last minutes.
    pub path: Vec<Point>,
    pub stage: Stage,
    /// While the replay is being watched: how many of its cues have been shown.
    shown: Option<usize>,
    ghost: Option<Ghost>,
    clock: FixedTimestep,
}

impl Play {
    /// Goes on from `run`, which is what the replay's cues have led to.
    pub fn resuming(outing: Outing, replay: Replay, run: Run) -> Self {
        let (stage, (inputs, presses, path, shown, ghost, clock)) =
            (Stage::new(&replay.map, run.world()), Default::default());
        Self { outing, replay, run, inputs, presses, path, stage, shown, ghost, clock }
    }

    pub fn new(outing: Outing, mut replay: Replay) -> Self {
        replay.cues.clear();
        let run = replay.start();
        Self::resuming(outing, replay, run)
    }

    pub fn watching(outing: Outing, replay: Replay) -> Self {
        let run = replay.start();
        Self { shown: Some(0), ..Self::resuming(outing, replay, run) }
    }

    pub fn racing(self, rival: Option<Replay>) -> Self {
        Self { ghost: rival.map(|replay| Ghost { run: replay.start(), replay, taken: 0 }), ..self }
    }

    pub fn practice(rulebook: &Rulebook) -> Self {
        let room = Draft::parse(Path::new("practice"), built_in::PRACTICE_ROOM)
            .and_then(|draft| Ok((Map::build(&draft, None, None)?, draft)));
        let (map, draft) = room.expect("the shipped room is valid");
        Self::new(
            Outing::default(),
            Replay::new(draft, map, rulebook, Party::at_level(&rulebook.rules, 1), 0),
        )
    }

    pub fn restarted(self) -> Self {
        let again = if self.is_watched() { Self::watching } else { Self::new };
        again(self.outing, self.replay).racing(self.ghost.map(|ghost| ghost.replay))
    }

    pub fn is_watched(&self) -> bool {
        self.shown.is_some()
    }

    pub fn is_a_race(&self) -> bool {
        self.ghost.is_some()
    }

    /// Whether the exit is reached, or the recording has run out.
    pub fn is_over(&self) -> bool {
        self.run.is_finished() || self.shown == Some(self.replay.cues.len())
    }

    pub fn steps_due(&mut self, elapsed: Duration, speed_percent: u32) -> u32 {
        self.clock.advance(elapsed, speed_percent)
    }

    /// Takes a player's cue and records it, and says whether it could. A recording takes none.
    pub fn take(&mut self, cue: Cue) -> bool {
        let is_taken = !self.is_watched() && self.pass(cue);
        if is_taken {
            self.replay.record(cue);
        }
        is_taken
    }

    /// Takes the recording's next cue that can be taken.
    pub fn show_next(&mut self) -> Option<Cue> {
        loop {
            let shown = self.shown.as_mut()?;
            let cue = *self.replay.cues.get(*shown)?;
            *shown += 1;
            if self.pass(cue) {
                return Some(cue);
            }
        }
    }

    fn pass(&mut self, cue: Cue) -> bool {
        let steps = self.run.world().steps();
        let is_taken = self.run.take(&self.replay.map.level, cue);
        match cue {
            Cue::Step(inputs) if self.run.world().steps() > steps => self.follow_step(inputs),
            Cue::Retry | Cue::Order(_) if is_taken => self.stage.settle(&self.replay.map, self.run.world()),
            _ => {}
        }
        is_taken
    }

    fn follow_step(&mut self, inputs: Inputs) {
        let world = self.run.world();
        self.inputs = inputs;
        if self.path.len() == PATH_STEPS {
            self.path.drain(..PATH_STEPS / 2);
        }
        self.path.push(world.hero().feet());
        self.ghost.iter_mut().for_each(|ghost| ghost.catch_up(world.steps()));
        self.stage.step(&self.replay.map, &self.run, self.ghost.as_ref().map(|ghost| ghost.run.world()));
        for (_, happening) in self.run.happenings() {
            if let Happening::Press(asked, fate) = happening {
                self.presses.retain(|&(other, waiting, _)| (other, waiting) != (asked, Fate::Buffered));
                self.presses.push_back((asked, fate, world.steps()));
                self.presses.drain(..self.presses.len().saturating_sub(PRESSES));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, comfort: Comfort) {
        self.stage.draw(canvas, &self.replay.map, &self.run, comfort, self.clock.blend());
    }
}
