//! What is shown of a run. It reads each step's events, and changes nothing in the run.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use gambade_content::{Map, Replay};
use gambade_core::{FixedTimestep, GameEvent, Inputs, Move, Point, PressOutcome, Run, World};
use gambade_render::{Canvas, Comfort, Scenery, Stage};

use super::banter::Banter;

/// How many presses are remembered.
const PRESSES: usize = 6;
const PATH_STEPS: usize = 36_000;

#[derive(Debug, Clone, Copy)]
pub struct Press {
    pub asked: Move,
    pub outcome: PressOutcome,
    /// When its outcome was last told.
    pub step: u32,
}

/// An earlier run, played beside this one.
struct Ghost {
    replay: Arc<Replay>,
    run: Run,
    taken: usize,
}

pub struct Show {
    /// What the last step was given.
    pub inputs: Inputs,
    /// Oldest first.
    pub presses: VecDeque<Press>,
    /// The last technique or talent that worked or missed, and at which step.
    pub feat: Option<(GameEvent, u32)>,
    /// Where player one's feet were at each step of the last minutes.
    pub path: Vec<Point>,
    pub banter: Banter,
    stage: Stage,
    ghost: Option<Ghost>,
    clock: FixedTimestep,
}

impl Show {
    pub fn new(map: &Map, world: &World) -> Self {
        Self {
            inputs: Inputs::default(),
            presses: VecDeque::new(),
            feat: None,
            path: Vec::new(),
            banter: Banter::after(world.steps()),
            stage: Stage::new(map, world),
            ghost: None,
            clock: FixedTimestep::default(),
        }
    }

    pub fn race(&mut self, rival: Option<Arc<Replay>>) {
        self.ghost = rival.map(|replay| Ghost { run: replay.start(), replay, taken: 0 });
    }

    pub fn rival(&self) -> Option<Arc<Replay>> {
        self.ghost.as_ref().map(|ghost| ghost.replay.clone())
    }

    pub fn fade_in(&mut self) {
        self.stage.fade_in();
    }

    /// The heroes are somewhere else, with no step between.
    pub fn cut_to(&mut self, map: &Map, world: &World) {
        self.stage.settle(map, world);
        self.stage.fade_in();
    }

    pub fn steps_due(&mut self, elapsed: Duration, speed_percent: u32) -> u32 {
        self.clock.advance(elapsed, speed_percent)
    }

    pub fn follow_step(&mut self, map: &Map, run: &Run, inputs: Inputs) {
        let step = run.world().steps();
        self.inputs = inputs;
        self.banter.follow(&map.level, run.world(), &inputs);
        if self.path.len() == PATH_STEPS {
            self.path.drain(..PATH_STEPS / 2);
        }
        self.path.push(run.world().hero().feet());
        if let Some(ghost) = &mut self.ghost {
            ghost.catch_up(step);
        }
        self.stage.step(map, run, self.ghost.as_ref().map(|ghost| ghost.run.world()));
        for (_, event) in run.events() {
            if let GameEvent::Technique(_) | GameEvent::Missed(_) = event {
                self.feat = Some((event, step));
            }
            if let GameEvent::Press(asked, outcome) = event {
                self.presses.retain(|other| (other.asked, other.outcome) != (asked, PressOutcome::Buffered));
                self.presses.push_back(Press { asked, outcome, step });
                self.presses.drain(..self.presses.len().saturating_sub(PRESSES));
            }
        }
    }

    /// Where a point of the level is on the canvas.
    pub fn place_of(&self, point: Point) -> Point {
        self.stage.place_of(point)
    }

    pub fn draw(&self, canvas: &mut Canvas, scenery: Scenery<'_>, map: &Map, run: &Run, comfort: Comfort) {
        self.stage.paint(canvas, scenery, map, run, comfort, self.clock.blend());
    }
}

impl Ghost {
    /// Its battles take no time.
    fn catch_up(&mut self, steps: u32) {
        while let Some(&command) =
            self.replay.cues.get(self.taken).filter(|_| self.run.world().steps() < steps)
        {
            self.run.take(&self.replay.map.level, command);
            self.taken += 1;
        }
    }
}
