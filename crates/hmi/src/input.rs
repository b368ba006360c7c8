//! The devices and the players, on one clock.

use std::ops::Deref;
use std::time::Duration;

use crate::change::Change;
use crate::{Action, ActionMap, Bus, Devices, InputConfig, InputModule, PadId, Player, Step};

/// A game's whole input: an [`InputModule`], whose feed, pads and state it gives too, and its [`Player`]s.
///
/// A game with a fixed step calls [`Self::step`] for each. One that answers each press as it comes calls
/// [`Self::update`], then [`Player::next_event`].
#[derive(Debug)]
pub struct Input<A: Action> {
    module: InputModule,
    players: Vec<Player<A>>,
    steps: Vec<Step<A>>,
    /// Everything up to this time has been judged.
    clock: Duration,
    /// The time of the update that is under way.
    horizon: Duration,
}

impl<A: Action> Default for Input<A> {
    fn default() -> Self {
        Self::new(InputModule::new(InputConfig::default()))
    }
}

impl<A: Action> Input<A> {
    /// With no player yet. `Input::default()` makes its own module, with the default settings.
    pub fn new(module: InputModule) -> Self {
        Self {
            module,
            players: Vec::new(),
            steps: Vec::new(),
            clock: Duration::ZERO,
            horizon: Duration::ZERO,
        }
    }

    /// Adds a player, and returns their index.
    ///
    /// # Panics
    /// If there are more actions or axes than a [`Step`] holds.
    pub fn add_player(&mut self, map: impl Into<ActionMap<A>>, devices: Devices) -> usize {
        let mut player = Player::new(map.into(), devices);
        for id in PadId::ALL {
            if let Some(pad) = self.module.pad(id) {
                player.hear(Change::Plugged(id, pad.info), self.clock);
            }
        }
        self.players.push(player);
        self.steps.push(Step::default());
        self.players.len() - 1
    }

    /// Adds a copy of a player that has only these of their devices, and goes on with what those hold: for one who
    /// joins in the middle of play. Returns the copy's index.
    pub fn copy_player(&mut self, index: usize, devices: Devices) -> usize {
        let mut copy = self.players[index].clone();
        copy.set_devices(devices);
        self.players.push(copy);
        self.steps.push(Step::default());
        self.players.len() - 1
    }

    /// Takes a player out. Those after them move up.
    pub fn remove_player(&mut self, index: usize) -> Player<A> {
        self.steps.remove(index);
        self.players.remove(index)
    }

    /// In the order in which they were added.
    pub fn players(&self) -> &[Player<A>] {
        &self.players
    }

    /// The player of this index.
    pub fn player(&self, index: usize) -> &Player<A> {
        &self.players[index]
    }

    /// The same, to change their contexts, bindings or devices, or to take their events.
    pub fn player_mut(&mut self, index: usize) -> &mut Player<A> {
        &mut self.players[index]
    }

    /// Applies the events up to `end`, which is the time at which this step ends, and gives each player's actions.
    ///
    /// Later events wait for later steps, so that the steps are the same at any frame rate. The time is on the
    /// clock of [`Feed::now`](crate::Feed::now), and a game with no fixed step passes just that.
    pub fn step(&mut self, end: Duration) -> &[Step<A>] {
        self.horizon = self.horizon.max(end);
        self.apply_up_to_horizon();
        self.module.take_events(self.horizon);
        self.apply_up_to_horizon();
        self.end_update();
        self.end_step()
    }

    fn apply_up_to_horizon(&mut self) {
        while self.module.next_time().is_some_and(|time| time <= self.horizon) {
            self.apply_next();
        }
    }

    /// Applies every event that has come, with `now` as the time, and ends no step.
    pub fn update(&mut self, now: Duration) {
        self.start_update(now);
        while self.apply_next() {}
        self.end_update();
    }

    /// The first part of [`Self::update`], for a game that changes contexts between one event and the next.
    pub fn start_update(&mut self, now: Duration) {
        self.horizon = self.horizon.max(now);
        self.module.take_events(self.horizon);
    }

    /// The second part: applies one event. Says whether there was one.
    pub fn apply_next(&mut self) -> bool {
        let Some(time) = self.module.next_time() else { return false };
        self.clock = time.clamp(self.clock, self.horizon);
        let (players, clock) = (&mut self.players, self.clock);
        self.module
            .apply_next(&mut |change| players.iter_mut().for_each(|player| player.hear(change, clock)));
        true
    }

    /// The last part: lets time pass, up to the update's, for holds and repeats.
    pub fn end_update(&mut self) {
        self.clock = self.horizon;
        self.players.iter_mut().for_each(|player| player.advance(self.clock));
        self.module.end_frame();
    }

    /// Ends a step with what the updates have applied, and gives each player's actions.
    pub fn end_step(&mut self) -> &[Step<A>] {
        self.module.spend_presses();
        for (step, player) in self.steps.iter_mut().zip(&mut self.players) {
            *step = player.end_step();
        }
        &self.steps
    }

    /// When a hold or a repeat is next due, so that a program at rest can sleep until then.
    pub fn next_timer(&self) -> Option<Duration> {
        self.players.iter().filter_map(Player::next_timer).min()
    }

    /// Every raw event, for those who subscribe.
    pub fn bus(&mut self) -> &mut Bus {
        self.module.bus()
    }

    /// Takes other settings. What is held carries over.
    pub fn reload(&mut self, config: InputConfig) {
        let (players, clock) = (&mut self.players, self.clock);
        self.module.configure(config, &mut |change| {
            players.iter_mut().for_each(|player| player.hear(change, clock))
        });
    }
}

impl<A: Action> Deref for Input<A> {
    type Target = InputModule;

    fn deref(&self) -> &InputModule {
        &self.module
    }
}
