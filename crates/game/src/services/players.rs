//! Which player each device belongs to.

use gambade_core::MOST_PLAYERS;
use gambade_files::settings::{quote, whole_number};
use gambade_files::{Message, message};
use gambade_hmi::{Devices, InputDevice, InputModule, Notice, PadButton, PadId};
use serde_json::{Value, json};

/// Something to play with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    /// The whole of it, or its left side while two share it. The mouse goes with it.
    Keyboard,
    RightOfKeyboard,
    Pad(PadId),
}

impl Device {
    pub fn as_input(self) -> Devices {
        match self {
            Self::Keyboard | Self::RightOfKeyboard => Devices::KEYBOARD | Devices::MOUSE,
            Self::Pad(id) => Devices::pad(id),
        }
    }

    /// Which half of a shared keyboard it is.
    pub fn side(self) -> Option<usize> {
        [Self::Keyboard, Self::RightOfKeyboard].iter().position(|half| *half == self)
    }
}

/// Devices that have the same seat are one player. Only the seats' order counts.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seats {
    keyboard: u32,
    /// `None` while one player has the whole keyboard.
    right_of_keyboard: Option<u32>,
    /// By id, each with the name of the pad that had it last.
    pads: [(u32, String); 4],
}

impl Seats {
    pub fn read(value: &Value) -> Result<Self, Message> {
        let seat = |value: &Value| whole_number(value, 1..=1_000_000).map(|seat| seat - 1);
        let no_pads = Vec::new();
        let pads = value.get("pads").map_or(Some(&no_pads), Value::as_array).filter(|_| value.is_object());
        let pads = pads.ok_or_else(|| message!("seats-unreadable", value = quote(value)))?;
        let mut seats = Self {
            keyboard: value.get("keyboard").map_or(Ok(0), seat)?,
            right_of_keyboard: value.get("rightOfKeyboard").map(seat).transpose()?,
            ..Self::default()
        };
        for (place, pad) in seats.pads.iter_mut().zip(pads) {
            *place = (seat(&pad["seat"])?, pad["name"].as_str().unwrap_or_default().to_owned());
        }
        Ok(seats)
    }

    pub fn write(&self) -> Value {
        let pads: Value =
            self.pads.iter().map(|(seat, name)| json!({"name": name, "seat": seat + 1})).collect();
        let mut json = json!({"keyboard": self.keyboard + 1, "pads": pads});
        if let Some(seat) = self.right_of_keyboard {
            json["rightOfKeyboard"] = (seat + 1).into();
        }
        json
    }

    fn of(&self, device: Device) -> u32 {
        match device {
            Device::Keyboard => self.keyboard,
            Device::RightOfKeyboard => self.right_of_keyboard.unwrap_or(self.keyboard),
            Device::Pad(id) => self.pads[id.index()].0,
        }
    }

    fn unused(&self) -> u32 {
        let pads = self.pads.iter().map(|(seat, _)| *seat);
        1 + pads.chain(self.right_of_keyboard).fold(self.keyboard, u32::max)
    }
}

/// A pad keeps its seat while it is unplugged.
#[derive(Debug, Default)]
pub struct Players {
    pub seats: Seats,
    /// The pad that player one used last, whose Start therefore pauses.
    in_hand: Option<PadId>,
    /// The one that anyone used last.
    pub last_pad: Option<PadId>,
    /// For each pad, whether it has been touched since it was plugged.
    is_used: [bool; 4],
}

impl Players {
    /// The devices that can be played with now.
    pub fn present(&self, input: &InputModule) -> impl Iterator<Item = Device> {
        let has_keyboard = input.config().keyboard;
        let halves = [
            (Device::Keyboard, has_keyboard),
            (Device::RightOfKeyboard, has_keyboard && self.share_the_keyboard()),
        ];
        let pads = PadId::ALL.map(|id| (Device::Pad(id), input.pad(id).is_some()));
        halves.into_iter().chain(pads).filter_map(|(device, is_present)| is_present.then_some(device))
    }

    pub fn share_the_keyboard(&self) -> bool {
        self.seats.right_of_keyboard.is_some()
    }

    /// The right side becomes a new player.
    pub fn set_keyboard_shared(&mut self, is_shared: bool) {
        self.seats.right_of_keyboard = is_shared.then(|| self.seats.unused());
    }

