//! One player: their devices, bindings and contexts, and the actions that come of them.

mod activations;
mod axes;
mod capture;
mod held;
mod judge;
mod matching;
mod output;
mod routes;
mod stack;

use std::time::Duration;

use crate::change::Change;
use crate::step::MOST_AXES;
use crate::{Action, ActionMap, Devices, Explanation, Intern, PadInfo, Step};
use capture::Capture;
pub use capture::Pressed;
use judge::Judge;
pub use output::{ActionEvent, Edge};
use routes::Routes;

/// One player's devices, bindings and stack of contexts. [`Input::add_player`](crate::Input::add_player) makes one.
///
/// Whatever changes, nothing sticks and nothing fires twice. An action that loses its context, its binding or its
/// device is released, and its control does nothing more until it is pressed again.
#[derive(Debug, Clone)]
pub struct Player<A: Action> {
    devices: Devices,
    map: ActionMap<A>,
    /// By the name of a pad's model.
    profiles: Vec<(String, ActionMap<A>)>,
    pads: [Option<Intern<PadInfo>>; 4],
    judge: Judge<A>,
    capture: Capture,
    injected: Option<Step<A>>,
}

impl<A: Action> Player<A> {
    pub(crate) fn new(map: ActionMap<A>, devices: Devices) -> Self {
        let axes: usize = A::ALL.iter().map(|action| action.kind().axes()).sum();
        assert!(A::ALL.len() <= 64 && axes <= MOST_AXES, "a step holds 64 actions, with 8 axes between them");
        let mut judge = Judge::new(Routes::new(&map, &[]));
        judge.change_stack(|stack| stack.extend(map.contexts.first().map(|_| 0)));
        Self {
            devices,
            map,
            profiles: Vec::new(),
            pads: [None; 4],
            judge,
            capture: Capture::Off,
            injected: None,
        }
    }

