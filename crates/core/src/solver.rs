//! Searches the real physics for a way from the start to the exit, counting battles as won.
//!
//! It tries first what is near the exit, and turns elsewhere as a place gets crowded with tries. It merges states
//! that are nearly alike, so finding no way does not prove that there is none.

mod late_presses;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use crate::{
    Assists, GameEvent, Level, ObjectKind, PIXEL, Phase, PlayerInput, Point, TILE, Tile, Tuning, World,
};

use late_presses::{LatePresses, Leg};

/// Inputs change no more often than this, so a route needs no finer timing.
const BEAT: usize = 4;
/// The search gives up past this many states, which bounds its memory.
const MOST_STATES: usize = 1_500_000;
/// How many tries in one cell weigh as much as being one tile further from the exit.
const CROWD: u32 = 3;
/// How many tiles a key, a switch or an unlocked door is worth.
const PROGRESS: i64 = 400;

/// How a search stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Search {
    /// Call again.
    Running,
    /// These inputs, one a step, reach the exit.
    Found(Vec<PlayerInput>),
    /// Nothing is left to try.
    Exhausted,
}

/// One input, held for some steps. Its presses count for the first only.
#[derive(Debug, Clone, Copy)]
struct Stroke(PlayerInput, u8);

impl Stroke {
    /// A dash takes two beats.
    fn of(input: PlayerInput) -> Self {
        Self(input, BEAT as u8 * (1 + u8::from(input.dash_pressed)))
    }
    fn play(self, world: &mut World, level: &Level, tuning: &Tuning, events: &mut Vec<GameEvent>) {
        for input in self.inputs() {
            world.step(level, tuning, Assists::default(), input, events);
            world.leave_battle(true, tuning);
        }
    }

    /// The same directions and jump button, with no new press.
    fn held(self) -> PlayerInput {
        PlayerInput { jump_pressed: false, dash_pressed: false, interact_pressed: false, ..self.0 }
    }

    fn inputs(self) -> impl Iterator<Item = PlayerInput> {
        [self.0].into_iter().chain(std::iter::repeat(self.held())).take(self.1.into())
    }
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
            (Stroke(PlayerInput::default(), 0), Some(Box::new((World::new(level), LatePresses::default()))));
        let (states, queue) =
            (vec![State { parent: 0, stroke, progress: (0, 0), world }], [Reverse((0, 0))].into());
        Self {
            level,
            tuning,
            forgiving: false,
            distances: distances(level),
            states,
            queue,
            seen: BTreeSet::new(),
            crowds: BTreeMap::new(),
        }
    }

    /// Takes only a route that a person could follow: any one jump or dash of it may come up to 3 steps late, with
    /// all else unchanged, and the hero still reaches the same ground, wall, spring or refill.
    pub fn forgiving(self) -> Self {
        Self { forgiving: true, ..self }
    }

    /// Whether these inputs are a route that [`Self::forgiving`] would take.
    pub fn forgives(level: &Level, tuning: &Tuning, mut route: &[PlayerInput]) -> bool {
        let (mut world, mut late_presses) = (World::new(level), LatePresses::default());
        let mut previous = Stroke(PlayerInput::default(), 0);
        while let Some(&input) = route.first() {
            let (stroke, from, mut events) = (Stroke::of(input), world.clone(), Vec::new());
            let (played, rest) = route.split_at(route.len().min(stroke.1.into()));
            stroke.play(&mut world, level, tuning, &mut events);
            let leg = Leg { from: &from, to: &world, previous, stroke, events: &events };
            let is_on_the_beat = stroke.inputs().zip(played).all(|(ours, theirs)| ours == *theirs);
            let Some(followed) = late_presses.follow(&leg, level, tuning).filter(|_| is_on_the_beat) else {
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
            let was_held = self.states[parent].stroke.0.jump_held;
            for stroke in self
                .strokes(from)
                .filter(|Stroke(input, _)| was_held || input.jump_pressed || !input.jump_held)
            {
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
                    late_presses.follow(&leg, self.level, self.tuning)
                } else {
                    Some(LatePresses::default())
                };
                match followed {
                    Some(_) if is_finished => {
                        return Search::Found(self.route(parent, stroke, world.steps()));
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

    fn strokes(&self, world: &World) -> impl Iterator<Item = Stroke> + use<> {
        const WAYS: [i8; 3] = [PlayerInput::FULL, -PlayerInput::FULL, 0];
        let interact_pressed = world
            .within_reach(self.level)
            .is_some_and(|id| matches!(self.level.object(id).kind, ObjectKind::Switch(_)));
        let idle = PlayerInput { interact_pressed, ..PlayerInput::default() };
        let runs = [(false, true), (false, false), (true, true)].into_iter().flat_map(
            move |(jump_pressed, jump_held)| {
                WAYS.map(|move_x| Stroke::of(PlayerInput { move_x, jump_pressed, jump_held, ..idle }))
            },
        );
        let aims = WAYS
            .into_iter()
            .flat_map(|x| WAYS.map(|y| (x, y)))
            .take(if world.hero().dashes_spent() < self.tuning.dashes { 8 } else { 0 });
        runs.chain(aims.map(move |(move_x, move_y)| {
            Stroke::of(PlayerInput { move_x, move_y, dash_pressed: true, ..idle })
        }))
    }

    fn progress(&self, parent: usize, events: &[GameEvent]) -> (u32, u8) {
        events.iter().fold(self.states[parent].progress, |(print, count), event| match event {
            GameEvent::TookKey(id) | GameEvent::Switched(id) | GameEvent::Unlocked(id) => {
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
        let (hero, step) = (world.hero(), world.steps());
        let (feet, velocity) = (hero.feet(), hero.velocity());
        let flags = i64::from(hero.dashes_spent()) << 2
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
        // Waiting changes nothing, unless a platform is on its way.
        let platforms = self.level.near(feet).filter_map(|(_, object)| {
            if let ObjectKind::Platform(patrol) = object.kind { Some(patrol) } else { None }
        });
        let phases = platforms.map(|patrol| {
            i64::from(step % (2 * patrol.steps.max(1))) / if hero.is_grounded() { BEAT as i64 } else { 30 }
        });
        own.into_iter().chain(phases).fold(0, mix)
    }

    fn route(&self, mut state: usize, last: Stroke, steps: u32) -> Vec<PlayerInput> {
        let mut strokes = vec![last];
        while state != 0 {
            strokes.push(self.states[state].stroke);
            state = self.states[state].parent;
        }
        strokes.into_iter().rev().flat_map(Stroke::inputs).take(steps as usize).collect()
    }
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
