//! Which pads are plugged, which id each has, and where its buttons and axes are.

use serde::{Deserialize, Serialize};

use crate::{Device, InputConfig, Intern, PadAxis, PadButton, PadControl, PadId, PadInfo, stick};

/// How many unplugged pads are remembered.
const MEMORY: usize = 16;

/// A plugged pad, as it physically is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pad {
    pub(crate) device: Device,
    pub(crate) info: Intern<PadInfo>,
    /// Whether one of its buttons was ever pressed.
    pub(crate) awake: bool,
    /// One bit for each control, by its index, that a button holds.
    buttons: u64,
    /// The same for axes.
    engaged: u64,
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
        button.control().is_some_and(|control| self.buttons >> control.index() & 1 == 1)
    }

    /// Whether one of its buttons was ever pressed, so that someone is holding it.
    pub fn is_in_use(&self) -> bool {
        self.awake
    }

    /// The axis before the deadzone.
    pub fn raw(&self, axis: PadAxis) -> f32 {
        self.raw[axis as usize]
    }

    /// The axis after the deadzone.
    pub fn value(&self, axis: PadAxis) -> f32 {
        self.values[axis as usize]
    }

    /// Says whether that is news.
    #[inline(always)]
    pub(crate) fn set_button(&mut self, control: PadControl, down: bool) -> bool {
        let changed = (self.buttons >> control.index() & 1 == 1) != down;
        if changed {
            self.buttons ^= 1 << control.index();
            self.awake |= down;
        }
        changed
    }

    /// Whether a control, by its index, is held by its button or its axis, and how strongly.
    #[inline(always)]
    pub(crate) fn read(&self, control: usize) -> (bool, f32) {
        const FIRST_DIRECTION: usize = PadButton::UP.0 as usize;
        /// The axis and its sign, for the four directions and then the two triggers.
        static AXES: [(PadAxis, f32); 6] = [
            (PadAxis::LeftY, -1.0),
            (PadAxis::LeftY, 1.0),
            (PadAxis::LeftX, -1.0),
            (PadAxis::LeftX, 1.0),
            (PadAxis::LeftTrigger, 1.0),
            (PadAxis::RightTrigger, 1.0),
        ];
        if self.buttons >> control & 1 == 1 {
            return (true, 1.0);
        }
        AXES.get(control.wrapping_sub(FIRST_DIRECTION)).map_or((false, 0.0), |&(axis, sign)| {
            (self.engaged >> control & 1 == 1, stick::strength(self.value(axis) * sign))
        })
    }

    /// Engages or lets go of the controls that the axis drives.
    #[inline(always)]
    pub(crate) fn engage(&mut self, axis: PadAxis) {
        let (less, more) = axis.controls();
        for (control, travel) in [(less, -self.value(axis)), (more, self.value(axis))] {
            let bit = control.map_or(0, |control| 1 << control.index());
            let engaged = stick::is_engaged(self.engaged & bit != 0, travel);
            self.engaged = if engaged { self.engaged | bit } else { self.engaged & !bit };
        }
    }

    /// The control's strength at this travel of its axis, unless that would engage it or let it go.
    #[inline(always)]
    pub(crate) fn steady_strength(&self, control: usize, travel: f32) -> Option<f32> {
        stick::is_steady(self.engaged >> control & 1 == 1, travel)
            .then(|| if self.buttons >> control & 1 == 1 { 1.0 } else { stick::strength(travel) })
    }

    #[inline(always)]
    pub(crate) fn set_axis(&mut self, axis: PadAxis, raw: f32, deadzone: f32) {
        let partner = axis.partner();
        let gain = stick::gain(raw, partner.map_or(0.0, |partner| self.raw(partner)), deadzone);
        (self.raw[axis as usize], self.values[axis as usize]) = (raw, raw * gain);
        if let Some(partner) = partner {
            self.values[partner as usize] = self.raw(partner) * gain;
        }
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
    former: Vec<(Intern<PadInfo>, PadId)>,
}

impl Roster {
    #[inline(always)]
    pub fn seat_of(&mut self, device: Device) -> Option<(PadId, &mut Pad)> {
        let mut seats = self.seats.iter_mut().zip(0..);
        seats.find_map(|(seat, id)| Some((PadId(id), seat.as_mut().filter(|pad| pad.device == device)?)))
    }

    pub fn standing_mut(&mut self, device: Device) -> Option<&mut Pad> {
        self.standing.iter_mut().find(|pad| pad.device == device)
    }

    pub fn arrive(&mut self, device: Device, info: Intern<PadInfo>) {
        let (buttons, engaged, raw, values) = Default::default();
        self.standing.push(Pad { device, info, awake: false, buttons, engaged, raw, values });
    }

    /// Frees an id, and remembers whose it was.
    pub fn unseat(&mut self, id: PadId) -> Option<Pad> {
        let pad = self.seats[id.index()].take()?;
        if self.former.len() == MEMORY {
            self.former.remove(0);
        }
        self.former.push((pad.info, id));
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
