//! The bindings that are in use, and each interaction's course from press to release.

use std::time::Duration;

use super::axes::{Axes, Push};
use super::held::{Held, HeldControls};
use super::matching::Candidate;
use super::output::{Edge, Output};
use super::routes::{Entry, Reads};
use crate::change::{Control, ControlId, Nature, Travel};
use crate::stick::ENGAGE;
use crate::{Action, ActionKind, Direction, InputDevice, Interaction, Reason};

/// The shortest interval of a repeat.
const FASTEST_REPEAT: Duration = Duration::from_millis(1);

/// One press, at work on one binding.
#[derive(Debug, Clone, Copy)]
pub struct Activation {
    pub entry: usize,
    pub part: Direction,
    pub control: ControlId,
    pub device: InputDevice,
    serial: u64,
    since: Duration,
    state: State,
    /// When a hold is complete, or a repeat fires next.
    due: Option<Duration>,
    /// Whether no step has seen it yet.
    is_fresh: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    /// A tap or a hold that is not yet decided.
    Undecided,
    Down,
    /// A toggle, which outlasts its press.
    Latched,
}

#[derive(Debug, Clone)]
pub struct Activations {
    list: Vec<Activation>,
    /// The presses that may be the first of a double tap: their entry, part and time.
    first_taps: Vec<(usize, Direction, Duration)>,
}

/// What the interactions act on, and when.
pub struct Effects<'a, A: Action> {
    pub entries: &'a [Entry<A>],
    pub output: &'a mut Output<A>,
    pub axes: &'a mut Axes,
    pub now: Duration,
}

