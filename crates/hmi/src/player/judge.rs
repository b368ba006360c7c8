//! Takes each change of a control, in time order, through the matcher to the interactions.

use std::time::Duration;

use super::activations::{Activation, Activations, Effects};
use super::axes::Axes;
use super::held::{Held, HeldControls, Outcome};
use super::matching::{Candidate, Matcher, Press};
use super::output::Output;
use super::routes::{Entry, Reads, Routes};
use super::stack::Stack;
use crate::change::{Control, Nature, Travel};
use crate::{Action, Devices, Modifiers, Reason, Step};

#[derive(Debug, Clone)]
pub struct Judge<A: Action> {
    matcher: Matcher<A>,
    held: HeldControls<A>,
    activations: Activations,
    axes: Axes,
    pub output: Output<A>,
    now: Duration,
    presses: u64,
    /// No timer is due before this.
    next_due: Duration,
    /// False only if no direction is settling.
    is_settling: bool,
}

/// Borrows what the interactions act on, and leaves the judge's other fields free.
macro_rules! effects {
    ($judge:ident) => {
        &mut Effects {
            entries: &$judge.matcher.routes.entries,
            output: &mut $judge.output,
            axes: &mut $judge.axes,
            now: $judge.now,
        }
    };
}

/// Presses and releases.
impl<A: Action> Judge<A> {
    pub fn new(routes: Routes<A>) -> Self {
        Self {
            matcher: Matcher::new(routes),
            held: HeldControls::new(),
            activations: Activations::new(),
            axes: Axes::new(),
            output: Output::new(),
            now: Duration::ZERO,
            presses: 0,
            next_due: Duration::MAX,
            is_settling: false,
        }
    }

    pub fn held(&self) -> &HeldControls<A> {
        &self.held
    }

    pub fn press(&mut self, control: Control, modifiers: Modifiers) {
        // A direction that is still settling came first, and must act first.
        if self.is_settling
            && control.place.direction().is_none()
            && let Some(index) = (0..self.held.len()).find(|&index| self.held.is_clean(index))
        {
            self.settle(index);
        }
        let index = self.hold(control, modifiers, Travel::FULL);
        self.search(index);
        let ignores_slips = |it| self.matcher.entry(it).rules.ignores_slips;
        if control.place.is_on_pad()
            && self.held[index].is_direction()
            && self.matcher.winners(control.nature).any(ignores_slips)
        {
            self.held.start_settling(index);
            self.held[index].outcome = Outcome::Missed(None, Reason::Slip);
            self.is_settling = true;
            self.next_due = self.now;
        } else {
            self.start(index);
        }
        if self.matcher.shifts_an_axis(control) {
            self.rematch_axes();
        }
    }

    pub fn tilt(&mut self, control: Control, travel: Travel, is_push: bool) {
        if self.is_settling {
            self.held.put_off_suspects(self.now);
        }
        let index = match self.held.index_of(control.id()) {
            Some(index) => index,
            None if is_push => self.hold(control, Modifiers::default(), travel),
            None => return,
        };
        self.held[index].travel = travel;
        // A stick that rested off centre across a change comes back to life when it is pushed past its threshold.
        if is_push && !self.activations.iter().any(|activation| activation.control == control.id()) {
            self.held[index].is_live = true;
            self.search(index);
            self.start(index);
        }
        if self.is_settling {
            self.settle_the_overdue();
        }
    }

    pub fn shift(&mut self, control: Control, distance: [f32; 2]) {
        if self.matcher.is_bound(control) {
            self.matcher.search(Press {
                control,
                modifiers: Modifiers::default(),
                time: self.now,
                held: &self.held,
            });
            for winner in self.matcher.winners(Nature::Motion) {
                self.axes.add_motion(self.matcher.entry(winner), distance);
            }
        }
    }

    pub fn release(&mut self, control: Control) {
        let Some(index) = self.held.index_of(control.id()) else { return };
        if self.is_settling && control.place.is_on_pad() {
            self.held.put_off_suspects(self.now);
            if self.held.is_clean(index) {
                self.settle(index);
            }
        }
        let mut held = self.held.remove(index, self.now);
        let is_chorded = self.matcher.is_chorded(control);
        self.activations.release(&mut held, is_chorded, &mut self.held, effects!(self));
        self.explain_if_missed(&held);
        if is_chorded && self.matcher.shifts_an_axis(control) {
            self.rematch_axes();
        }
        if self.is_settling && control.place.is_on_pad() {
            self.settle_the_overdue();
        }
    }

