//! Who may choose for a hero, or time their blow. The mouse always may.

use gambade_core::battle::{Battle, State};
use gambade_hmi::backend::Rumble;
use gambade_hmi::{InputDevice, PadId};

use crate::services::Services;
use crate::services::options::Setting;

#[derive(Debug, Clone, Copy)]
pub enum Commander {
    Anyone,
    /// Of the pads, this one alone.
    Pad(PadId),
    Player(usize),
}

impl Commander {
    /// The heroes are dealt out among the players or, for a lone player, among the pads in use.
    pub fn of(hero: usize, services: &Services) -> Self {
        let is_in_use = |&id: &PadId| services.input.pad(id).is_some_and(|pad| pad.is_in_use());
        let in_use: Vec<PadId> = PadId::ALL.into_iter().filter(is_in_use).collect();
        match services.players.count(&services.input) {
            _ if !services.options().is_on(Setting::OwnHeroes) => Self::Anyone,
            players @ 2.. => Self::Player(hero % players),
            _ if in_use.len() > 1 => Self::Pad(in_use[hero % in_use.len()]),
            _ => Self::Anyone,
        }
    }

    pub fn now(battle: &Battle, services: &Services) -> Self {
        let is_choosing = matches!(battle.state(), State::Menu(_) | State::Selection(_));
        let chooser = battle.arena().actor().filter(|_| is_choosing).map(|(hero, _)| hero);
        chooser.or(battle.blow().map(|blow| blow.hero)).map_or(Self::Anyone, |hero| Self::of(hero, services))
    }

    /// Whether a press is someone else's.
    pub fn refuses(self, device: InputDevice, services: &Services) -> bool {
        match (self, device) {
            (Self::Pad(commander), InputDevice::Pad(id)) => commander != id,
            (Self::Player(player), _) => !services.players.has(&services.input, player, device),
            _ => false,
        }
    }

    pub fn rumble(self, services: &Services) {
        match self {
            Self::Anyone => services.rumble(0, Rumble::Light),
            Self::Pad(id) => services.rumble_pad(id, Rumble::Light),
            Self::Player(player) => services.rumble(player, Rumble::Light),
        }
    }
}
