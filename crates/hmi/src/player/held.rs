//! The controls that a player holds, and the rule that tells a direction from a slip.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use crate::change::{Control, ControlId, Nature, Travel};
use crate::{Button, Modifiers, Reason};

/// A direction must last this long, unless it is released cleanly.
const SETTLING: Duration = Duration::from_millis(50);
/// One that may be a slip must lead the others this long.
const SUSPECT_SETTLING: Duration = Duration::from_millis(120);
/// A stick that is let go swings through the centre within this time.
const SPRING_BACK: Duration = Duration::from_millis(60);

/// One press, from its start to its release.
#[derive(Debug, Clone, Copy)]
pub struct Held<A> {
    pub control: Control,
    pub id: ControlId,
    /// A later press has a greater one.
    pub serial: u64,
    pub since: Duration,
    pub modifiers: Modifiers,
    pub travel: Travel,
    /// False once it has been held across a change that it does not carry over.
    pub is_live: bool,
    pub outcome: Outcome<A>,
    /// Whether it is a direction that went to a context which ignores slips.
    pub is_steering: bool,
    pub settling: Option<Settling>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome<A> {
    /// It fired, or there is nothing to explain.
    Done,
    /// It has fired nothing so far: the action that it missed, and why.
    Missed(Option<A>, Reason<A>),
}

/// A direction that has not yet shown that it is meant.
#[derive(Debug, Clone, Copy)]
pub struct Settling {
    /// `None` once it has lasted long enough, and waits only to lead the others.
    pub due: Option<Duration>,
    pub is_suspect: bool,
}

impl<A> Held<A> {
    /// Notes a reason, unless the press has fired.
    pub fn miss(&mut self, action: A, reason: Reason<A>) {
        if let Outcome::Missed(..) = self.outcome {
            self.outcome = Outcome::Missed(Some(action), reason);
        }
    }

    pub fn is_direction(&self) -> bool {
        self.control.nature != Nature::Travel && self.control.place.direction().is_some()
    }

    /// Whether it is another direction of the same pad.
    fn rivals(&self, other: &Self) -> bool {
        self.is_live
            && self.is_steering
            && self.control.device == other.control.device
            && self.control.place.direction() != other.control.place.direction()
    }
}

#[derive(Debug, Clone)]
pub struct HeldControls<A> {
    list: Vec<Held<A>>,
    /// The stick's direction that was let go last, and when.
    last_let_go: Option<(Control, Duration)>,
}

impl<A: Copy> HeldControls<A> {
    pub fn new() -> Self {
        Self { list: Vec::with_capacity(32), last_let_go: None }
    }

    pub fn index_of(&self, id: ControlId) -> Option<usize> {
        self.list.iter().position(|held| held.id == id)
    }

    pub fn add(&mut self, held: Held<A>) -> usize {
        self.list.push(held);
        self.list.len() - 1
    }

    pub fn remove(&mut self, index: usize, now: Duration) -> Held<A> {
        let held = self.list.swap_remove(index);
        if held.control.nature == Nature::Threshold {
            self.last_let_go = Some((held.control, now));
        }
        held
    }

    /// Whether the button is down. A stick or a trigger must be past its threshold.
    pub fn has(&self, button: Button) -> bool {
        self.list.iter().any(|held| held.control.nature != Nature::Travel && held.control.is(button))
    }

    pub fn start_settling(&mut self, index: usize) {
        let held = &self.list[index];
        let joins_one_in_use = self.list.iter().any(|other| other.rivals(held) && other.settling.is_none());
        let springs_back = self.last_let_go.is_some_and(|(other, time)| {
            (other.device, other.nature) == (held.control.device, held.control.nature)
                && other.place.direction().map(|way| way.opposite()) == held.control.place.direction()
                && held.since.saturating_sub(time) < SPRING_BACK
        });
        let is_suspect = joins_one_in_use || springs_back;
        let due = held.since + if is_suspect { SUSPECT_SETTLING } else { SETTLING };
        self.list[index].is_steering = true;
        self.list[index].settling = Some(Settling { due: Some(due), is_suspect });
    }

    /// Whether it is still settling, but nothing speaks against it.
    pub fn is_clean(&self, index: usize) -> bool {
        let held = &self.list[index];
        held.settling.is_some_and(|it| !it.is_suspect) && !self.list.iter().any(|other| other.rivals(held))
    }

    fn leads(&self, held: &Held<A>) -> bool {
        self.list
            .iter()
            .filter(|other| other.rivals(held))
            .all(|other| self.strength(other) < self.strength(held))
    }

    /// A direction that has lasted long enough, and is pushed further than its rivals.
    pub fn next_settled(&self) -> Option<usize> {
        self.list.iter().position(|held| held.settling.is_some_and(|it| it.due.is_none()) && self.leads(held))
    }

    /// A pad is about to change. A suspect's time counts only from when it leads.
    pub fn put_off_suspects(&mut self, now: Duration) {
        for index in 0..self.list.len() {
            let held = &self.list[index];
            if held.settling.is_some_and(|it| it.is_suspect) && !self.leads(held) {
                self.list[index].settling =
                    Some(Settling { due: Some(now + SUSPECT_SETTLING), is_suspect: true });
            }
        }
    }

    /// The direction acts, so those that came with it are suspect.
    pub fn settle(&mut self, index: usize, now: Duration) {
        self.list[index].settling = None;
        let settled = self.list[index];
        for other in self.list.iter_mut().filter(|other| other.rivals(&settled) && other.settling.is_some()) {
            other.settling = Some(Settling { due: Some(now + SUSPECT_SETTLING), is_suspect: true });
        }
    }

    fn strength(&self, held: &Held<A>) -> f32 {
        let travel = self.index_of(Control { nature: Nature::Travel, ..held.control }.id());
        travel.map_or(1.0, |index| self.list[index].travel.strength)
    }
}

impl<A> Deref for HeldControls<A> {
    type Target = [Held<A>];

    fn deref(&self) -> &[Held<A>] {
        &self.list
    }
}

impl<A> DerefMut for HeldControls<A> {
    fn deref_mut(&mut self) -> &mut [Held<A>] {
        &mut self.list
    }
}