impl Activations {
    pub fn new() -> Self {
        Self { list: Vec::with_capacity(32), first_taps: Vec::with_capacity(16) }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Activation> {
        self.list.iter()
    }

    /// Returns the time of the timer that it has set, if any.
    pub fn start<A: Action>(
        &mut self,
        candidate: Candidate,
        held: &mut Held<A>,
        to: &mut Effects<'_, A>,
    ) -> Option<Duration> {
        let entry = &to.entries[candidate.entry];
        let (state, delay) = match entry.binding.interaction {
            Interaction::Press | Interaction::Sequence(_) => (State::Down, None),
            Interaction::Repeat { delay, .. } => (State::Down, Some(delay.max(FASTEST_REPEAT))),
            Interaction::Tap(_) => (State::Undecided, None),
            Interaction::Hold(time) => (State::Undecided, Some(time)),
            Interaction::DoubleTap(within) => match self.count_tap(candidate, within, to.now) {
                Ok(()) => (State::Down, None),
                Err(reason) => {
                    held.miss(entry.action, reason);
                    return None;
                }
            },
            Interaction::Toggle if self.unlatch(candidate, held, to) => return None,
            Interaction::Toggle => (State::Latched, None),
        };
        if state != State::Undecided {
            to.output.press(entry.action, held, to.now);
        }
        let due = delay.map(|delay| to.now.saturating_add(delay));
        self.list.push(Activation { due, ..Activation::new(candidate, held, state, to.now) });
        due
    }

    /// Takes a control that was held already as down, with no press.
    pub fn adopt<A: Action>(&mut self, candidate: Candidate, held: &Held<A>, to: &mut Effects<'_, A>) {
        let entry = &to.entries[candidate.entry];
        let is_there = |it: &Activation| (it.entry, it.control) == (candidate.entry, held.id);
        if entry.binding.interaction == Interaction::Press && !self.list.iter().any(is_there) {
            to.output.hold(entry.action);
            self.list.push(Activation {
                is_fresh: false,
                ..Activation::new(candidate, held, State::Down, to.now)
            });
        }
    }

    fn count_tap<A>(&mut self, tap: Candidate, within: Duration, now: Duration) -> Result<(), Reason<A>> {
        let first =
            self.first_taps.iter().position(|&(entry, part, _)| (entry, part) == (tap.entry, tap.part));
        let gap = first.map(|index| now.saturating_sub(self.first_taps.swap_remove(index).2));
        if gap.is_some_and(|gap| gap <= within) {
            return Ok(());
        }
        self.first_taps.push((tap.entry, tap.part, now));
        // Much later, it is no attempt at a second tap.
        let late = gap.map(|gap| gap - within).filter(|late| *late < within);
        Err(late.map_or(Reason::FirstTap, Reason::TooSlow))
    }

    /// Switches off the action's toggle of this way, or else that of the opposite way. Says whether it was this one.
    fn unlatch<A: Action>(&mut self, toggle: Candidate, held: &mut Held<A>, to: &mut Effects<'_, A>) -> bool {
        let pressed = &to.entries[toggle.entry];
        for (index, latched) in self.list.iter().enumerate().filter(|(_, it)| it.state == State::Latched) {
            let entry = &to.entries[latched.entry];
            let (way, wanted) = (entry.way(latched.part), pressed.way(toggle.part));
            let is_same = way == wanted || entry.action.kind() == ActionKind::Button;
            if entry.action == pressed.action && (is_same || way == wanted.opposite()) {
                // One press may reach the action by two bindings.
                if latched.serial == held.serial {
                    return true;
                }
                to.output.release(entry.action, latched.device, to.now);
                self.list.swap_remove(index);
                if is_same {
                    to.output.mark_fired(entry.action, held, to.now);
                }
                return is_same;
            }
        }
        to.output.has_fired(pressed.action, held, to.now)
    }

    /// The control has come up, which ends its own activations and those of the chords that it is in.
    pub fn release<A: Action>(
        &mut self,
        held: &mut Held<A>,
        may_be_in_a_chord: bool,
        others: &mut HeldControls<A>,
        to: &mut Effects<'_, A>,
    ) {
        let id = held.id;
        while let Some(index) = self.list.iter().position(|it| it.control == id && !it.is_latched()) {
            self.list.swap_remove(index).finish(held, to);
        }
        while may_be_in_a_chord
            && let Some(index) = self
                .list
                .iter()
                .position(|it| !it.is_latched() && is_in_chord(held.control, &to.entries[it.entry], others))
        {
            let chord = self.list.swap_remove(index);
            let owner = others.index_of(chord.control).expect("only a toggle outlasts its press");
            chord.finish(&mut others[owner], to);
        }
    }

    /// Ends those that `reason` gives a reason for, with no tap.
    pub fn cancel<A: Action>(
        &mut self,
        held: &mut HeldControls<A>,
        to: &mut Effects<'_, A>,
        reason: impl Fn(&Activation, &HeldControls<A>) -> Option<Reason<A>>,
    ) {
        self.list.retain(|activation| {
            let Some(reason) = reason(activation, held) else { return true };
            let action = to.entries[activation.entry].action;
            if activation.state != State::Undecided {
                to.output.release(action, activation.device, to.now);
            } else if let Some(owner) = held.index_of(activation.control) {
                held[owner].miss(action, reason);
            }
            false
        });
    }

    pub fn forget_taps(&mut self) {
        self.first_taps.clear();
    }

    pub fn next_timer(&self) -> Option<Duration> {
        self.list.iter().filter_map(|activation| activation.due).min()
    }

    /// Completes the holds and fires the repeats that are due.
    pub fn fire_timers<A: Action>(&mut self, held: &mut HeldControls<A>, to: &mut Effects<'_, A>) {
        for activation in self.list.iter_mut().filter(|it| it.due.is_some_and(|due| due <= to.now)) {
            let entry = &to.entries[activation.entry];
            let owner = held.index_of(activation.control).expect("only a toggle outlasts its press");
            if let Interaction::Repeat { interval, .. } = entry.binding.interaction {
                activation.due = Some(to.now.saturating_add(interval.max(FASTEST_REPEAT)));
                to.output.fire(entry.action, Edge::Repeated, &mut held[owner], to.now);
            } else {
                *activation = Activation { state: State::Down, due: None, is_fresh: true, ..*activation };
                to.output.press(entry.action, &mut held[owner], to.now);
            }
        }
    }

    pub fn hold_progress<A: Action>(&self, action: A, entries: &[Entry<A>], now: Duration) -> f32 {
        let progress = |activation: &Activation| match &entries[activation.entry] {
            entry if entry.action != action => 0.0,
            entry if let Interaction::Hold(time) = entry.binding.interaction => {
                now.saturating_sub(activation.since).div_duration_f32(time).min(1.0)
            }
            _ => 0.0,
        };
        self.list.iter().map(progress).fold(0.0, f32::max)
    }

    /// Has each axis that is held pushed for this step.
    pub fn push_axes<A: Action>(&mut self, entries: &[Entry<A>], held: &HeldControls<A>, axes: &mut Axes) {
        for activation in &mut self.list {
            activation.is_fresh = false;
            let entry = &entries[activation.entry];
            if activation.state != State::Undecided && entry.action.kind() != ActionKind::Button {
                let owner = held.index_of(activation.control).filter(|_| entry.reads == Reads::Travel);
                axes.push(activation.push(owner.map_or(Travel::FULL, |owner| held[owner].travel)));
            }
        }
    }
}

/// Whether the chord needs this control, and no other stands in for it as one Shift does for the other.
fn is_in_chord<A: Action>(control: Control, entry: &Entry<A>, others: &HeldControls<A>) -> bool {
    entry
        .chord
        .iter()
        .any(|&button| control.nature != Nature::Travel && control.is(button) && !others.has(button))
}

impl Activation {
    fn new<A>(
        Candidate { entry, part, .. }: Candidate,
        held: &Held<A>,
        state: State,
        since: Duration,
    ) -> Self {
        let (control, device, serial) = (held.id, held.control.device, held.serial);
        Self { entry, part, control, device, serial, since, state, due: None, is_fresh: true }
    }

    pub fn is_latched(&self) -> bool {
        self.state == State::Latched
    }

    fn push(&self, travel: Travel) -> Push {
        Push { entry: self.entry, part: self.part, travel, serial: self.serial }
    }

    fn finish<A: Action>(self, held: &mut Held<A>, to: &mut Effects<'_, A>) {
        let (entry, time) = (&to.entries[self.entry], to.now.saturating_sub(self.since));
        let is_unseen = match (self.state, entry.binding.interaction) {
            (State::Undecided, Interaction::Tap(limit)) if time < limit => {
                to.output.press(entry.action, held, to.now);
                true
            }
            (State::Undecided, Interaction::Tap(limit)) => {
                return held.miss(entry.action, Reason::TooLong(time - limit));
            }
            (State::Undecided, Interaction::Hold(needed)) => {
                return held.miss(entry.action, Reason::TooShort(needed.saturating_sub(time)));
            }
            _ => self.is_fresh && held.travel.strength >= ENGAGE,
        };
        to.output.release(entry.action, self.device, to.now);
        // A direction that is tapped between two steps moves for one.
        if is_unseen && entry.action.kind() != ActionKind::Button {
            to.axes.push(self.push(Travel::FULL));
        }
    }
}
