//! Searches the real physics for a way from the start to the exit, counting battles as won.
//!
//! It tries first what is near the exit, and turns elsewhere as a place gets crowded with tries. It merges states
//! that are nearly alike, so finding no way does not prove that there is none.

mod late_presses;
mod stroke;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use crate::{
    GameEvent, Inputs, Level, ObjectKind, PIXEL, Phase, PlayerInput, Point, TILE, Team, Technique, Tile,
    Tuning, World,
};

use late_presses::{LatePresses, Leg};
use stroke::Stroke;

/// Inputs change no more often than this, so a route needs no finer timing.
const BEAT: usize = 4;
/// The search gives up past this many states, which bounds its memory.
const MOST_STATES: usize = 1_500_000;
/// How many tries in one cell weigh as much as being one tile further from the exit.
const CROWD: u32 = 3;
/// How many tiles a key is worth, or anything that opens the way.
const PROGRESS: i64 = 400;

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

#[derive(Debug)]
struct State {
    parent: usize,
    stroke: Stroke,
    /// A fingerprint of the keys taken, switches thrown and doors unlocked, and how many those are.
    progress: (u32, u8),
    /// Until the state has been tried.
    world: Option<Box<(World, LatePresses)>>,
}

/// A search that runs a little at a time, so that its caller keeps the clock and can cancel.
#[derive(Debug)]
pub struct Solver<'a> {
    level: &'a Level,
    tuning: &'a Tuning,
    forgiving: bool,
    route: Vec<Inputs>,
    /// For each cell, how many moves through open cells lead to an exit.
    distances: Vec<u32>,
    states: Vec<State>,
    queue: BinaryHeap<Reverse<(i64, usize)>>,
    seen: BTreeSet<u64>,
    /// By cell and progress.
    crowds: BTreeMap<((i64, i64), u32), u32>,
}

impl<'a> Solver<'a> {
    /// Ready to run.
    pub fn new(level: &'a Level, tuning: &'a Tuning) -> Self {
        let (stroke, world) =
            (Stroke::default(), Some(Box::new((World::new(level), LatePresses::default()))));
        let (states, queue) =
            (vec![State { parent: 0, stroke, progress: (0, 0), world }], [Reverse((0, 0))].into());
        Self {
            level,
            tuning,
            forgiving: false,
            route: Vec::new(),
            distances: distances(level),
            states,
            queue,
            seen: BTreeSet::new(),
            crowds: BTreeMap::new(),
        }
    }

    /// Takes only a route that a person could follow: any one jump or dash of it may come up to 3 steps late, with
    /// all else unchanged, and the hero still reaches the same ground, wall, spring or refill. It takes no speed from a
    /// dash.
    pub fn forgiving(self) -> Self {
        Self { forgiving: true, ..self }
    }

    /// Lets the route use this team's talents and perks. Call it before [`Self::run`].
    pub fn with_team(mut self, team: Team) -> Self {
        self.states.iter_mut().filter_map(|state| state.world.as_mut()).for_each(|it| it.0.set_team(team));
        self
    }

    /// The whole of what [`Self::run`] has found, one entry a step.
    pub fn route(&self) -> &[Inputs] {
        &self.route
    }