    pub fn end_step(&mut self) -> Step<A> {
        let entries = &self.matcher.routes.entries;
        self.activations.push_axes(entries, &self.held, &mut self.axes);
        let mut step = self.output.end_step();
        step.axes = self.axes.take(entries);
        step
    }

    fn hold(&mut self, control: Control, modifiers: Modifiers, travel: Travel) -> usize {
        self.presses += 1;
        self.held.add(Held {
            control,
            id: control.id(),
            serial: self.presses,
            since: self.now,
            modifiers,
            travel,
            is_live: true,
            outcome: Outcome::Done,
            is_steering: false,
            settling: None,
        })
    }

    fn search(&mut self, index: usize) {
        let Held { control, modifiers, since: time, .. } = self.held[index];
        self.held[index].outcome = self.matcher.search(Press { control, modifiers, time, held: &self.held });
    }

    /// Gives the press to the bindings that the last search found for it.
    fn start(&mut self, index: usize) {
        let control = self.held[index].control;
        let (mut has_winner, mut ends_a_sequence) = (false, false);
        for found in 0..self.matcher.found.len() {
            let candidate = self.matcher.found[found];
            let entry = self.matcher.entry(candidate);
            match self.matcher.loss(candidate) {
                Some(reason) if control.nature != Nature::Travel => {
                    self.output.explain(&self.held[index], Some(entry.action), reason);
                }
                Some(_) => {}
                None if entry.takes(control.nature) => {
                    has_winner = true;
                    ends_a_sequence |= !entry.binding.after.is_empty();
                    if !entry.chord.is_empty() {
                        self.claim_chord(candidate, index);
                    }
                    let due = self.activations.start(candidate, &mut self.held[index], effects!(self));
                    self.next_due = due.map_or(self.next_due, |due| due.min(self.next_due));
                }
                None => {}
            }
        }
        // It has been explained, or its stick's travel or the wheel's distance is what the binding reads.
        if !has_winner && !self.matcher.found.is_empty() {
            self.held[index].outcome = Outcome::Done;
        }
        if ends_a_sequence {
            self.matcher.recent.clear();
        } else if control.nature != Nature::Travel {
            self.matcher.remember(control, self.held[index].since);
        }
    }

    /// The chord's other buttons now serve it, and no shorter binding of theirs goes on.
    fn claim_chord(&mut self, candidate: Candidate, last: usize) {
        let entries = &self.matcher.routes.entries;
        let (chord, last) = (&entries[candidate.entry], self.held[last].id);
        let is_member = |held: &Held<A>| held.id != last && chord.chord.iter().any(|&it| held.control.is(it));
        self.activations.cancel(&mut self.held, effects!(self), |activation, held| {
            let owner = &held[held.index_of(activation.control)?];
            let is_shorter = entries[activation.entry].length < chord.length;
            (is_member(owner) && is_shorter && !activation.is_latched())
                .then_some(Reason::LostToChord(chord.action))
        });
        for member in self.held.iter_mut().filter(|held| is_member(held)) {
            if let Outcome::Missed(action, reason @ Reason::LostToChord(_)) = member.outcome {
                self.output.explain(member, action, reason);
            }
            member.outcome = Outcome::Done;
            member.settling = None;
        }
    }

    fn explain_if_missed(&mut self, held: &Held<A>) {
        if let Outcome::Missed(action, reason) = held.outcome
            && held.control.nature != Nature::Travel
        {
            self.output.explain(held, action, reason);
        }
    }
}

/// Time.
impl<A: Action> Judge<A> {
    /// Fires the timers that are due by `time`, each at its own time.
    #[inline]
    pub fn advance(&mut self, time: Duration) {
        if self.next_due <= time {
            self.fire_timers(time);
        }
        self.now = time;
    }

    #[cold]
    fn fire_timers(&mut self, time: Duration) {
        while let Some(due) = self.next_timer().filter(|due| *due <= time) {
            self.now = due;
            self.activations.fire_timers(&mut self.held, effects!(self));
            for settling in self.held.iter_mut().filter_map(|held| held.settling.as_mut()) {
                settling.due.take_if(|own| *own <= due);
            }
            self.settle_the_overdue();
        }
        self.is_settling = self.held.iter().any(|held| held.settling.is_some());
        // A change of a pad may move the time of a direction that is settling.
        self.next_due = if self.is_settling { time } else { self.next_timer().unwrap_or(Duration::MAX) };
    }

    pub fn next_timer(&self) -> Option<Duration> {
        self.held.iter().filter_map(|held| held.settling?.due).chain(self.activations.next_timer()).min()
    }

