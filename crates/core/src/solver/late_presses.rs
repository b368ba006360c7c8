//! What becomes of a hero whose player presses a little late.
//!
//! Each press of a route starts three more worlds, in which it comes 1, 2 and 3 steps late. They get the same inputs
//! from then on, and are let go once they reach the route's next foothold, as a player can then aim afresh.

use super::{BEAT, Stroke};
use crate::{GameEvent, Level, ObjectId, Phase, TILE, Tuning, World};

/// How many presses may follow one another before the hero has a foothold again.
const MOST_PRESSES: usize = 4;
/// How many strokes the route may wait on the ground for those who are late.
const PATIENCE: u8 = 4;
/// One who is further than this from the route has lost it.
const ASTRAY: i64 = 3 * TILE;

/// A world, with the last spring or refill that its hero has met since the late press.
type Latecomer = (World, Option<ObjectId>);

#[derive(Debug, Clone, Default)]
pub(super) struct LatePresses {
    /// Each with the last spring or refill that the route has met since then.
    all: Vec<(Latecomer, Option<ObjectId>)>,
    waited: u8,
}

/// One stroke of a route.
#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub from: &'a World,
    pub to: &'a World,
    pub previous: Stroke,
    pub stroke: Stroke,
    pub events: &'a [GameEvent],
}

impl LatePresses {
    /// How many presses are still in doubt, and how long they have been waited for.
    pub fn burden(&self) -> i64 {
        self.all.len().div_ceil(BEAT - 1) as i64 + i64::from(self.waited)
    }

    /// How many it holds.
    pub fn worlds(&self) -> usize {
        self.all.len()
    }

    /// Follows the route for one stroke. `None` if being late is fatal, or leads elsewhere.
    pub fn follow(&self, leg: &Leg<'_>, level: &Level, tuning: &Tuning) -> Option<Self> {
        let (Leg { to, stroke, .. }, mut all, mut events) = (*leg, Vec::new(), Vec::new());
        let delays = 1..if stroke.has_press() { BEAT as u8 } else { 1 };
        let fresh = delays.map(|delay| ((leg.from, None), None, delay));
        let earlier = self.all.iter().map(|((world, boost), aim)| ((world, *boost), *aim, 0));
        for ((world, boost), aim, delay) in fresh.chain(earlier) {
            let mut world = world.clone();
            events.clear();
            let run_in = if to.phase() == Phase::Finished { PATIENCE * BEAT as u8 } else { 0 };
            for part in [leg.previous.held(delay), stroke.lasting(stroke.steps - delay + run_in)] {
                part.play(&mut world, level, tuning, &mut events);
            }
            let (boost, aim) = (boost_in(&events).or(boost), boost_in(leg.events).or(aim));
            let gap = world.hero().feet() - to.hero().feet();
            if events.contains(&GameEvent::Died) || gap.x.abs().max(gap.y.abs()) > ASTRAY {
                return None;
            }
            let both = |test: fn(&World) -> bool| test(&world) && test(to);
            let kicked = [&events[..], leg.events].map(|list| list.contains(&GameEvent::WallJumped));
            let has_foothold = (both(|world| world.hero().is_grounded()) && gap.y == 0)
                || (boost.is_some() && boost == aim)
                || (delay == 0 && kicked == [true; 2] && gap.y.abs() <= TILE)
                || world.hero() == to.hero();
            if world.phase() != Phase::Finished && !(has_foothold && world.keys() == to.keys()) {
                all.push(((world, boost), aim));
            }
        }
        let waited = if to.hero().is_grounded() && !all.is_empty() { self.waited + 1 } else { 0 };
        let is_open =
            to.phase() != Phase::Finished && waited <= PATIENCE && all.len() <= MOST_PRESSES * (BEAT - 1);
        (is_open || all.is_empty()).then_some(Self { all, waited })
    }
}

fn boost_in(events: &[GameEvent]) -> Option<ObjectId> {
    events.iter().find_map(|event| match event {
        GameEvent::Sprang(id) | GameEvent::Refilled(id) => Some(*id),
        _ => None,
    })
}
