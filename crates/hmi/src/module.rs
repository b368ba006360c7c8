//! The one path that all input takes: from the feed to the state and the bus.

mod changes;

use serde::{Deserialize, Serialize};

use crate::health::Tally;
use crate::roster::Roster;
use crate::tracker::{HeldKeys, Tracker};
use crate::{Action, Bus, Controls, Feed, Health, InputConfig, InputEvent, InputState, Pad, PadId, feed};

/// Takes events from its [`Feed`], keeps the [`InputState`], and publishes on its [`Bus`].
#[derive(Debug)]
pub struct InputModule {
    config: InputConfig,
    feed: Feed,
    /// Swapped with the feed's queue each frame, so that neither allocates.
    batch: Vec<InputEvent>,
    bus: Bus,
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
        Self::assemble(Tracker::default(), config, Feed::new(), Bus::default())
    }

    /// A module that goes on from `snapshot` with `config`. It has a feed and a bus of its own.
    pub fn from_snapshot(snapshot: Snapshot, config: InputConfig) -> Self {
        let (Snapshot { state, held_keys, roster, tally, waiting }, feed) = (snapshot, Feed::new());
        feed.send_all(&waiting);
        Self::assemble(Tracker { state, held_keys, roster, tally }, config, feed, Bus::default())
    }

    /// Replaces this module by one built from its snapshot and `config`. Feeds and subscriptions carry over.
    pub fn reload(&mut self, config: InputConfig) {
        *self = Self::assemble(
            std::mem::take(&mut self.tracker),
            config,
            self.feed.clone(),
            std::mem::take(&mut self.bus),
        );
    }

    fn assemble(tracker: Tracker, config: InputConfig, feed: Feed, bus: Bus) -> Self {
        let mut module = Self { config, feed, batch: Vec::with_capacity(feed::CAPACITY), bus, tracker };
        module.tracker.release_keys(!module.config.keyboard, !module.config.mouse);
        module.fit_pads_to_config();
        module
    }

    /// Copies the whole state.
    pub fn snapshot(&self) -> Snapshot {
        let Tracker { state, held_keys, roster, tally } = self.tracker.clone();
        Snapshot { state, held_keys, roster, tally, waiting: self.feed.waiting() }
    }

    /// The way in. Clone it for other threads.
    pub fn feed(&self) -> &Feed {
        &self.feed
    }

    /// The way out.
    pub fn bus(&mut self) -> &mut Bus {
        &mut self.bus
    }

    /// What is held and pressed.
    pub fn state(&self) -> &InputState {
        &self.tracker.state
    }

    /// The settings in force.
    pub fn config(&self) -> &InputConfig {
        &self.config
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
        self.tracker.tally.health(self.bus.dropped())
    }

    /// Applies and publishes the waiting events, in order. Call it once a frame, or when the feed wakes you.
    pub fn process(&mut self) {
        self.bus.end_frame();
        let mut batch = std::mem::take(&mut self.batch);
        self.tracker.tally.dropped += self.feed.take(&mut batch);
        self.tracker.tally.processed += batch.len() as u64;
        if !(self.config.keyboard && self.config.mouse) {
            batch.retain(|event| self.config.allows(event));
        }
        self.apply(&batch);
        batch.clear();
        batch.shrink_to(feed::CAPACITY);
        self.batch = batch;
        self.tracker.tally.end_frame(self.bus.dropped());
    }

    /// Ends a step for a lone player: the presses that it saw are spent, and the next ones come forward.
    pub fn end_step<A: Action>(&mut self, controls: Controls<'_, A>) {
        self.end_step_for([controls]);
    }

    /// Ends a step for several players, each with devices of their own.
    pub fn end_step_for<'a, A: Action>(&mut self, players: impl IntoIterator<Item = Controls<'a, A>>) {
        players.into_iter().for_each(|controls| controls.line_up(&mut self.tracker.state));
        self.tracker.state.advance();
    }

    /// Marks a change of screen: waiting presses are forgotten, and what is held does nothing until pressed again.
    pub fn change_screen(&mut self) {
        self.tracker.state.hold_over();
    }

    fn apply(&mut self, events: &[InputEvent]) {
        for mut events in events.chunks(feed::CAPACITY) {
            while let [left, rest @ ..] = self.tracker.follow(events, self.config.deadzone, &mut self.bus) {
                self.change(*left);
                events = rest;
            }
        }
    }
}
