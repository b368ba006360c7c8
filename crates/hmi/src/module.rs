//! The one path that all input takes: from the feed to the state and the bus.

mod keyboard;
mod pads;

use serde::{Deserialize, Serialize};

use crate::health::Tally;
use crate::roster::Roster;
use crate::{Action, Bus, Controls, Feed, Health, InputConfig, InputEvent, InputState, Notice, Pad, PadId};
use keyboard::HeldKeys;

/// Takes events from its [`Feed`], keeps the [`InputState`], and publishes on its [`Bus`].
#[derive(Debug)]
pub struct InputModule {
    config: InputConfig,
    feed: Feed,
    /// Swapped with the feed's queue each frame, so that neither allocates.
    batch: Vec<InputEvent>,
    bus: Bus,
    state: InputState,
    held_keys: HeldKeys,
    roster: Roster,
    tally: Tally,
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
        Self {
            config,
            feed: Feed::new(),
            batch: Vec::with_capacity(crate::feed::CAPACITY),
            bus: Bus::default(),
            state: InputState::default(),
            held_keys: HeldKeys::default(),
            roster: Roster::default(),
            tally: Tally::default(),
        }
    }

    /// A module that goes on from `snapshot` with `config`. It has a feed and a bus of its own.
    pub fn from_snapshot(mut snapshot: Snapshot, config: InputConfig) -> Self {
        let feed = Feed::new();
        snapshot.waiting.drain(..).for_each(|event| feed.send(event));
        Self::assemble(snapshot, config, feed, Bus::default())
    }

    /// Replaces this module by one built from its snapshot and `config`. Feeds and subscriptions carry over.
    pub fn reload(&mut self, config: InputConfig) {
        *self = Self::assemble(self.snapshot(), config, self.feed.clone(), std::mem::take(&mut self.bus));
    }

    /// The snapshot's waiting events must be in `feed` already.
    fn assemble(snapshot: Snapshot, config: InputConfig, feed: Feed, bus: Bus) -> Self {
        let Snapshot { state, held_keys, roster, tally, .. } = snapshot;
        let mut module = Self { feed, bus, state, held_keys, roster, tally, ..Self::new(config) };
        module.release_keys(!module.config.keyboard, !module.config.mouse);
        module.fit_pads_to_config();
        module
    }

    /// Copies the whole state.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            state: self.state.clone(),
            held_keys: self.held_keys.clone(),
            roster: self.roster.clone(),
            tally: self.tally.clone(),
            waiting: self.feed.waiting(),
        }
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
        &self.state
    }

    /// The settings in force.
    pub fn config(&self) -> &InputConfig {
        &self.config
    }

    /// The pad that has this id.
    pub fn pad(&self, id: PadId) -> Option<&Pad> {
        self.roster.seats[id.index()].as_ref()
    }

    /// Plugged pads that have no id: all are taken, or none of their buttons was pressed yet.
    pub fn waiting_pads(&self) -> &[Pad] {
        &self.roster.standing
    }

    /// Counts of what was handled and lost.
    pub fn health(&self) -> Health {
        self.tally.health(self.bus.dropped())
    }

    /// Applies and publishes the waiting events, in order. Call it once a frame, or when the feed wakes you.
    pub fn process(&mut self) {
        self.bus.end_frame();
        let mut batch = std::mem::take(&mut self.batch);
        self.tally.dropped += self.feed.take(&mut batch);
        self.tally.processed += batch.len() as u64;
        batch.iter().for_each(|event| self.apply(event));
        batch.clear();
        batch.shrink_to(crate::feed::CAPACITY);
        self.batch = batch;
        self.tally.end_frame(self.bus.dropped());
    }

    /// Ends a step for a lone player: the presses that it saw are spent, and the next ones come forward.
    pub fn end_step<A: Action>(&mut self, controls: Controls<'_, A>) {
        self.end_step_for([controls]);
    }

    /// Ends a step for several players, each with devices of their own.
    pub fn end_step_for<'a, A: Action>(&mut self, players: impl IntoIterator<Item = Controls<'a, A>>) {
        if self.state.has_edges() {
            players.into_iter().for_each(|controls| controls.line_up(&mut self.state));
        }
        self.state.advance();
    }

    /// Marks a change of screen: waiting presses are forgotten, and what is held does nothing until pressed again.
    pub fn change_screen(&mut self) {
        self.state.hold_over();
    }

    #[inline(always)]
    fn apply(&mut self, event: &InputEvent) {
        match *event {
            InputEvent::MouseMove { .. } | InputEvent::MouseButton { .. } | InputEvent::Wheel(_)
                if !self.config.mouse => {}
            InputEvent::Key(_) | InputEvent::Text(_) if !self.config.keyboard => {}
            InputEvent::MouseMove { x, y } => self.move_pointer(x, y),
            InputEvent::MouseButton { button, pressed, x, y } => self.mouse_button(button, pressed, x, y),
            InputEvent::Wheel(delta) => self.wheel(delta),
            InputEvent::Key(stroke) => self.key(stroke),
            InputEvent::Text(text) => self.bus.publish(Notice::Text(text)),
            InputEvent::PadButton { device, button, pressed } => self.pad_button(device, button, pressed),
            InputEvent::PadAxis { device, axis, raw } => self.pad_axis(device, axis, raw),
            InputEvent::PadConnected(device, info) => self.connect(device, info),
            InputEvent::PadDisconnected(device) => self.disconnect(device),
            InputEvent::Focus(focused) => self.focus(focused),
            InputEvent::FeederLost => self.lose_feeder(),
        }
    }

    #[cold]
    fn focus(&mut self, focused: bool) {
        let changed = std::mem::replace(&mut self.state.focused, focused) != focused;
        if !focused {
            self.release_keys(true, true);
            PadId::ALL.into_iter().for_each(|id| self.state.clear_pad(id));
        } else if changed {
            PadId::ALL.into_iter().for_each(|id| self.adopt_held(id));
        }
        self.bus.publish(Notice::Focus(focused));
    }

    /// Nobody knows which controls were that thread's, so all are let go.
    #[cold]
    fn lose_feeder(&mut self) {
        tracing::error!("a thread that fed input panicked; every control is released");
        self.tally.feeders_lost += 1;
        self.release_keys(true, true);
        self.roster.seats.iter_mut().flatten().for_each(Pad::let_go);
        PadId::ALL.into_iter().for_each(|id| self.state.clear_pad(id));
    }
}