    /// From 0. Empty seats are not counted.
    pub fn of(&self, input: &InputModule, device: Device) -> usize {
        let earlier = self
            .present(input)
            .map(|other| self.seats.of(other))
            .filter(|&seat| seat < self.seats.of(device));
        earlier.collect::<std::collections::BTreeSet<_>>().len().min(MOST_PLAYERS - 1)
    }

    /// Whether a press on this device may be this player's.
    pub fn has(&self, input: &InputModule, player: usize, device: InputDevice) -> bool {
        self.present(input).any(|own| self.of(input, own) == player && own.as_input().contains(device))
    }

    pub fn count(&self, input: &InputModule) -> usize {
        1 + self.present(input).map(|device| self.of(input, device)).max().unwrap_or(0)
    }

    pub fn pads_of(&self, input: &InputModule, player: usize) -> impl Iterator<Item = PadId> {
        PadId::ALL
            .into_iter()
            .filter(move |&id| input.pad(id).is_some() && self.of(input, Device::Pad(id)) == player)
    }

    /// The last player that the device could be: one more than the other devices make.
    pub fn last_for(&self, input: &InputModule, device: Device) -> usize {
        let is_alone =
            self.present(input).filter(|&other| self.of(input, other) == self.of(input, device)).count() == 1;
        (self.count(input) - usize::from(is_alone)).min(MOST_PLAYERS - 1)
    }

    pub fn seat(&mut self, input: &InputModule, device: Device, player: usize) {
        let beside = self.present(input).find(|&other| self.of(input, other) == player);
        let seat = beside.map_or(self.seats.unused(), |other| self.seats.of(other));
        match device {
            Device::Keyboard => self.seats.keyboard = seat,
            Device::RightOfKeyboard => self.seats.right_of_keyboard = Some(seat),
            Device::Pad(id) => self.seats.pads[id.index()].0 = seat,
        }
    }

    /// Each pad takes the seat that one of its name had, whichever id it has now. A new one takes that of its id.
    pub fn recognise_pads(&mut self, input: &InputModule) {
        let names = PadId::ALL.map(|id| input.pad(id).map(|pad| &pad.info().name));
        let pads = &mut self.seats.pads;
        for (index, name) in names.into_iter().enumerate().filter_map(|(index, name)| Some((index, name?))) {
            let is_its_old_seat = |&other: &usize| pads[other].1 == *name && names[other] != Some(name);
            if let Some(old) = (0..pads.len()).find(is_its_old_seat).filter(|_| pads[index].1 != *name) {
                pads.swap(index, old);
            }
        }
        for (place, name) in pads.iter_mut().zip(names).filter_map(|(place, name)| Some((place, name?))) {
            place.1.clone_from(name);
        }
    }

    /// Start on a spare pad makes a new player, who is returned.
    pub fn try_join(&mut self, input: &InputModule, notice: &Notice) -> Option<usize> {
        let Notice::PadButton { id, button: PadButton::START, pressed: true, .. } = *notice else {
            return None;
        };
        let (device, count) = (Device::Pad(id), self.count(input));
        let pads = self.present(input).filter(|other| matches!(other, Device::Pad(_))).count();
        let is_spare = pads > 1 && self.of(input, device) == 0 && self.in_hand != Some(id);
        (is_spare && self.last_for(input, device) == count).then(|| {
            self.seat(input, device, count);
            count
        })
    }

    /// Whether someone was playing with a pad that has just been unplugged: it was touched, or it was all they had.
    pub fn miss(&self, input: &InputModule, id: PadId) -> bool {
        let seat = self.seats.of(Device::Pad(id));
        self.is_used[id.index()] || self.present(input).all(|other| self.seats.of(other) != seat)
    }

    /// Follows which pads are in use, and which one player one has in hand.
    pub fn note_use(&mut self, input: &InputModule, notice: &Notice) {
        match *notice {
            Notice::PadConnected { id, .. } => self.is_used[id.index()] = false,
            Notice::PadButton { id, pressed: true, .. } | Notice::PadAxis { id, fixed: Some(_), .. } => {
                self.is_used[id.index()] = true;
                self.last_pad = Some(id);
                if self.of(input, Device::Pad(id)) == 0 {
                    self.in_hand = Some(id);
                }
            }
            Notice::PadAxis { id, value, .. } => self.is_used[id.index()] |= value.abs() >= 0.5,
            _ => {}
        }
    }
}
