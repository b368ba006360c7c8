//! Finds where even Retry does not help.
//!
//! Retry keeps only the checkpoint and what has been opened, so there are few such situations. They are found by going
//! as far as can be from each stage of the route with nothing more opened, which also tries each thing that could be.

use std::collections::{BTreeMap, BTreeSet};

use super::Survey;
use crate::solver::{Explorer, Goal, Opened, Situation, Stroke, opened_by};
use crate::{GameEvent, Object, ObjectId, ObjectKind, Phase, Point, World};

/// How many tries in a row may bring nothing new, while looking for situations and for a way out of one.
const PATIENCE_TO_STRAY: usize = 1_000;
const PATIENCE_TO_ESCAPE: usize = 30_000;

/// A place that a player can reach, and from which no way to the exit was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeadEnd {
    /// The feet of the object.
    pub at: Point,
    /// What must not be touched.
    pub object: ObjectId,
    /// What touching it does.
    pub trap: Trap,
}

/// How a player gets stuck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trap {
    /// Retry comes back to this checkpoint.
    Checkpoint,
    /// The key is gone.
    KeySpent,
    /// It is open, broken or cut for good.
    Opened,
}

impl Trap {
    /// In reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checkpoint => "checkpoint",
            Self::KeySpent => "key-spent",
            Self::Opened => "opened",
        }
    }
}

/// A world, with what is opened in it.
#[derive(Clone)]
struct Moment {
    world: World,
    opened: Opened,
}

impl Moment {
    fn situation(&self) -> Situation {
        (self.world.checkpoint(), self.opened)
    }

    /// Stops at a death. Gives the events of the last stroke.
    fn play(&mut self, strokes: &[Stroke], survey: Survey<'_>) -> Vec<GameEvent> {
        let mut events = Vec::new();
        for stroke in strokes {
            if self.world.phase() == Phase::Playing {
                events.clear();
                stroke.play(&mut self.world, survey.level, survey.tuning, &mut events);
                self.opened = self.opened.after(&events);
            }
        }
        events
    }

    fn retried(&self, survey: Survey<'_>) -> Self {
        Self { world: self.world.retried(survey.level), opened: self.opened }
    }
}

/// How a situation comes about.
struct Arrival {
    before: Situation,
    after: Moment,
    object: ObjectId,
}

pub(super) fn find(survey: Survey<'_>, route: &[Stroke]) -> Vec<DeadEnd> {
    let mut escapes = Escapes { survey, legs: BTreeMap::new(), verdicts: BTreeMap::new() };
    let mut dead_ends: Vec<DeadEnd> = Vec::new();
    // Those near the exit come first, so that each search need only reach the next checkpoint.
    for Arrival { before, after, object } in arrivals(survey, route).into_iter().rev() {
        let is_known = dead_ends.iter().any(|it| it.object == object || Some(it.object) == before.0);
        if !is_known && !escapes.has_one(&after) && (survey.go_on)() {
            let trap = match survey.level.object(object).kind {
                ObjectKind::Checkpoint => Trap::Checkpoint,
                ObjectKind::LockedDoor => Trap::KeySpent,
                _ => Trap::Opened,
            };
            dead_ends.push(DeadEnd { at: survey.level.object(object).area.feet(), object, trap });
            escapes.verdicts.insert(after.situation(), Verdict::Stuck { before, object });
        }
    }
    // One who was stuck already is not trapped by what they touch next.
    for verdict in escapes.verdicts.values() {
        if let Verdict::Stuck { before, object } = verdict
            && matches!(escapes.verdicts.get(before), Some(Verdict::Stuck { .. }))
        {
            dead_ends.retain(|it| it.object != *object);
        }
    }
    dead_ends.sort_by_key(|it| it.object);
    dead_ends
}

/// Each situation that is found, in the order of the route.
fn arrivals(survey: Survey<'_>, route: &[Stroke]) -> Vec<Arrival> {
    let mut strays = Strays { survey, arrivals: Vec::new(), known: BTreeSet::new() };
    let (mut moment, mut explored) = (Moment { world: survey.start(), opened: Opened::default() }, None);
    let mut passed = BTreeSet::new();
    for index in 0..route.len() {
        if explored.replace(moment.opened) != Some(moment.opened) {
            let first_new = strays.arrivals.len();
            strays.explore(&moment, &route[index..], |checkpoint| !passed.contains(&checkpoint));
            // A key may go to another door than the route's.
            let with_keys =
                strays.arrivals[first_new..].iter().filter(|it| it.after.world.keys() > moment.world.keys());
            for holder in with_keys.map(|it| it.after.clone()).collect::<Vec<_>>() {
                strays.explore(&holder, &[], |_| false);
            }
        }
        moment.play(&route[index..=index], survey);
        passed.extend(moment.world.checkpoint());
    }
    strays.arrivals
}

