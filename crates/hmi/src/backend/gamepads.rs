//! Real pads, through gilrs, on a thread that sleeps until one of them speaks.

mod translate;

use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Event, EventType, GamepadId, Gilrs, GilrsBuilder};
use parking_lot::Mutex;

use crate::{Device, Feed, InputEvent, Intern, Pad, PadInfo};

/// How long after a hot-plug the list of pads is checked against the system's.
const SETTLING: Duration = Duration::from_millis(300);
/// How often the thread looks whether its poller is gone.
const NAP: Duration = Duration::from_secs(1);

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
/// Mappings in the environment variable `SDL_GAMECONTROLLERCONFIG` are honoured.
pub struct GamepadPoller {
    feed: Feed,
    plugged: Arc<Mutex<Vec<Plugged>>>,
}

struct Plugged {
    gamepad: GamepadId,
    device: Device,
    info: Intern<PadInfo>,
    hat: translate::Hat,
    /// One for each [`Rumble`]. Empty if the pad has no motor.
    effects: Vec<Effect>,
}

impl GamepadPoller {
    /// Starts the thread. If the system has no gamepad service, `on_failure` gets the reason, on that thread.
    pub fn start(feed: Feed, on_failure: impl FnOnce(String) + Send + 'static) -> Self {
        let plugged = Arc::default();
        let (shared, own_feed) = (Arc::downgrade(&plugged), feed.clone());
        thread::spawn(move || match open() {
            Ok(gilrs) => Polling { gilrs, feed, plugged: shared, check_at: None }.run(),
            Err(reason) => on_failure(reason),
        });
        Self { feed: own_feed, plugged }
    }

    /// Shakes a pad, at a `strength` from 0 to 1. A pad with no motor, or a script's, stays still.
    pub fn rumble(&self, pad: &Pad, rumble: Rumble, strength: f32) {
        let plugged = self.plugged.lock();
        let effect = plugged.iter().find(|known| known.device == pad.device);
        if let Some(effect) =
            effect.and_then(|known| known.effects.get(rumble as usize)).filter(|_| strength > 0.0)
            && let Err(error) = effect.set_gain(strength).and_then(|()| effect.play())
        {
            tracing::debug!(%error, "a pad could not rumble");
        }
    }
}

impl Drop for GamepadPoller {
    fn drop(&mut self) {
        self.plugged
            .lock()
            .drain(..)
            .for_each(|known| self.feed.send(InputEvent::PadDisconnected(known.device)));
    }
}

/// The default filters would apply a deadzone of their own before ours, and drop small moves.
fn open() -> Result<Gilrs, String> {
    GilrsBuilder::new().with_default_filters(false).build().map_err(|error| error.to_string())
}

struct Polling {
    gilrs: Gilrs,
    feed: Feed,
    plugged: Weak<Mutex<Vec<Plugged>>>,
    check_at: Option<Instant>,
}

impl Polling {
    fn run(mut self) {
        self.take_roll(false);
        while self.plugged.strong_count() > 0 {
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
        let Some(plugged) = self.plugged.upgrade() else { return };
        if let Some(known) = plugged.lock().iter_mut().find(|known| known.gamepad == id) {
            translate::event(event, known.device, known.info.family, &mut known.hat, |event| {
                self.feed.send(event)
            });
        }
    }

    /// gilrs-core 0.6 holds back the second of two hot-plugs that come together, until a third. A new instance
    /// sees the truth. The probe's own thread ends at the next hot-plug.
    fn catch_missed_hot_plugs(&mut self) {
        let probe = GilrsBuilder::new().with_force_feedback(false).add_included_mappings(false).build();
        let roll = |gilrs: &Gilrs| {
            let mut pads: Vec<_> =
                gilrs.gamepads().map(|(_, pad)| (translate::port(&pad), pad.uuid())).collect();
            pads.sort();
            pads
        };
        let Ok(truth) = probe.map(|probe| roll(&probe)) else { return };
        while let Some(event) = self.gilrs.next_event() {
            self.forward(event);
        }
        if self.check_at.is_none()
            && truth != roll(&self.gilrs)
            && let Ok(gilrs) = open()
        {
            tracing::debug!("gilrs missed a hot-plug, and is started again");
            self.gilrs = gilrs;
            self.take_roll(true);
        }
    }

    /// Announces the pads that left and came. After a restart, gilrs has new ids for those that stayed.
    fn take_roll(&mut self, restarted: bool) {
        let Some(plugged) = self.plugged.upgrade() else { return };
        let mut plugged = plugged.lock();
        let mut present: Vec<_> =
            self.gilrs.gamepads().map(|(id, pad)| (id, translate::info(&pad))).collect();
        plugged.retain_mut(|known| {
            let is_same = |(id, info): &(GamepadId, PadInfo)| {
                *info == *known.info && (restarted || *id == known.gamepad)
            };
            let Some(rank) = present.iter().position(is_same) else {
                self.feed.send(InputEvent::PadDisconnected(known.device));
                return false;
            };
            known.gamepad = present.remove(rank).0;
            if restarted {
                known.effects = effects(&mut self.gilrs, known.gamepad);
            }
            true
        });
        for (gamepad, info) in present {
            let free = (0..u8::MAX / 2)
                .map(Device)
                .find(|device| plugged.iter().all(|known| known.device != *device));
            let Some(device) = free else { return };
            let info = Intern::new(info);
            self.feed.send(InputEvent::PadConnected(device, info));
            plugged.push(Plugged {
                gamepad,
                device,
                info,
                hat: (None, None),
                effects: effects(&mut self.gilrs, gamepad),
            });
        }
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