    pub fn hold_progress(&self, action: A) -> f32 {
        self.activations.hold_progress(action, &self.matcher.routes.entries, self.now)
    }

    fn settle_the_overdue(&mut self) {
        while let Some(index) = self.held.next_settled() {
            self.settle(index);
        }
    }

    fn settle(&mut self, index: usize) {
        self.held.settle(index, self.now);
        self.search(index);
        self.start(index);
    }
}

/// Changes of contexts, bindings and devices.
impl<A: Action> Judge<A> {
    pub fn stack(&self) -> &Stack {
        &self.matcher.stack
    }

    pub fn change_stack(&mut self, change: impl FnOnce(&mut Vec<usize>)) {
        self.matcher.stack.change(&self.matcher.routes.contexts, change);
        self.forget_the_unfinished();
        for index in 0..self.held.len() {
            self.rematch(index, |entry| entry.rules.carries_over);
            let id = self.held[index].id;
            self.held[index].is_live = self.activations.iter().any(|activation| activation.control == id);
        }
        let (stack, entries) = (&self.matcher.stack, &self.matcher.routes.entries);
        self.activations.cancel(&mut self.held, effects!(self), |toggle, _| {
            let depth = stack.depth(entries[toggle.entry].context);
            depth.is_none_or(|depth| depth > stack.floor).then_some(Reason::Interrupted)
        });
    }

    pub fn set_routes(&mut self, routes: Routes<A>, stack: Vec<usize>) {
        self.interrupt();
        self.matcher.routes = routes;
        self.matcher.stack.change(&self.matcher.routes.contexts, |order| *order = stack);
    }

    pub fn set_pad_profiles(&mut self, profiles: [usize; 4]) {
        self.matcher.pad_profiles = profiles;
    }

    /// Ends every activation. What is held does nothing more.
    pub fn interrupt(&mut self) {
        self.activations.cancel(&mut self.held, effects!(self), |_, _| Some(Reason::Interrupted));
        self.forget_the_unfinished();
        self.held.iter_mut().for_each(|held| held.is_live = false);
        self.axes.clear();
    }

    pub fn lose(&mut self, devices: Devices) {
        let entries = &self.matcher.routes.entries;
        let is_lost = |held: &Held<A>| devices.contains(held.control.device);
        self.activations.cancel(&mut self.held, effects!(self), |activation, held| {
            let is_member =
                |held: &Held<A>| entries[activation.entry].chord.iter().any(|&it| held.control.is(it));
            let loses_a_member = held.iter().any(|held| is_lost(held) && is_member(held));
            (devices.contains(activation.device) || loses_a_member).then_some(Reason::Interrupted)
        });
        while let Some(index) = self.held.iter().position(is_lost) {
            let held = self.held.remove(index, self.now);
            self.explain_if_missed(&held);
        }
        self.settle_the_overdue();
    }

    /// No double tap, sequence or settling direction goes on across a change.
    fn forget_the_unfinished(&mut self) {
        self.matcher.recent.clear();
        self.activations.forget_taps();
        for held in self.held.iter_mut().filter(|held| held.settling.is_some()) {
            held.settling = None;
            held.outcome = Outcome::Missed(None, Reason::Interrupted);
        }
    }

    /// A chord's button has come or gone, so a stick that is pushed may belong to another binding.
    fn rematch_axes(&mut self) {
        for index in 0..self.held.len() {
            if self.held[index].is_live {
                self.rematch(index, |entry| entry.reads == Reads::Travel);
            }
        }
    }

    /// Gives a held control to the bindings that it now reaches and that `adopts` allows, and takes it from those
    /// that it no longer reaches. In that order, so that an action which both have stays down.
    fn rematch(&mut self, index: usize, adopts: impl Fn(&Entry<A>) -> bool) {
        let held = self.held[index];
        let press = Press {
            control: held.control,
            modifiers: Modifiers::default(),
            time: self.now,
            held: &self.held,
        };
        self.matcher.search(press);
        let matcher = &self.matcher;
        for winner in matcher.winners(held.control.nature).filter(|&winner| adopts(matcher.entry(winner))) {
            self.activations.adopt(winner, &held, effects!(self));
        }
        let goes_on = |activation: &Activation| match &matcher.routes.entries[activation.entry] {
            entry if entry.reads == Reads::Travel => {
                matcher.winners(held.control.nature).any(|winner| winner.entry == activation.entry)
            }
            entry => activation.is_latched() || matcher.reached(entry.context),
        };
        self.activations.cancel(&mut self.held, effects!(self), |activation, _| {
            (activation.control == held.id && !goes_on(activation)).then_some(Reason::Interrupted)
        });
    }
}
