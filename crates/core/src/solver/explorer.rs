//! The one search that the solver and the survey share.
//!
//! It tries first what is near a goal, and turns elsewhere as a place gets crowded with tries. It merges states that
//! are nearly alike, so finding no way does not prove that there is none.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::distances::Cell;
use super::frontier::{Frontier, State};
use super::goals::{Goal, Goals, Opened};
use super::late_presses::{LatePresses, Leg};
use super::{BEAT, Node, Stroke, Tree, mix, takes_skill};
use crate::{GameEvent, Level, ObjectId, PIXEL, Phase, Point, STEPS_PER_SECOND, TILE, Tuning, World};

/// The search gives up past this many states, which bounds its memory.
const MOST_STATES: usize = 3_000_000;
/// How many tries in one cell weigh as much as being one tile further from a goal.
const CROWD: u32 = 3;
/// How many tiles it is worth to have opened something.
const OPENING: i64 = 8;
/// The distance of a state that walls shut off from every goal.
const SHUT_OFF: i64 = 100_000;
/// Such a state is as discouraging as this many others.
const HOPELESS: usize = 16;
/// Distances take long to measure, so a goal that is met stays in them for up to this many tries.
const REFRESH: usize = 8;

/// What a route may ask of a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    Skilled,
    /// No speed is taken from a dash.
    Plain,
    /// Nor must a press be on time.
    Forgiving,
}

/// What Retry leads to: the checkpoint, and what has been opened.
pub(crate) type Situation = (Option<ObjectId>, Opened);

#[derive(Debug)]
pub(crate) struct Explorer<'a> {
    level: &'a Level,
    tuning: &'a Tuning,
    pub manner: Manner,
    /// A second that has gone counts as this many tiles, so that quick routes come first.
    pub pace: u8,
    goals: Goals,
    tree: Tree,
    frontier: Frontier,
    seen: HashSet<u64>,
    crowds: BTreeMap<(Cell, Opened), u32>,
    reached: BTreeSet<Cell>,
    /// Those of them that were stood in.
    footholds: BTreeSet<Cell>,
    /// The goals that were met, in order.
    pub finds: Vec<(Goal, Node)>,
    /// Each situation that was met, in order.
    pub situations: Vec<(Situation, Node)>,
    known_situations: BTreeSet<Situation>,
    /// Tries since a goal was met or new ground reached.
    idle: usize,
    /// Tries until the distances are measured again.
    refresh_in: Option<usize>,
}

impl<'a> Explorer<'a> {
    /// It has nothing to try until it is given a start.
    pub fn new(level: &'a Level, tuning: &'a Tuning, goals: impl IntoIterator<Item = Goal>) -> Self {
        Self {
            level,
            tuning,
            manner: Manner::Skilled,
            pace: 0,
            goals: Goals::new(goals.into_iter().collect()),
            tree: Tree::default(),
            frontier: Frontier::default(),
            seen: HashSet::new(),
            crowds: BTreeMap::new(),
            reached: BTreeSet::new(),
            footholds: BTreeSet::new(),
            finds: Vec::new(),
            situations: Vec::new(),
            known_situations: BTreeSet::new(),
            idle: 0,
            refresh_in: None,
        }
    }

    /// It notes what can be opened, but goes no further from there.
    pub fn without_opening(mut self) -> Self {
        self.goals.may_open = false;
        self
    }

    /// Starts from `world`, and from each state along `route`. Call it once.
    pub fn start(&mut self, world: World, opened: Opened, route: &[Stroke]) {
        let (node, stroke, late_presses) = Default::default();
        let mut state = State { node, stroke, world, opened, late_presses, credit: 0, handicap: 0 };
        let (mut states, mut events) = (vec![state.clone()], Vec::new());
        self.known_situations.insert((state.world.checkpoint(), opened));
        for &stroke in route {
            events.clear();
            stroke.play(&mut state.world, self.level, self.tuning, &mut events);
            let (opened_now, before) = (state.opened.after(&events), &states[states.len() - 1]);
            // The route's stroke may take a key and spend it at once, which would hide the choice between.
            if opened_now != opened && !self.goals.may_open {
                break;
            }
            let credit = self.credit(before, &state.world, opened_now);
            state = State {
                node: self.tree.add(state.node, stroke),
                stroke,
                opened: opened_now,
                credit,
                ..state
            };
            self.take_note(&state, &events);
            if state.world.phase() != Phase::Playing {
                break;
            }
            states.push(state.clone());
        }
        states.into_iter().for_each(|state| self.enqueue(state));
    }

    pub fn idle(&self) -> usize {
        self.idle
    }

    /// Each cell that the hero has been in.
    pub fn reached(&self) -> &BTreeSet<Cell> {
        &self.reached
    }

    pub fn strokes_to(&self, node: Node) -> Vec<Stroke> {
        self.tree.strokes_to(node)
    }

    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// Tries each stroke from the best state. False if there is none, or nothing left to find.
    pub fn try_next(&mut self) -> bool {
        let Some(from) = self.best() else { return false };
        // A hand cannot take hold of the jump button again without pressing it.
        let is_possible = |Stroke { input, .. }: &Stroke| {
            from.stroke.input.jump_held || input.jump_pressed || !input.jump_held
        };
        let mut events = Vec::new();
        for stroke in Stroke::all(&from.world, self.level, self.tuning, &self.goals).filter(is_possible) {
            events.clear();
            self.try_stroke(&from, stroke, &mut events);
        }
        true
    }