/// The situations that are found by leaving the route.
struct Strays<'a> {
    survey: Survey<'a>,
    arrivals: Vec<Arrival>,
    known: BTreeSet<Situation>,
}

impl Strays<'_> {
    fn explore(&mut self, from: &Moment, route: &[Stroke], is_ahead: impl Fn(ObjectId) -> bool) {
        let matters = |&(id, object): &(ObjectId, &Object)| match object.kind {
            ObjectKind::Checkpoint => is_ahead(id),
            ObjectKind::LockedDoor => from.world.keys() > 0,
            ObjectKind::Cracked | ObjectKind::Rope | ObjectKind::Key => {
                !route.is_empty() && self.arrivals.iter().all(|it| it.object != id)
            }
            _ => false,
        };
        let goals =
            self.survey.level.objects_with_ids().filter(|(id, _)| !from.world.is_spent(*id)).filter(matters);
        let mut explorer = self.survey.explorer(goals.map(|(id, _)| Goal::Object(id))).without_opening();
        explorer.start(from.world.clone(), from.opened, route);
        self.survey.run(&mut explorer, PATIENCE_TO_STRAY, |_| false);
        for &(situation, node) in
            explorer.situations.iter().filter(|(situation, _)| self.known.insert(*situation))
        {
            self.arrivals.extend(arrival(self.survey, from.clone(), &explorer.strokes_to(node), situation));
        }
    }
}

fn arrival(survey: Survey<'_>, mut moment: Moment, strokes: &[Stroke], after: Situation) -> Option<Arrival> {
    let (lead_up, last) = strokes.split_at(strokes.len() - 1);
    moment.play(lead_up, survey);
    let before = moment.situation();
    let object = moment.play(last, survey).into_iter().find_map(opened_by).or(after.0)?;
    (moment.world.phase() != Phase::Finished).then(|| Arrival {
        before,
        after: moment.retried(survey),
        object,
    })
}

enum Verdict {
    Free,
    Stuck { before: Situation, object: ObjectId },
}

/// The ways out that are known. Playing one again takes a thousandth of the time that finding it did.
struct Escapes<'a> {
    survey: Survey<'a>,
    /// From each checkpoint, to the exit or to another that has a way out.
    legs: BTreeMap<Option<ObjectId>, Vec<Vec<Stroke>>>,
    verdicts: BTreeMap<Situation, Verdict>,
}

impl Escapes<'_> {
    fn has_one(&mut self, from: &Moment) -> bool {
        self.is_known(from, &mut BTreeSet::new()) || self.search(from)
    }

    /// Whether the known legs lead out.
    fn is_known(&mut self, from: &Moment, tried: &mut BTreeSet<Situation>) -> bool {
        if matches!(self.verdicts.get(&from.situation()), Some(Verdict::Free)) {
            return true;
        }
        let legs = self.legs.get(&from.world.checkpoint()).filter(|_| tried.insert(from.situation()));
        legs.cloned().unwrap_or_default().iter().rev().any(|leg| self.leads_out(from, leg, tried))
    }

    fn leads_out(&mut self, from: &Moment, leg: &[Stroke], tried: &mut BTreeSet<Situation>) -> bool {
        let mut end = from.clone();
        end.play(leg, self.survey);
        let is_free = end.world.phase() == Phase::Finished || self.is_known(&end.retried(self.survey), tried);
        if is_free {
            self.verdicts.insert(from.situation(), Verdict::Free);
        }
        is_free
    }

    fn search(&mut self, from: &Moment) -> bool {
        let (survey, mut looked_at, mut found) = (self.survey, 0, None);
        let mut explorer = survey.explorer([Goal::Exit]);
        explorer.start(from.world.clone(), from.opened, &[]);
        survey.run(&mut explorer, PATIENCE_TO_ESCAPE, |explorer: &Explorer<'_>| {
            let ends = explorer.situations[looked_at..].iter().map(|(_, node)| *node);
            let mut legs = ends.map(|node| explorer.strokes_to(node));
            found = legs.find(|leg| self.leads_out(from, leg, &mut BTreeSet::from([from.situation()])));
            looked_at = explorer.situations.len();
            found.is_some()
        });
        let found = found.or_else(|| Some(explorer.strokes_to(explorer.finds.first()?.1)));
        let is_found = found.is_some();
        self.verdicts.extend(is_found.then_some((from.situation(), Verdict::Free)));
        self.legs.entry(from.world.checkpoint()).or_default().extend(found);
        is_found
    }
}
