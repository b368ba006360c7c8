//! Keeps the input's players in step with the bindings, the seats and the screen on top.

use std::time::Duration;

use gambade_hmi::gambade::Act;
use gambade_hmi::gambade::contexts::{AFTER_A_LEVEL, Setup};
use gambade_hmi::{ActionEvent, Devices, Edge, Input, InputDevice, MenuAction};

use super::players::{Device, Players};
use super::settings::Settings;

/// The input's first player has every device. They work the menus, and play a level that has one hero.
///
/// With several heroes, each has a player of their own after this one.
pub const EVERYONE: usize = 0;

/// How long a level's controls stay its own after it has given way to another screen.
const LINGER: Duration = Duration::from_millis(600);
/// A player who goes on pressing them has not noticed yet, so each press adds this much, up to a limit.
const LINGER_AFTER_A_PRESS: Duration = Duration::from_millis(200);
const LONGEST_LINGER: Duration = Duration::from_millis(1500);
/// A repeat that is this late has been overtaken by the next.
const STALE_REPEAT: Duration = Duration::from_millis(80);

#[derive(Debug, Default)]
pub struct Controls {
    /// Those of the screen on top.
    contexts: &'static [&'static str],
    linger: Linger,
    /// What was pressed last, which alone may repeat.
    repeating: Option<Act>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
enum Linger {
    #[default]
    No,
    OnTheNextScreen,
    Until {
        end: Duration,
        limit: Duration,
    },
}

impl Controls {
    /// The level is giving way by itself, under a player who may be running and jumping.
    pub fn linger_on_the_next_screen(&mut self) {
        self.linger = Linger::OnTheNextScreen;
    }

    /// When the level's controls will stop lingering. `None` if they do not.
    pub fn linger_end(&self) -> Option<Duration> {
        let Linger::Until { end, .. } = self.linger else { return None };
        Some(end)
    }

    /// Another screen is on top. Nothing that is held or waiting reaches it.
    pub fn enter(&mut self, contexts: &'static [&'static str], input: &mut Input<Act>, now: Duration) {
        self.contexts = contexts;
        self.repeating = None;
        self.linger = match self.linger {
            Linger::OnTheNextScreen => Linger::Until { end: now + LINGER, limit: now + LONGEST_LINGER },
            _ => Linger::No,
        };
        let above = if self.linger == Linger::No { &[] } else { AFTER_A_LEVEL };
        for index in 0..input.players().len() {
            input.player_mut(index).let_go();
            input.player_mut(index).set_contexts(&[contexts, above].concat());
        }
    }

    pub fn stop_lingering_if_due(&mut self, input: &mut Input<Act>, now: Duration) {
        if self.linger_end().is_some_and(|end| end <= now) {
            self.linger = Linger::No;
            input.player_mut(EVERYONE).set_contexts(self.contexts);
        }
    }

    /// The next press or repeat for the screen on top, or release of Confirm.
    pub fn next_press(&mut self, input: &mut Input<Act>, now: Duration) -> Option<ActionEvent<Act>> {
        while let Some(event) = input.player_mut(EVERYONE).next_event() {
            match (event.edge, &mut self.linger) {
                (Edge::Pressed, Linger::Until { end, limit }) if event.action.is_of_a_level() => {
                    *end = (event.time + LINGER_AFTER_A_PRESS).clamp(*end, *limit);
                }
                // Some systems show one pad as two, and the D-pad and the stick are one direction.
                (Edge::Pressed, _) if event.was_down && matches!(event.device, InputDevice::Pad(_)) => {}
                (Edge::Pressed, _) => {
                    self.repeating = Some(event.action);
                    return Some(event);
                }
                (Edge::Released, _) if event.action == Act::Menu(MenuAction::Confirm) => return Some(event),
                // After a stall, the repeats that were missed are not made up for.
                (Edge::Repeated, _)
                    if self.repeating == Some(event.action) && now < event.time + STALE_REPEAT =>
                {
                    return Some(event);
                }
                _ => {}
            }
        }
        None
    }

    /// The screen has taken a key or a button for itself, so its actions are void.
    pub fn drop_presses(&mut self, input: &mut Input<Act>) {
        while let Some(event) = input.player_mut(EVERYONE).next_event() {
            if event.edge == Edge::Pressed {
                self.repeating = None;
            }
        }
    }
}

/// Gives each of the input's players their devices and bindings. What has not changed is left as it is.
pub fn assign(input: &mut Input<Act>, players: &Players, settings: &Settings) {
    let count = players.count(input);
    let wanted = if count > 1 { 1 + count } else { 1 };
    while input.players().len() > wanted {
        input.remove_player(wanted);
    }
    for index in 0..wanted {
        let is_theirs = |device: &Device| index == EVERYONE || players.of(input, *device) == index - 1;
        let own: Vec<Device> = players.present(input).filter(is_theirs).collect();
        let devices = own.iter().fold(Devices::NONE, |all, device| all | device.as_input());
        if index == input.players().len() {
            input.copy_player(EVERYONE, devices);
        }
        let (bindings, options) = (&settings.bindings.value, &settings.options.value);
        let mut setup = Setup::new(bindings);
        setup.opposites = options.opposites();
        setup.toggles = options.toggles();
        setup.is_keyboard_shared = players.share_the_keyboard();
        if setup.is_keyboard_shared {
            setup.keys = own.iter().filter_map(|device| Some(&bindings.halves[device.side()?])).collect();
        }
        let player = input.player_mut(index);
        player.set_devices(if index == EVERYONE { Devices::ALL } else { devices });
        player.set_map(setup.action_map());
        let profiles = settings.devices.value.profiles.iter().map(|profile| {
            let mut setup = setup.clone();
            setup.pad = &profile.bindings;
            (profile.model.clone(), setup.action_map())
        });
        player.set_profiles(profiles.collect());
    }
}
