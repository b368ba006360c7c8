//! Real pads, through gilrs, on a thread that sleeps until one of them speaks.

mod hardware;

use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Event, EventType, GamepadId, Gilrs, GilrsBuilder};
use parking_lot::Mutex;

use crate::mapping::{Element, Guid, Mappings, Reader};
use crate::{Device, Feed, InputEvent, Intern, Pad, PadInfo};
use hardware::Hardware;

/// How long after a hot-plug the list of pads is checked against the system's.
const SETTLING: Duration = Duration::from_millis(300);
/// How often the thread looks whether its poller is gone.
const NAP: Duration = Duration::from_secs(1);
/// The most changes that wait for a listener.
const BACKLOG: usize = 4096;

/// How hard and how long a pad shakes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rumble {
    /// A short buzz.
    Light,
    /// A longer thud.
    Heavy,
}

/// Feeds every pad's events, those of the pads present at the start included, until it is dropped.
///
/// Pads are read by [SDL's mappings](crate::mapping): the community's list, and those in the environment variable
/// `SDL_GAMECONTROLLERCONFIG`.
pub struct GamepadPoller {
    feed: Feed,
    shared: Arc<Mutex<Shared>>,
}

struct Shared {
    mappings: Mappings,
    plugged: Vec<Plugged>,
}

struct Plugged {
    gamepad: GamepadId,
    hardware: Hardware,
    device: Device,
    info: PadInfo,
    reader: Reader,
    /// Takes the elements' changes in the reader's stead.
    listener: Option<SyncSender<(Element, f32)>>,
    /// One for each [`Rumble`]. Empty if the pad has no motor.
    effects: Vec<Effect>,
}

impl GamepadPoller {
    /// Starts the thread. If the system has no gamepad service, `on_failure` gets the reason, on that thread.
    pub fn start(feed: Feed, on_failure: impl FnOnce(String) + Send + 'static) -> Self {
        Self::start_with(feed, Mappings::default(), on_failure)
    }

    /// As [`Self::start`], with a player's own mappings.
    pub fn start_with(
        feed: Feed,
        mappings: Mappings,
        on_failure: impl FnOnce(String) + Send + 'static,
    ) -> Self {
        let poller = Self {
            feed: feed.clone(),
            shared: Arc::new(Mutex::new(Shared { mappings, plugged: Vec::new() })),
        };
        let shared = Arc::downgrade(&poller.shared);
        thread::spawn(move || match open() {
            Ok(gilrs) => Polling { gilrs, feed, shared, check_at: None }.run(),
            Err(reason) => on_failure(reason),
        });
        poller
    }

    /// Changes the player's own mappings. A pad whose name or family changes with them leaves and comes back.
    pub fn set_mappings(&self, mappings: &Mappings) {
        let mut shared = self.shared.lock();
        if shared.mappings != *mappings {
            shared.mappings = mappings.clone();
            for pad in &mut shared.plugged {
                pad.follow(mappings, &self.feed);
            }
        }
    }

    /// What mappings know the pad by. `None` for a script's.
    pub fn guid(&self, pad: &Pad) -> Option<Guid> {
        self.shared.lock().of(pad).map(|pad| pad.hardware.guid)
    }

    /// Gives what the pad's elements do, for a [`Lesson`](crate::mapping::Lesson), and wakes the feed at each change.
    ///
    /// The pad is at rest for the game until the receiver is dropped. If it is unplugged, the receiver is cut off.
    pub fn listen(&self, pad: &Pad) -> Option<Receiver<(Element, f32)>> {
        let mut shared = self.shared.lock();
        let (pad, (sender, receiver)) = (shared.of(pad)?, sync_channel(BACKLOG));
        pad.reader.let_go(|event| self.feed.send(event));
        pad.listener = Some(sender);
        Some(receiver)
    }

    /// Shakes a pad, at a `strength` from 0 to 1. A pad with no motor, or a script's, stays still.
    pub fn rumble(&self, pad: &Pad, rumble: Rumble, strength: f32) {
        let mut shared = self.shared.lock();
        if let Some(effect) = shared.of(pad).and_then(|pad| pad.effects.get(rumble as usize))
            && strength > 0.0
            && let Err(error) = effect.set_gain(strength).and_then(|()| effect.play())
        {
            tracing::debug!(%error, "a pad could not rumble");
        }
    }
}

impl Drop for GamepadPoller {
    fn drop(&mut self) {
        for pad in self.shared.lock().plugged.drain(..) {
            self.feed.send(InputEvent::PadDisconnected(pad.device));
        }
    }
}

impl Shared {
    fn of(&mut self, pad: &Pad) -> Option<&mut Plugged> {
        self.plugged.iter_mut().find(|known| known.device == pad.device)
    }
}

impl Plugged {
    fn follow(&mut self, mappings: &Mappings, feed: &Feed) {
        let (mapping, info) = self.hardware.identify(mappings);
        if mapping != *self.reader.mapping() {
            self.reader.let_go(|event| feed.send(event));
            self.reader = Reader::new(mapping, self.device);
        }
        if info != self.info {
            self.info = info.clone();
            feed.send(InputEvent::PadDisconnected(self.device));
            feed.send(InputEvent::PadConnected(self.device, Intern::new(info)));
        }
    }