    fn best(&mut self) -> Option<Box<State>> {
        self.refresh_in = self.refresh_in.and_then(|tries| tries.checked_sub(1));
        if self.refresh_in == Some(0) {
            self.goals.refresh();
        }
        while !self.goals.are_met() && self.tree.len() < MOST_STATES {
            let (old_cost, state) = self.frontier.pop()?;
            // The goal that it was near may have been met since.
            match self.cost(&state) {
                cost if cost > old_cost => self.frontier.push(cost, state),
                cost => {
                    self.idle += if cost > SHUT_OFF / 2 { HOPELESS } else { 1 };
                    return Some(state);
                }
            }
        }
        None
    }

    fn try_stroke(&mut self, from: &State, stroke: Stroke, events: &mut Vec<GameEvent>) {
        let mut world = from.world.clone();
        stroke.play(&mut world, self.level, self.tuning, events);
        if events.contains(&GameEvent::Died) || (self.manner != Manner::Skilled && takes_skill(events)) {
            return;
        }
        let opened = from.opened.after(events);
        let likeness = mix(self.likeness(&world, opened), from.late_presses.burden());
        let is_news = Goal::met(events, &world).any(|goal| self.goals.wants(goal))
            || !self.known_situations.contains(&(world.checkpoint(), opened));
        if self.seen.contains(&likeness) && !is_news {
            return;
        }
        let leg = Leg { from: &from.world, to: &world, previous: from.stroke, stroke, events };
        let late_presses = match self.manner {
            Manner::Forgiving => from.late_presses.follow(&leg, self.level, self.tuning),
            Manner::Skilled | Manner::Plain => Some(LatePresses::default()),
        };
        let Some(late_presses) = late_presses else { return };
        let (node, credit) = (self.tree.add(from.node, stroke), self.credit(from, &world, opened));
        let state = State { node, stroke, world, opened, late_presses, credit, handicap: 0 };
        self.take_note(&state, events);
        let goes_on =
            state.world.phase() != Phase::Finished && (self.goals.may_open || opened == from.opened);
        if goes_on && self.seen.insert(likeness) {
            self.enqueue(state);
        }
    }

    /// The way on may turn out longer than was thought before something was opened, which must not count against it.
    fn credit(&mut self, from: &State, world: &World, opened: Opened) -> i64 {
        if opened == from.opened || !self.goals.may_open {
            return from.credit;
        }
        let before = self.goals.distance(self.level, &from.world, from.opened);
        let setback = self
            .goals
            .distance(self.level, world, opened)
            .zip(before)
            .map(|(now, before)| now.saturating_sub(before));
        from.credit + OPENING + i64::from(setback.unwrap_or(0))
    }

    fn take_note(&mut self, state: &State, events: &[GameEvent]) {
        for goal in Goal::met(events, &state.world).filter(|_| state.late_presses.burden() == 0) {
            if self.goals.wants(goal) {
                self.goals.strike_off(goal);
                self.finds.push((goal, state.node));
                self.refresh_in.get_or_insert(REFRESH);
                self.idle = 0;
            }
        }
        let situation = (state.world.checkpoint(), state.opened);
        if self.known_situations.insert(situation) {
            self.situations.push((situation, state.node));
        }
    }

    fn enqueue(&mut self, mut state: State) {
        let (hero, cell) = (state.world.hero(), (state.world.hero().feet() - Point::new(0, TILE / 2)).cell());
        if cell.1 < -8 {
            return;
        }
        self.reached.insert(cell);
        if hero.is_grounded() && self.footholds.insert(cell) {
            self.idle = 0;
        }
        let crowd = self.crowds.entry((cell, state.opened)).or_default();
        *crowd += 1;
        // From the ground everything is still possible, so those states go first.
        let wait = if hero.is_grounded() {
            *crowd / (4 * CROWD)
        } else {
            *crowd / CROWD + 2 * u32::from(hero.dashes_spent())
        };
        let time = state.world.steps() * u32::from(self.pace) / STEPS_PER_SECOND;
        state.handicap = i64::from(wait + time) + 3 * state.late_presses.burden() - state.credit;
        let cost = self.cost(&state);
        self.frontier.push(cost, Box::new(state));
    }

    fn cost(&mut self, state: &State) -> i64 {
        self.goals.distance(self.level, &state.world, state.opened).map_or(SHUT_OFF, i64::from)
            + state.handicap
    }

    /// The same for states that are too alike to try both.
    fn likeness(&self, world: &World, opened: Opened) -> u64 {
        let hero = world.hero();
        let (feet, velocity) = (hero.feet(), hero.velocity());
        let flags = i64::from(hero.dashes_spent()) << 3
            | i64::from(hero.is_gliding()) << 2
            | i64::from(hero.is_grounded()) << 1
            | i64::from(hero.is_dashing());
        let own = [
            opened.print.into(),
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
}
