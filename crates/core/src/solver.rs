//! Searches the real physics for a way from the start to the exit, counting battles as won.

mod distances;
mod explorer;
mod frontier;
mod goals;
mod late_presses;
mod stroke;
mod tree;

use std::collections::BTreeSet;

use crate::{GameEvent, Inputs, Level, Phase, PlayerInput, Team, Technique, Tuning, World};
pub(crate) use explorer::{Explorer, Manner, Situation};
pub(crate) use goals::{Goal, Opened, opened_by};
use late_presses::{LatePresses, Leg};
pub(crate) use stroke::Stroke;
pub(crate) use tree::{Node, Tree};

/// Inputs change no more often than this, so a route needs no finer timing.
const BEAT: usize = 4;

/// How a search stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Search {
    /// Call again.
    Running,
    /// These inputs, one a step, reach the exit. If the solver has a team, [`Solver::route`] has the talents too.
    Found(Vec<PlayerInput>),
    /// Nothing is left to try.
    Exhausted,
}

/// A search that runs a little at a time, so that its caller keeps the clock and can cancel.
///
/// It merges states that are nearly alike, so finding no way does not prove that there is none.
#[derive(Debug)]
pub struct Solver<'a> {
    level: &'a Level,
    tuning: &'a Tuning,
    explorer: Explorer<'a>,
    start: World,
    has_started: bool,
    route: Vec<Inputs>,
}

impl<'a> Solver<'a> {
    /// Ready to run.
    pub fn new(level: &'a Level, tuning: &'a Tuning) -> Self {
        let (explorer, start) = (Explorer::new(level, tuning, [Goal::Exit]), World::new(level));
        Self { level, tuning, explorer, start, has_started: false, route: Vec::new() }
    }

    /// Takes only a route that a person could follow: any one jump or dash of it may come up to 3 steps late, with
    /// all else unchanged, and the hero still reaches the same ground, wall, spring or refill. It takes no speed from a
    /// dash.
    pub fn forgiving(mut self) -> Self {
        self.explorer.manner = Manner::Forgiving;
        self
    }

    /// Takes no speed from a dash: no long jump, skim or wall bounce.
    pub fn without_momentum(mut self) -> Self {
        self.explorer.manner = Manner::Plain;
        self
    }

    /// Puts off any try that falls behind this many tiles a second. A higher pace finds a quicker route, more slowly.
    pub fn at_pace(mut self, pace: u8) -> Self {
        self.explorer.pace = pace;
        self
    }

    /// Lets the route use this team's talents and perks. Call it before [`Self::run`].
    pub fn with_team(mut self, team: Team) -> Self {
        self.start.set_team(team);
        self
    }

    /// The whole of what [`Self::run`] has found, one entry a step.
    pub fn route(&self) -> &[Inputs] {
        &self.route
    }

    /// Whether these inputs are a route that [`Self::forgiving`] would take.
    pub fn forgives(level: &Level, tuning: &Tuning, route: &[PlayerInput]) -> bool {
        let route: Vec<Inputs> = route.iter().map(|&input| Inputs::from_iter([input])).collect();
        Self::forgives_team(Team::default(), level, tuning, &route)
    }

    /// As [`Self::forgives`], with the talents.
    pub fn forgives_team(team: Team, level: &Level, tuning: &Tuning, mut route: &[Inputs]) -> bool {
        let (mut world, mut late_presses) = (World::new(level), LatePresses::default());
        let mut previous = Stroke::default();
        world.set_team(team);
        while !route.is_empty() {
            let (stroke, from, mut events) = (Stroke::starting(route), world.clone(), Vec::new());
            let (played, rest) = route.split_at(route.len().min(stroke.steps.into()));
            stroke.play(&mut world, level, tuning, &mut events);
            let leg = Leg { from: &from, to: &world, previous, stroke, events: &events };
            let is_on_the_beat = stroke.inputs().zip(played).all(|(ours, theirs)| ours == *theirs);
            let Some(followed) =
                late_presses.follow(&leg, level, tuning).filter(|_| is_on_the_beat && !takes_skill(&events))
            else {
                return false;
            };
            (late_presses, previous, route) = (followed, stroke, rest);
        }
        world.phase() == Phase::Finished
    }

    /// The column and row of each cell that the hero has been in.
    pub fn reached(&self) -> BTreeSet<(i64, i64)> {
        self.explorer.reached().clone()
    }

    /// Tries up to `count` more states.
    pub fn run(&mut self, count: usize) -> Search {
        if !std::mem::replace(&mut self.has_started, true) {
            self.explorer.start(self.start.clone(), Opened::default(), &[]);
        }
        let is_running = (0..count).all(|_| self.explorer.try_next());
        match self.explorer.finds.first() {
            Some(&(_, node)) => {
                self.route = inputs_of(&self.explorer.strokes_to(node), &self.start, self.level, self.tuning);
                Search::Found(self.route.iter().map(|inputs| inputs[0]).collect())
            }
            None if is_running => Search::Running,
            None => Search::Exhausted,
        }
    }
}

/// One a step, up to the exit, which may come in the middle of a stroke.
pub(crate) fn inputs_of(strokes: &[Stroke], start: &World, level: &Level, tuning: &Tuning) -> Vec<Inputs> {
    let mut world = start.clone();
    strokes.iter().for_each(|stroke| stroke.play(&mut world, level, tuning, &mut Vec::new()));
    strokes.iter().flat_map(|stroke| stroke.inputs()).take(world.steps() as usize).collect()
}

/// Whether speed was taken from a dash.
fn takes_skill(events: &[GameEvent]) -> bool {
    let techniques = [Technique::LongJump, Technique::Skim, Technique::WallBounce];
    techniques.iter().any(|&technique| events.contains(&GameEvent::Technique(technique)))
}

fn mix(sum: u64, value: i64) -> u64 {
    (sum.rotate_left(23) ^ value as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
