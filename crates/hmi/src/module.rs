//! The one path that all input takes: from the feed to the state and the bus.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::change::Change;
use crate::feed::{self, Timed};
use crate::health::Tally;
use crate::roster::Roster;
use crate::tracker::{HeldKeys, Tracker};
use crate::{Action, Bus, Controls, Feed, Health, InputConfig, InputEvent, InputState, Pad, PadId};

/// The devices: takes events from its [`Feed`], keeps the [`InputState`], and publishes on its [`Bus`].
///
/// [`Input`](crate::Input) adds players to one. Alone, it is read through [`Controls`].
#[derive(Debug)]
pub struct InputModule {
    feed: Feed,
    /// The events that were last taken from the feed. It is swapped with the feed's queue, so neither allocates.
    batch: Vec<Timed>,
    /// How many of them have been applied.
    applied: usize,
    tracker: Tracker,
}

/// A module's whole state: the pointer, held controls, pads, counts and waiting events.
///
/// ```
/// # use gambade_hmi::{InputConfig, InputEvent, InputModule, Key};
/// let mut old = InputModule::new(InputConfig::default());
/// old.feed().send(InputEvent::key(Key::LEFT, true));
/// old.process();
/// let saved = serde_json::to_string(&old.snapshot())?;
///
/// let mut config = InputConfig::default();
/// config.deadzone = 0.3;
/// let new = InputModule::from_snapshot(serde_json::from_str(&saved)?, config);
/// assert!(new.state().key(Key::LEFT).down);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    state: InputState,
    held_keys: HeldKeys,
    roster: Roster,
    tally: Tally,
    waiting: Vec<InputEvent>,
}

impl InputModule {
    /// A module with nothing held and no subscriber.
    pub fn new(config: InputConfig) -> Self {
        Self::with_epoch(config, Instant::now())
    }

    /// The same, with a clock that counts from `epoch`.
    pub fn with_epoch(config: InputConfig, epoch: Instant) -> Self {
        let tracker = Tracker { config, ..Tracker::default() };
        Self { feed: Feed::new(epoch), batch: Vec::with_capacity(feed::CAPACITY), applied: 0, tracker }
    }

    /// A module that goes on from `snapshot` with `config`. It has a feed and a bus of its own.
    pub fn from_snapshot(snapshot: Snapshot, config: InputConfig) -> Self {
        let Snapshot { state, held_keys, roster, tally, waiting } = snapshot;
        let tracker = Tracker { state, held_keys, roster, tally, ..Tracker::default() };
        let mut module = Self { tracker, ..Self::new(config.clone()) };
        module.feed.send_all(&waiting);
        module.reload(config);
        module
    }

    /// Takes other settings. What is held, plugged or waiting carries over, as do feeds and subscriptions.
    pub fn reload(&mut self, config: InputConfig) {
        self.configure(config, &mut |_| {});
    }

    pub(crate) fn configure(&mut self, config: InputConfig, tell: &mut impl FnMut(Change)) {
        self.tracker.configure(config, tell);
    }

    /// Copies the whole state.
    pub fn snapshot(&self) -> Snapshot {
        let Tracker { state, held_keys, roster, tally, .. } = &self.tracker;
        let taken = self.batch[self.applied..].iter().map(|(event, _)| *event);
        Snapshot {
            state: state.clone(),
            held_keys: held_keys.clone(),
            roster: roster.clone(),
            tally: tally.clone(),
            waiting: taken.chain(self.feed.waiting()).collect(),
        }
    }

    /// The way in. Clone it for other threads.
    pub fn feed(&self) -> &Feed {
        &self.feed
    }

    /// The way out.
    pub fn bus(&mut self) -> &mut Bus {
        &mut self.tracker.bus
    }

    /// What is held and pressed.
    pub fn state(&self) -> &InputState {
        &self.tracker.state
    }

    /// The settings in force.
    pub fn config(&self) -> &InputConfig {
        &self.tracker.config
    }

    /// The pad that has this id.
    pub fn pad(&self, id: PadId) -> Option<&Pad> {
        self.tracker.roster.seats[id.index()].as_ref()
    }

    /// Plugged pads that have no id: all are taken, or none of their buttons was pressed yet.
    pub fn waiting_pads(&self) -> &[Pad] {
        &self.tracker.roster.standing
    }

    /// Counts of what was handled and lost.
    pub fn health(&self) -> Health {
        self.tracker.tally.health(self.tracker.bus.dropped())
    }

    /// Applies and publishes the waiting events, in order. Call it once a frame, or when the feed wakes you.
    pub fn process(&mut self) {
        self.take_events(Duration::MAX);
        while self.next_time().is_some() {
            self.apply_next(&mut |_| {});
        }
        self.end_frame();
    }

    /// Takes the feed's events, unless some of the last ones are still to be applied.
    ///
    /// One with no time gets `now`, or that of the next event if it is earlier.
    pub(crate) fn take_events(&mut self, now: Duration) {
        if self.applied == self.batch.len() {
            self.tracker.bus.end_frame();
            self.batch.clear();
            self.batch.shrink_to(feed::CAPACITY);
            self.applied = 0;
            self.tracker.tally.dropped += self.feed.take(&mut self.batch);
            self.tracker.tally.processed += self.batch.len() as u64;
            let mut latest = now;
            for (_, time) in self.batch.iter_mut().rev() {
                latest = now.min(*time.get_or_insert(latest));
            }
        }
    }

    /// If an event is still to be applied, its time.
    #[inline]
    pub(crate) fn next_time(&self) -> Option<Duration> {
        self.batch.get(self.applied)?.1
    }

    pub(crate) fn apply_next(&mut self, tell: &mut impl FnMut(Change)) {
        let (event, _) = self.batch[self.applied];
        self.applied += 1;
        self.tracker.apply(event, tell);
    }

    pub(crate) fn end_frame(&mut self) {
        self.tracker.tally.end_frame(self.tracker.bus.dropped());
    }

    pub(crate) fn spend_presses(&mut self) {
        self.tracker.state.advance();
    }

    /// Ends a step for a lone player: the presses that it saw are spent, and the next ones come forward.
    pub fn end_step<A: Action>(&mut self, controls: Controls<'_, A>) {
        self.end_step_for([controls]);
    }

    /// Ends a step for several players, each with devices of their own.
    pub fn end_step_for<'a, A: Action>(&mut self, players: impl IntoIterator<Item = Controls<'a, A>>) {
        players.into_iter().for_each(|controls| controls.line_up(&mut self.tracker.state));
        self.spend_presses();
    }

    /// Marks a change of screen: waiting presses are forgotten, and what is held does nothing until pressed again.
    pub fn change_screen(&mut self) {
        self.tracker.state.hold_over();
    }
}