    /// The contexts on the stack, from the top down.
    pub fn contexts(&self) -> impl Iterator<Item = &'static str> {
        self.judge.stack().top_down().map(|index| self.map.contexts[index].name)
    }

    /// Puts a context on top of those of its priority, or moves it there.
    ///
    /// # Panics
    /// If the map has none of this name. So do the other methods that take one.
    #[track_caller]
    pub fn push(&mut self, context: &str) {
        let index = self.map.index_of(context);
        self.judge.change_stack(|stack| stack.push(index));
    }

    /// Takes a context off the stack, wherever it is.
    #[track_caller]
    pub fn remove(&mut self, context: &str) {
        let index = self.map.index_of(context);
        self.judge.change_stack(|stack| stack.retain(|other| *other != index));
    }

    /// Replaces the stack by these, as if each were pushed in turn.
    #[track_caller]
    pub fn set_contexts(&mut self, contexts: &[&str]) {
        let map = &self.map;
        self.judge.change_stack(|stack| {
            stack.clear();
            stack.extend(contexts.iter().map(|name| map.index_of(name)));
        });
    }

    /// Releases every action, and forgets the presses that no step or event has yet delivered: for a change of
    /// screen that keeps the same contexts.
    pub fn let_go(&mut self) {
        self.judge.interrupt();
        self.judge.output.forget_presses();
    }

    /// The bindings in force.
    pub fn map(&self) -> &ActionMap<A> {
        &self.map
    }

    /// Takes other bindings, unless they are the same. The stack keeps the contexts that still exist.
    pub fn set_map(&mut self, map: impl Into<ActionMap<A>>) {
        let (names, map): (Vec<&str>, _) = (self.contexts().collect(), map.into());
        if map == self.map {
            return;
        }
        self.map = map;
        let index_of = |name: &&str| self.map.contexts.iter().position(|context| context.name == *name);
        self.reroute(names.iter().rev().filter_map(index_of).collect());
    }

    /// Gives the pads of some models, by [`PadInfo::name`], bindings of their own. Other pads go by the map.
    ///
    /// A profile replaces all of that pad's bindings, in every context, so start it from a clone of the map. Its
    /// contexts are matched with the map's by name.
    pub fn set_profiles(&mut self, profiles: Vec<(String, ActionMap<A>)>) {
        if profiles != self.profiles {
            self.profiles = profiles;
            self.reroute(self.judge.stack().top_down().rev().collect());
        }
    }

    fn reroute(&mut self, stack: Vec<usize>) {
        self.judge.set_routes(Routes::new(&self.map, &self.profiles), stack);
        self.match_profiles();
    }

    fn match_profiles(&mut self) {
        let index_of = |pad: Intern<PadInfo>| self.profiles.iter().position(|(model, _)| *model == pad.name);
        self.judge.set_pad_profiles(self.pads.map(|pad| pad.and_then(index_of).map_or(0, |index| index + 1)));
    }

    /// Those that this player listens to.
    pub fn devices(&self) -> Devices {
        self.devices
    }

    /// Gives the player other devices.
    pub fn set_devices(&mut self, devices: Devices) {
        self.devices = devices;
        self.judge.lose(devices.complement());
    }

    /// The oldest press or release that has not been taken. The last 256 are kept.
    pub fn next_event(&mut self) -> Option<ActionEvent<A>> {
        self.judge.output.events.pop_front()
    }

    /// The oldest explanation that has not been taken. The last 32 are kept.
    ///
    /// A press that fired nothing gets one when it ends. One that a context or a chord took from an action gets one
    /// at once.
    pub fn next_explanation(&mut self) -> Option<Explanation<A>> {
        self.judge.output.explanations.pop_front()
    }

    /// How far a hold of this action has come, from 0 to 1, to draw a gauge with.
    pub fn hold_progress(&self, action: A) -> f32 {
        self.judge.hold_progress(action)
    }

    /// Has the next step be this one, in place of what the devices say: for a replay, or a remote player.
    /// It makes no events.
    pub fn inject(&mut self, step: Step<A>) {
        self.injected = Some(step);
    }

    /// Waits for the control that the player wants to bind. It fires nothing, and [`Self::captured`] gives it.
    ///
    /// What is already held does not count, and a stick or a trigger must move half its travel. Escape
    /// is captured like any key, and another player who has the same device still gets the press.
    pub fn capture(&mut self) {
        self.judge.interrupt();
        self.capture = Capture::start(self.judge.held());
    }

    /// The control that ended the capture, once.
    pub fn captured(&mut self) -> Option<Pressed> {
        self.capture.take()
    }

    /// Ends a capture with no control.
    pub fn cancel_capture(&mut self) {
        self.capture = Capture::Off;
    }

    #[inline]
    pub(crate) fn hear(&mut self, change: Change, time: Duration) {
        self.judge.advance(time);
        match change {
            Change::Plugged(id, info) => {
                self.pads[id.index()] = Some(info);
                self.match_profiles();
            }
            Change::Lost(devices) => self.judge.lose(devices),
            Change::Release(control) => {
                self.capture.note_rest(control);
                self.judge.release(control);
            }
            Change::Press(control, _) | Change::Tilt { control, .. } | Change::Move(control, _)
                if !self.devices.contains(control.device)
                    || (self.capture.is_waiting() && self.capture.takes(change)) => {}
            Change::Press(control, modifiers) => self.judge.press(control, modifiers),
            Change::Tilt { control, travel, is_push } => self.judge.tilt(control, travel, is_push),
            Change::Move(control, distance) => self.judge.shift(control, distance),
        }
    }

    pub(crate) fn advance(&mut self, time: Duration) {
        self.judge.advance(time);
    }

    pub(crate) fn next_timer(&self) -> Option<Duration> {
        self.judge.next_timer()
    }

    pub(crate) fn end_step(&mut self) -> Step<A> {
        let step = self.judge.end_step();
        self.injected.take().unwrap_or(step)
    }
}
