//! A level being played, and what its presses came to.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gambade_content::{Map, built_in};
use gambade_core::{Assists, Fate, FixedTimestep, Happening, Move, PlayerInput, Tuning, World};
use gambade_files::Problem;
use gambade_render::{Canvas, Cast, Stage};

/// How many presses are remembered.
const PRESSES: usize = 6;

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
    tuning: Tuning,
    stage: Stage,
    clock: FixedTimestep,
}

impl Play {
    pub fn open(source: &Path) -> Result<Self, Problem> {
        Ok(Self::new(source, Map::open(source)?))
    }

    pub fn practice() -> Self {
        let source = Path::new("practice");
        Self::new(source, Map::parse(source, built_in::PRACTICE_ROOM).expect("the shipped room is valid"))
    }

    fn new(source: &Path, map: Map) -> Self {
        let world = World::new(&map.level);
        let (stage, tuning) = (Stage::new(&map, &world), built_in::tuning());
        let (deaths, input, happenings, presses, clock) = Default::default();
        Self {
            source: source.to_owned(),
            map,
            world,
            deaths,
            input,
            happenings,
            presses,
            tuning,
            stage,
            clock,
        }
    }

    pub fn restarted(self) -> Self {
        Self::new(&self.source, self.map)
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
        self.input = input;
        self.happenings.clear();
        self.world.step(&self.map.level, &self.tuning, assists, input, &mut self.happenings);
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
