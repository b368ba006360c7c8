//! Which pads are plugged, which id each has, and where its buttons and axes are.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Device, InputConfig, PadAxis, PadButton, PadId, PadInfo, stick};

/// How many unplugged pads are remembered.
const MEMORY: usize = 16;

/// A plugged pad, as it physically is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pad {
    pub(crate) device: Device,
    pub(crate) info: Arc<PadInfo>,
    /// Whether one of its buttons was ever pressed.
    pub(crate) awake: bool,
    /// One bit a button.
    buttons: u64,
    /// One bit for each control, by its index, that an axis holds.
    pub(crate) engaged: u64,
    raw: [f32; 6],
    values: [f32; 6],
}

impl Pad {
    /// What its back end said of it.
    pub fn info(&self) -> &PadInfo {
        &self.info
    }

    /// Whether the button is down.
    pub fn is_down(&self, button: PadButton) -> bool {
        self.buttons.checked_shr(button.0.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// The axis before the deadzone.
    pub fn raw(&self, axis: PadAxis) -> f32 {
        self.raw[axis as usize]
    }

    /// The axis after the deadzone.
    pub fn value(&self, axis: PadAxis) -> f32 {
        self.values[axis as usize]
    }

    pub(crate) fn set_button(&mut self, button: PadButton, down: bool) {
        self.buttons = self.buttons & !(1 << button.0) | u64::from(down) << button.0;
    }

    /// Moves an axis, and says whether the value of its partner changed too, as the deadzone is round.
    pub(crate) fn set_axis(&mut self, axis: PadAxis, raw: f32, deadzone: f32) -> bool {
        let partner = axis.partner();
        let gain = stick::gain(raw, partner.map_or(0.0, |partner| self.raw(partner)), deadzone);
        (self.raw[axis as usize], self.values[axis as usize]) = (raw, raw * gain);
        partner.is_some_and(|partner| {
            let value = self.raw(partner) * gain;
            std::mem::replace(&mut self.values[partner as usize], value) != value
        })
    }

    pub(crate) fn let_go(&mut self) {
        (self.buttons, self.engaged, self.raw, self.values) = Default::default();
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub seats: [Option<Pad>; 4],
    /// Pads without an id, in the order of their arrival. There is at most one for each device number.
    pub standing: Vec<Pad>,
    /// Pads that left, with the id that each had, oldest first.
    former: Vec<(Arc<PadInfo>, PadId)>,
}

impl Roster {
    #[inline]
    pub fn id_of(&self, device: Device) -> Option<PadId> {
        PadId::ALL
            .into_iter()
            .find(|id| self.seats[id.index()].as_ref().is_some_and(|pad| pad.device == device))
    }

    pub fn arrive(&mut self, device: Device, info: Arc<PadInfo>) {
        let (buttons, engaged, raw, values) = Default::default();
        self.standing.push(Pad { device, info, awake: false, buttons, engaged, raw, values });
    }

    /// Frees an id, and remembers whose it was.
    pub fn unseat(&mut self, id: PadId) -> Option<Pad> {
        let pad = self.seats[id.index()].take()?;
        if self.former.len() == MEMORY {
            self.former.remove(0);
        }
        self.former.push((pad.info.clone(), id));
        Some(pad)
    }

    /// Gives an id to the pad that has waited longest among those that may have one.
    pub fn seat_next(&mut self, config: &InputConfig) -> Option<PadId> {
        let rank =
            self.standing.iter().position(|pad| config.gamepad && (config.auto_connect || pad.awake))?;
        let is_free =
            |id: &PadId| id.index() < config.max_gamepads.into() && self.seats[id.index()].is_none();
        let info = &self.standing[rank].info;
        // Twins have the same name, so the one that left this very port comes first.
        let known = (self.former.iter().enumerate())
            .filter(|(_, (former, id))| former.name == info.name && is_free(id))
            .min_by_key(|(age, (former, id))| (former.port != info.port, *id, usize::MAX - age))
            .map(|(age, (_, id))| (age, *id));
        let id = info.wanted_id.into_iter().chain(known.map(|(_, id)| id)).chain(PadId::ALL).find(is_free)?;
        if let Some((age, _)) = known {
            self.former.remove(age);
        }
        self.seats[id.index()] = Some(self.standing.remove(rank));
        Some(id)
    }
}
