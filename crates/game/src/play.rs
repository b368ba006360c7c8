//! A level being played, and what its presses came to.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gambade_content::{Map, Replay, built_in};
use gambade_core::{Assists, Fate, FixedTimestep, Happening, Move, Phase, PlayerInput, Point, Tuning, World};
use gambade_render::{Canvas, Cast, Stage};

/// How many presses are remembered.
const PRESSES: usize = 6;
const PATH_STEPS: usize = 36_000;

pub struct Play {
    /// The level's file or built-in id.
    pub source: PathBuf,
    pub map: Map,
    pub world: World,
    pub deaths: u32,
    /// What the last step was given, and what took place in it.
    pub input: PlayerInput,
    pub happenings: Vec<Happening>,
    /// The latest presses, oldest first, each with the step at which its fate was last told.
    pub presses: VecDeque<(Move, Fate, u32)>,
    /// Where the hero's feet were at each step of the last minutes.
    pub path: Vec<Point>,
    recording: Option<(Vec<PlayerInput>, Assists)>,
    tuning: Tuning,
    stage: Stage,
    clock: FixedTimestep,
}

impl Play {
    pub fn replaying(replay: Replay) -> Self {
        let play = Self { tuning: replay.tuning, ..Self::new(Path::new(""), replay.map) };
        Self { recording: Some((replay.inputs, replay.assists)), ..play }
    }

    /// Plays these inputs instead of the player's, and counts battles as won.
    pub fn following(self, route: Vec<PlayerInput>) -> Self {
        Self { recording: Some((route, Assists::default())), ..self }
    }

    pub fn is_recorded(&self) -> bool {
        self.recording.is_some()
    }

    /// Whether the exit is reached, or the recording has run out.
    pub fn is_over(&self) -> bool {
        self.world.phase() == Phase::Finished
            || self.recording.as_ref().is_some_and(|(inputs, _)| self.world.steps() as usize >= inputs.len())
    }

    pub fn practice() -> Self {
        let source = Path::new("practice");
        Self::new(source, Map::parse(source, built_in::PRACTICE_ROOM).expect("the shipped room is valid"))
    }

    pub fn new(source: &Path, map: Map) -> Self {
        let world = World::new(&map.level);
        let (stage, tuning) = (Stage::new(&map, &world), built_in::tuning());
        let (deaths, input, happenings, presses, path, recording, clock) = Default::default();
        Self {
            source: source.to_owned(),
            map,
            world,
            deaths,
            input,
            happenings,
            presses,
            path,
            recording,
            tuning,
            stage,
            clock,
        }
    }

    pub fn restarted(self) -> Self {
        Self { recording: self.recording, tuning: self.tuning, ..Self::new(&self.source, self.map) }
    }

    pub fn retry(&mut self) {
        self.world.return_to_checkpoint(&self.map.level);
        self.stage = Stage::new(&self.map, &self.world);
    }

    /// The built-in level that follows this one.
    pub fn next_level(&self) -> Option<&'static str> {
        built_in::LEVELS.iter().map(|(id, _)| *id).skip_while(|id| Path::new(id) != self.source).nth(1)
    }

    pub fn steps_due(&mut self, elapsed: Duration, speed_percent: u32) -> u32 {
        self.clock.advance(elapsed, speed_percent)
    }

    pub fn step(&mut self, input: PlayerInput, assists: Assists) {
        let recorded = |(inputs, assists): &(Vec<PlayerInput>, Assists)| {
            (inputs.get(self.world.steps() as usize).copied().unwrap_or_default(), *assists)
        };
        let (input, assists) = self.recording.as_ref().map_or((input, assists), recorded);
        self.input = input;
        self.happenings.clear();
        self.world.step(&self.map.level, &self.tuning, assists, input, &mut self.happenings);
        if self.is_recorded() {
            self.leave_battle(true);
        }
        if self.path.len() == PATH_STEPS {
            self.path.drain(..PATH_STEPS / 2);
        }
        self.path.push(self.world.hero().feet());
        self.stage.step(&self.map, &self.world, &self.happenings);
        for &happening in &self.happenings {
            match happening {
                Happening::Died => self.deaths += 1,
                Happening::Press(asked, fate) => {
                    self.presses.retain(|&(other, waiting, _)| (other, waiting) != (asked, Fate::Buffered));
                    self.presses.push_back((asked, fate, self.world.steps()));
                    self.presses.drain(..self.presses.len().saturating_sub(PRESSES));
                }
                _ => {}
            }
        }
    }

    pub fn leave_battle(&mut self, won: bool) {
        self.world.leave_battle(won, &self.tuning);
    }

    pub fn draw(&self, canvas: &mut Canvas, cast: &dyn Cast) {
        self.stage.draw(canvas, &self.map, &self.world, cast, self.clock.blend());
    }
}
