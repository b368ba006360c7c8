//! Which pads are plugged, which id each has, and where its buttons and axes are.

use serde::{Deserialize, Serialize};

use crate::pad::HalfAxis;
use crate::{Deadzone, Device, InputConfig, Intern, PadAxis, PadButton, PadControl, PadId, PadInfo, stick};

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

    /// The axis after the deadzone. It is 0 while the window has no focus.
    pub fn value(&self, axis: PadAxis) -> f32 {
        self.values[axis as usize]
    }

    /// Says whether that is news.
    pub(crate) fn set_button(&mut self, control: PadControl, down: bool) -> bool {
        let changed = (self.buttons >> control.index() & 1 == 1) != down;
        if changed {
            self.buttons ^= 1 << control.index();
            self.awake |= down;
        }
        changed
    }

    /// Whether a control, by its index, is held by its button or its axis, and how strongly.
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

    /// Engages a side of an axis or lets it go, by how far it is pushed. Says which, if that is news.
    pub(crate) fn engage(&mut self, half: &HalfAxis, distance: f32) -> Option<bool> {
        let was_engaged = self.engaged >> half.bit & 1 == 1;
        let is_news = stick::is_engaged(was_engaged, distance) != was_engaged;
        self.engaged ^= u64::from(is_news) << half.bit;
        is_news.then_some(!was_engaged)
    }

    pub(crate) fn set_raw(&mut self, axis: PadAxis, raw: f32) {
        self.raw[axis as usize] = raw;
    }

    /// Works out the value of the axis, and of the other one of its stick.
    pub(crate) fn filter(&mut self, axis: PadAxis, deadzone: Deadzone) {
        let partner = axis.partner();
        let [value, other] =
            deadzone.apply([self.raw(axis), partner.map_or(0.0, |partner| self.raw(partner))]);
        self.values[axis as usize] = value;
        if let Some(partner) = partner {
            self.values[partner as usize] = other;
        }
    }

    pub(crate) fn read_as_at_rest(&mut self) {
        self.values = [0.0; 6];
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
    /// The pad, with its id if it has one.
    pub fn find(&mut self, device: Device) -> Option<(Option<PadId>, &mut Pad)> {
        for (seat, id) in self.seats.iter_mut().zip(PadId::ALL) {
            if let Some(pad) = seat.as_mut().filter(|pad| pad.device == device) {
                return Some((Some(id), pad));
            }
        }
        self.standing.iter_mut().find(|pad| pad.device == device).map(|pad| (None, pad))
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Pad> {
        self.seats.iter_mut().flatten().chain(&mut self.standing)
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
    pub fn seat_next(&mut self, config: &InputConfig) -> Option<(PadId, Intern<PadInfo>)> {
        let index =
            self.standing.iter().position(|pad| config.gamepad && (config.auto_connect || pad.awake))?;
        let is_free =
            |id: &PadId| id.index() < config.max_gamepads.into() && self.seats[id.index()].is_none();
        let info = self.standing[index].info;
        // Twins have the same name, so the one that left this very port comes first.
        let known = (self.former.iter().enumerate())
            .filter(|(_, (former, id))| former.name == info.name && is_free(id))
            .min_by_key(|(age, (former, id))| (former.port != info.port, *id, usize::MAX - age))
            .map(|(age, (_, id))| (age, *id));
        let id = info.wanted_id.into_iter().chain(known.map(|(_, id)| id)).chain(PadId::ALL).find(is_free)?;
        if let Some((age, _)) = known {
            self.former.remove(age);
        }
        self.seats[id.index()] = Some(self.standing.remove(index));
        Some((id, info))
    }
}