    /// Whether these inputs are a route that [`Self::forgiving`] would take.
    pub fn forgives(level: &Level, tuning: &Tuning, mut route: &[PlayerInput]) -> bool {
        let (mut world, mut late_presses) = (World::new(level), LatePresses::default());
        let mut previous = Stroke::default();
        while let Some(&input) = route.first() {
            let (stroke, from, mut events) = (Stroke::of(input), world.clone(), Vec::new());
            let (played, rest) = route.split_at(route.len().min(stroke.steps.into()));
            stroke.play(&mut world, level, tuning, &mut events);
            let leg = Leg { from: &from, to: &world, previous, stroke, events: &events };
            let is_on_the_beat = stroke.inputs().zip(played).all(|(ours, theirs)| ours[0] == *theirs);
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
        self.crowds.keys().map(|(cell, _)| *cell).collect()
    }

    /// Tries up to `count` more states.
    pub fn run(&mut self, count: usize) -> Search {
        let mut events = Vec::new();
        for _ in 0..count {
            let Some(Reverse((_, parent))) = self.queue.pop().filter(|_| self.states.len() < MOST_STATES)
            else {
                return Search::Exhausted;
            };
            let Some(tried) = self.states[parent].world.take() else { continue };
            let (from, late_presses) = &*tried;
            // A hand cannot take hold of the jump button again without pressing it.
            let was_held = self.states[parent].stroke.input.jump_held;
            let is_possible =
                |Stroke { input, .. }: &Stroke| was_held || input.jump_pressed || !input.jump_held;
            for stroke in Stroke::all(from, self.level, self.tuning).filter(is_possible) {
                let mut world = from.clone();
                events.clear();
                stroke.play(&mut world, self.level, self.tuning, &mut events);
                let (progress, is_finished) =
                    (self.progress(parent, &events), world.phase() == Phase::Finished);
                let likeness = mix(self.likeness(&world, progress.0), late_presses.burden());
                if events.contains(&GameEvent::Died) || (self.seen.contains(&likeness) && !is_finished) {
                    continue;
                }
                let previous = self.states[parent].stroke;
                let leg = Leg { from, to: &world, previous, stroke, events: &events };
                let followed = if self.forgiving {
                    late_presses.follow(&leg, self.level, self.tuning).filter(|_| !takes_skill(&events))
                } else {
                    Some(LatePresses::default())
                };
                match followed {
                    Some(_) if is_finished => {
                        self.route = self.trace_back(parent, stroke, world.steps());
                        return Search::Found(self.route.iter().map(|inputs| inputs[0]).collect());
                    }
                    Some(late_presses) => {
                        self.seen.insert(likeness);
                        self.enqueue(State { parent, stroke, progress, world: None }, world, late_presses);
                    }
                    None => {}
                }
            }
        }
        Search::Running
    }

    fn progress(&self, parent: usize, events: &[GameEvent]) -> (u32, u8) {
        events.iter().fold(self.states[parent].progress, |(print, count), event| match event {
            GameEvent::TookKey(id)
            | GameEvent::Switched(id)
            | GameEvent::Unlocked(id)
            | GameEvent::Broke(id)
            | GameEvent::Lit(id)
            | GameEvent::Cut(id) => {
                (print.wrapping_add((mix(1, id.0.into()) >> 32) as u32), count.saturating_add(1))
            }
            _ => (print, count),
        })
    }

    fn enqueue(&mut self, state: State, world: World, late_presses: LatePresses) {
        let (hero, terrain, progress) = (world.hero(), self.level.terrain(), state.progress);
        let (column, row) = (hero.feet() - Point::new(0, TILE / 2)).cell();
        if row < -8 {
            return;
        }
        let crowd = self.crowds.entry(((column, row), progress.0)).or_default();
        *crowd += 1;
        let distance = self.distances[(row.clamp(0, terrain.height() - 1) * terrain.width()
            + column.clamp(0, terrain.width() - 1)) as usize];
        // From the ground everything is still possible, so those states go first.
        let wait = if hero.is_grounded() {
            *crowd / (4 * CROWD)
        } else {
            *crowd / CROWD + 2 * u32::from(hero.dashes_spent())
        };
        self.queue.push(Reverse((
            i64::from(distance) + i64::from(wait) + 3 * late_presses.burden()
                - PROGRESS * i64::from(progress.1),
            self.states.len(),
        )));
        self.states.push(State { world: Some(Box::new((world, late_presses))), ..state });
    }

    /// The same for states that are too alike to try both.
    fn likeness(&self, world: &World, progress: u32) -> u64 {
        let hero = world.hero();
        let (feet, velocity) = (hero.feet(), hero.velocity());
        let flags = i64::from(hero.dashes_spent()) << 3
            | i64::from(hero.is_gliding()) << 2
            | i64::from(hero.is_grounded()) << 1
            | i64::from(hero.is_dashing());
        let own = [
            progress.into(),
            feet.x / (6 * PIXEL),
            feet.y / (6 * PIXEL),
            velocity.x / 480,
            velocity.y.div_euclid(400),
            flags,
        ];
        // Waiting changes nothing, unless something is on its way.
        let phases = self.level.near(feet).filter_map(|site| site.behaviour().phase(site, world));
        let phases = phases.map(|phase| i64::from(phase) / if hero.is_grounded() { BEAT as i64 } else { 30 });
        let things = world.daggers().map(|dagger| dagger.at).chain(world.leaves().map(|leaf| leaf.at));
        own.into_iter().chain(phases).chain(things.flat_map(|at| [at.x / TILE, at.y / TILE])).fold(0, mix)
    }

    fn trace_back(&self, mut state: usize, last: Stroke, steps: u32) -> Vec<Inputs> {
        let mut strokes = vec![last];
        while state != 0 {
            strokes.push(self.states[state].stroke);
            state = self.states[state].parent;
        }
        strokes.into_iter().rev().flat_map(Stroke::inputs).take(steps as usize).collect()
    }
}

/// Whether speed was taken from a dash.
fn takes_skill(events: &[GameEvent]) -> bool {
    let techniques = [Technique::LongJump, Technique::Skim, Technique::WallBounce];
    techniques.iter().any(|&technique| events.contains(&GameEvent::Technique(technique)))
}

fn mix(sum: u64, value: i64) -> u64 {
    (sum.rotate_left(23) ^ value as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A flood from the exits that knows no gravity and no door. Cells that it does not reach count as 0.
fn distances(level: &Level) -> Vec<u32> {
    let (width, height) = (level.terrain().width(), level.terrain().height());
    let exits = level
        .objects()
        .iter()
        .filter(|object| object.kind == ObjectKind::Exit)
        .map(|exit| (exit.area.feet() - Point::new(0, 1)).cell());
    let mut front: VecDeque<_> =
        exits.map(|(x, y)| (x.clamp(0, width - 1), y.clamp(0, height - 1), 1)).collect();
    let mut distances = vec![0; (width * height) as usize];
    while let Some((x, y, distance)) = front.pop_front() {
        for (x, y) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            let is_open =
                (0..height).contains(&y) && !matches!(level.terrain().tile(x, y), Tile::Solid | Tile::Spikes);
            if is_open && distances[(y * width + x) as usize] == 0 {
                distances[(y * width + x) as usize] = distance;
                front.push_back((x, y, distance + 1));
            }
        }
    }
    distances
}
