//! What comes of a player's presses: edges for the steps, events and explanations.

use std::collections::VecDeque;
use std::time::Duration;

use super::held::{Held, Outcome};
use crate::state::MOST_WAITING;
use crate::step::bit;
use crate::{Action, Explanation, InputDevice, Reason, Step};

const MOST_EVENTS: usize = 256;
const MOST_EXPLANATIONS: usize = 32;

/// What an action did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edge {
    /// It fired. Each of its controls that is pressed fires it, even while another holds it.
    Pressed,
    /// It fired again, by [`Interaction::Repeat`](crate::Interaction::Repeat).
    Repeated,
    /// The last of its controls let it go.
    Released,
}

/// One change of an action, at its exact time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActionEvent<A> {
    /// Which.
    pub action: A,
    /// What it did.
    pub edge: Edge,
    /// On the clock of [`Feed::now`](crate::Feed::now).
    pub time: Duration,
    /// Where it came from.
    pub device: InputDevice,
    /// Whether it was down just before.
    pub was_down: bool,
}

#[derive(Debug, Clone, Copy, Default)]
struct ActionState {
    holders: u32,
    /// Presses that no step has had yet.
    waiting: u8,
    /// The serial of the press that fired it last, and when.
    fired_by: (u64, Duration),
}

#[derive(Debug, Clone)]
pub struct Output<A: Action> {
    actions: Vec<ActionState>,
    /// The next step, less its axes.
    step: Step<A>,
    pub events: VecDeque<ActionEvent<A>>,
    pub explanations: VecDeque<Explanation<A>>,
}

fn push_within<T>(queue: &mut VecDeque<T>, most: usize, item: T) {
    if queue.len() == most {
        queue.pop_front();
    }
    queue.push_back(item);
}

impl<A: Action> Output<A> {
    pub fn new() -> Self {
        Self {
            actions: vec![ActionState::default(); A::ALL.len()],
            step: Step::default(),
            events: VecDeque::with_capacity(MOST_EVENTS),
            explanations: VecDeque::with_capacity(MOST_EXPLANATIONS),
        }
    }

    pub fn press(&mut self, action: A, by: &mut Held<A>, time: Duration) {
        self.fire(action, Edge::Pressed, by, time);
        self.hold(action);
    }

    /// One press fires an action once, by however many bindings it reaches it.
    pub fn fire(&mut self, action: A, edge: Edge, by: &mut Held<A>, time: Duration) {
        if self.has_fired(action, by, time) {
            return;
        }
        self.mark_fired(action, by, time);
        let state = &mut self.actions[action.index()];
        let event =
            ActionEvent { action, edge, time, device: by.control.device, was_down: state.holders > 0 };
        push_within(&mut self.events, MOST_EVENTS, event);
        if state.waiting < MOST_WAITING {
            state.waiting += 1;
            self.step.pressed |= bit(action);
        } else if edge == Edge::Pressed {
            self.explain(by, Some(action), Reason::TooMany);
        }
    }

    pub fn has_fired(&self, action: A, by: &Held<A>, time: Duration) -> bool {
        self.actions[action.index()].fired_by == (by.serial, time)
    }

    pub fn mark_fired(&mut self, action: A, by: &mut Held<A>, time: Duration) {
        self.actions[action.index()].fired_by = (by.serial, time);
        by.outcome = Outcome::Done;
    }

    pub fn hold(&mut self, action: A) {
        self.actions[action.index()].holders += 1;
        self.step.down |= bit(action);
    }

    pub fn release(&mut self, action: A, device: InputDevice, time: Duration) {
        let state = &mut self.actions[action.index()];
        state.holders -= 1;
        if state.holders == 0 {
            self.step.down &= !bit(action);
            self.step.released |= bit(action);
            let event = ActionEvent { action, edge: Edge::Released, time, device, was_down: true };
            push_within(&mut self.events, MOST_EVENTS, event);
        }
    }

    pub fn explain(&mut self, press: &Held<A>, action: Option<A>, reason: Reason<A>) {
        let (device, button) = (press.control.device, press.control.button());
        let explanation = Explanation { time: press.since, device, button, action, reason };
        push_within(&mut self.explanations, MOST_EXPLANATIONS, explanation);
    }

    pub fn forget_presses(&mut self) {
        self.actions.iter_mut().for_each(|state| state.waiting = 0);
        self.step.pressed = 0;
        self.events.retain(|event| event.edge == Edge::Released);
    }

    /// Spends one press of each action, and its release.
    pub fn end_step(&mut self) -> Step<A> {
        let mut step = self.step;
        step.released &= !step.down;
        self.step.released = 0;
        let mut pressed = step.pressed;
        while pressed != 0 {
            let index = pressed.trailing_zeros() as usize;
            pressed &= pressed - 1;
            self.actions[index].waiting -= 1;
            if self.actions[index].waiting == 0 {
                self.step.pressed &= !(1 << index);
            }
        }
        step
    }
}
