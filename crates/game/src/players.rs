//! Which player each device belongs to.

use gambade_core::MOST_PLAYERS;
use gambade_hmi::{Action, Controls, InputModule, Notice, PadButton, PadId};

use crate::screens::dial::Turn;

/// Something to play with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    /// The mouse goes with it.
    Keyboard,
    Pad(PadId),
}

impl Device {
    fn index(self) -> usize {
        match self {
            Self::Keyboard => 0,
            Self::Pad(id) => 1 + id.index(),
        }
    }

    /// Those that can be played with now.
    pub fn present(input: &InputModule) -> impl Iterator<Item = Self> + Clone {
        let pads = PadId::ALL.into_iter().filter(|&id| input.pad(id).is_some()).map(Self::Pad);
        input.config().keyboard.then_some(Self::Keyboard).into_iter().chain(pads)
    }
}

/// Devices that share a seat are one player. A pad keeps its seat while it is unplugged.
#[derive(Debug, Default)]
pub struct Players {
    seats: [usize; 5],
    /// The pad that player one used last, whose Start therefore pauses.
    in_hand: Option<PadId>,
}

impl Players {
    /// From 0. Empty seats are not counted.
    pub fn of(&self, input: &InputModule, device: Device) -> usize {
        let is_taken = |seat: &usize| Device::present(input).any(|other| self.seats[other.index()] == *seat);
        (0..self.seats[device.index()]).filter(is_taken).count().min(MOST_PLAYERS - 1)
    }

    pub fn count(&self, input: &InputModule) -> usize {
        1 + Device::present(input).map(|device| self.of(input, device)).max().unwrap_or(0)
    }

    pub fn pads_of(&self, input: &InputModule, player: usize) -> impl Iterator<Item = PadId> {
        PadId::ALL
            .into_iter()
            .filter(move |&id| input.pad(id).is_some() && self.of(input, Device::Pad(id)) == player)
    }

    /// Each player's share of the devices.
    pub fn share<'a, A: Action>(
        &self,
        input: &InputModule,
        all: Controls<'a, A>,
    ) -> [Option<Controls<'a, A>>; MOST_PLAYERS] {
        let (count, keyboard) = (self.count(input), self.of(input, Device::Keyboard));
        std::array::from_fn(|player| {
            (player < count).then(|| all.only(player == keyboard, self.pads_of(input, player)))
        })
    }

    /// The last player that the device could be: one more than the other devices make.
    pub fn last_for(&self, input: &InputModule, device: Device) -> usize {
        let is_alone =
            Device::present(input).filter(|&other| self.of(input, other) == self.of(input, device)).count()
                == 1;
        (self.count(input) - usize::from(is_alone)).min(MOST_PLAYERS - 1)
    }

    pub fn turn(&mut self, input: &InputModule, device: Device, turn: Turn) {
        let (now, last) = (self.of(input, device), self.last_for(input, device));
        let player = match turn {
            Turn::Less => now.saturating_sub(1),
            Turn::More => (now + 1).min(last),
            Turn::Round => (now + 1) % (last + 1),
        };
        self.seat(input, device, player);
    }

    fn seat(&mut self, input: &InputModule, device: Device, player: usize) {
        let beside = Device::present(input).find(|&other| self.of(input, other) == player);
        let unused = 1 + self.seats.into_iter().max().unwrap_or(0);
        self.seats[device.index()] = beside.map_or(unused, |other| self.seats[other.index()]);
    }

    /// Follows what the pads do. In a level, Start on a spare one makes a new player, who is returned.
    pub fn hear(&mut self, input: &InputModule, notice: &Notice, in_level: bool) -> Option<usize> {
        let (Notice::PadButton { id, pressed: true, .. } | Notice::PadAxis { id, fixed: Some(_), .. }) =
            *notice
        else {
            return None;
        };
        let (device, count) = (Device::Pad(id), self.count(input));
        if self.of(input, device) != 0 {
            return None;
        }
        let pads = Device::present(input).filter(|other| *other != Device::Keyboard).count();
        let is_spare = pads > 1 && self.in_hand != Some(id) && self.last_for(input, device) == count;
        if in_level && is_spare && matches!(notice, Notice::PadButton { button: PadButton::START, .. }) {
            self.seat(input, device, count);
            return Some(count);
        }
        self.in_hand = Some(id);
        None
    }
}