    fn hear(&mut self, event: EventType, feed: &Feed) {
        let Some((element, value)) = self.hardware.change(event) else { return };
        match self.listener.as_ref().map(|listener| listener.try_send((element, value))) {
            Some(Ok(()) | Err(TrySendError::Full(_))) => feed.wake(),
            Some(Err(TrySendError::Disconnected(_))) | None => {
                self.reader.read(element, value, |event| feed.send_at(event, feed.now()));
            }
        }
    }
}

/// gilrs's filters would apply a deadzone of their own before ours. Its mappings drop half axes and inversion.
fn open() -> Result<Gilrs, String> {
    let builder =
        GilrsBuilder::new().with_default_filters(false).add_included_mappings(false).add_env_mappings(false);
    builder.build().map_err(|error| error.to_string())
}

/// The pads that the system has now. Only gilrs's lower layer lists their buttons and axes.
///
/// It leaves a thread behind, until the next hot-plug.
fn probe() -> Option<Vec<Hardware>> {
    let system = gilrs_core::Gilrs::new().ok()?;
    let pads = (0..system.last_gamepad_hint()).filter_map(|index| system.gamepad(index));
    Some(pads.filter(|pad| pad.is_connected()).map(Hardware::new).collect())
}

struct Polling {
    gilrs: Gilrs,
    feed: Feed,
    shared: Weak<Mutex<Shared>>,
    check_at: Option<Instant>,
}

impl Polling {
    fn run(mut self) {
        self.take_roll(false);
        while self.shared.strong_count() > 0 {
            let wait = self.check_at.map_or(NAP, |at| at.saturating_duration_since(Instant::now()));
            if let Some(event) = self.gilrs.next_event_blocking(Some(wait)) {
                self.forward(event);
            }
            if self.check_at.take_if(|at| *at <= Instant::now()).is_some() {
                self.catch_missed_hot_plugs();
            }
        }
    }

    fn forward(&mut self, Event { id, event, .. }: Event) {
        if matches!(event, EventType::Connected | EventType::Disconnected) {
            self.check_at = Some(Instant::now() + SETTLING);
            return self.take_roll(false);
        }
        let Some(shared) = self.shared.upgrade() else { return };
        if let Some(pad) = shared.lock().plugged.iter_mut().find(|pad| pad.gamepad == id) {
            pad.hear(event, &self.feed);
        }
    }

    /// gilrs-core 0.6 holds back the second of two hot-plugs that come together, until a third. A new instance
    /// sees the truth.
    fn catch_missed_hot_plugs(&mut self) {
        let Some(truth) = probe() else { return };
        while let Some(event) = self.gilrs.next_event() {
            self.forward(event);
        }
        let is_true = self.gilrs.gamepads().count() == truth.len()
            && self.gilrs.gamepads().all(|(_, pad)| truth.iter().any(|hardware| hardware.is(&pad)));
        if self.check_at.is_none()
            && !is_true
            && let Ok(gilrs) = open()
        {
            tracing::debug!("gilrs missed a hot-plug, and is started again");
            self.gilrs = gilrs;
            self.take_roll(true);
        }
    }

    /// Announces the pads that left and came. After a restart, gilrs has new ids for those that stayed.
    fn take_roll(&mut self, restarted: bool) {
        let Some(shared) = self.shared.upgrade() else { return };
        let mut unknown: Vec<GamepadId> = self.gilrs.gamepads().map(|(id, _)| id).collect();
        shared.lock().plugged.retain_mut(|known| {
            let is_same = |&id: &GamepadId| {
                known.hardware.is(&self.gilrs.gamepad(id)) && (restarted || id == known.gamepad)
            };
            let Some(index) = unknown.iter().position(is_same) else {
                self.feed.send(InputEvent::PadDisconnected(known.device));
                return false;
            };
            known.gamepad = unknown.remove(index);
            if restarted {
                known.effects = effects(&mut self.gilrs, known.gamepad);
            }
            true
        });
        let mut found = if unknown.is_empty() { Vec::new() } else { probe().unwrap_or_default() };
        for gamepad in unknown {
            if let Some(index) = found.iter().position(|hardware| hardware.is(&self.gilrs.gamepad(gamepad))) {
                self.welcome(gamepad, found.remove(index), &mut shared.lock());
            }
        }
    }

    fn welcome(&mut self, gamepad: GamepadId, hardware: Hardware, shared: &mut Shared) {
        let is_free = |device: &Device| shared.plugged.iter().all(|pad| pad.device != *device);
        let Some(device) = (0..u8::MAX / 2).map(Device).find(is_free) else { return };
        let (mapping, info) = hardware.identify(&shared.mappings);
        self.feed.send(InputEvent::PadConnected(device, Intern::new(info.clone())));
        let (reader, effects) = (Reader::new(mapping, device), effects(&mut self.gilrs, gamepad));
        shared.plugged.push(Plugged { gamepad, hardware, device, info, reader, listener: None, effects });
    }
}

fn effects(gilrs: &mut Gilrs, gamepad: GamepadId) -> Vec<Effect> {
    let effect = |(strong, weak, milliseconds)| {
        let play_for = Ticks::from_ms(milliseconds);
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Replay::default() },
            ..Default::default()
        };
        EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: strong }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: weak }))
            .repeat(Repeat::For(play_for))
            .gamepads(&[gamepad])
            .finish(gilrs)
            .ok()
    };
    [(16_000, 40_000, 100), (60_000, 40_000, 250)].into_iter().filter_map(effect).collect()
}
