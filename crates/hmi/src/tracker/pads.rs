//! Follows the pads that have an id.

use super::Tracker;
use crate::bus::Outbox;
use crate::health::Tally;
use crate::state::{pad_cell, pad_cells};
use crate::{Device, InputState, LastUsed, Notice, Pad, PadAxis, PadButton, PadControl, PadId};

/// A pad that has an id, with all that its events change.
pub(super) struct Seated<'a> {
    id: PadId,
    pad: &'a mut Pad,
    state: &'a mut InputState,
    tally: &'a mut Tally,
}

impl Tracker {
    #[inline(always)]
    pub(super) fn seated(&mut self, device: Device) -> Option<Seated<'_>> {
        let (id, pad) = self.roster.seat_of(device)?;
        Some(Seated { id, pad, state: &mut self.state, tally: &mut self.tally })
    }

    /// Takes what the pad holds already as held over, so that it does nothing until pressed again.
    pub fn adopt_held(&mut self, id: PadId) {
        if let Some(pad) = &mut self.roster.seats[id.index()] {
            PadAxis::ALL.into_iter().for_each(|axis| pad.engage(axis));
            for control in 0..PadControl::COUNT {
                let (down, strength) = pad.read(control);
                self.state.cells.set(pad_cell(id, control), down, strength);
            }
        }
        self.state.cells.hold_over(pad_cells(id));
    }
}

impl Seated<'_> {
    #[inline(always)]
    pub fn button(&mut self, button: PadButton, pressed: bool, out: &mut Outbox<'_>) {
        let Some(control) = button.control() else { return self.tally.note_invalid() };
        let id = self.id;
        // Apart, a press and a release each compile to their own half of `update`.
        if pressed {
            if self.pad.set_button(control, true) && self.state.focused {
                out.put(Notice::PadButton { id, button, pressed, fixed: self.update(control) });
            }
        } else if !self.pad.set_button(control, false) {
            self.tally.note_stray_release();
        } else if self.state.focused {
            out.put(Notice::PadButton { id, button, pressed, fixed: self.update(control) });
        }
    }

    #[inline(always)]
    pub fn axis(&mut self, axis: PadAxis, raw: f32, deadzone: f32, out: &mut Outbox<'_>) {
        // The left stick moves most, so its axes get code of their own, with their controls as constants.
        match axis {
            PadAxis::LeftX => self.tilt(PadAxis::LeftX, raw, deadzone, out),
            PadAxis::LeftY => self.tilt(PadAxis::LeftY, raw, deadzone, out),
            _ => self.tilt(axis, raw, deadzone, out),
        }
    }

    #[inline(always)]
    fn tilt(&mut self, axis: PadAxis, raw: f32, deadzone: f32, out: &mut Outbox<'_>) {
        let raw = self.tally.within_range(axis, raw);
        let partner = axis.partner().unwrap_or(axis);
        let (was_raw, was, partner_was) = (self.pad.raw(axis), self.pad.value(axis), self.pad.value(partner));
        self.pad.set_axis(axis, raw, deadzone);
        if !self.state.focused {
            return;
        }
        if raw != was_raw || self.pad.value(axis) != was {
            self.report(axis, was, out);
        }
        // The deadzone is round, so one axis of a stick can change the other's value.
        if partner != axis && self.pad.value(partner) != partner_was {
            self.report(partner, partner_was, out);
        }
    }

    /// `was` is the axis's value before it moved.
    #[inline(always)]
    fn report(&mut self, axis: PadAxis, was: f32, out: &mut Outbox<'_>) {
        let (id, value, raw) = (self.id, self.pad.value(axis), self.pad.raw(axis));
        let (less, more) = axis.controls();
        let glides = if value > 0.0 {
            was > 0.0 && self.glide(more, value)
        } else {
            value < 0.0 && was < 0.0 && self.glide(less, -value)
        };
        if glides {
            return out.put(Notice::PadAxis { id, axis, value, raw, fixed: None });
        }
        self.pad.engage(axis);
        let less = if let Some(less) = less { self.update(less) } else { None };
        let more = if let Some(more) = more { self.update(more) } else { None };
        out.put(Notice::PadAxis { id, axis, value, raw, fixed: more.or(less) });
    }

    /// The common case: an axis that stays on its side crosses no threshold, so only a strength changes.
    #[inline(always)]
    fn glide(&mut self, control: Option<PadControl>, travel: f32) -> bool {
        let Some(control) = control.map(PadControl::index) else { return true };
        let Some(strength) = self.pad.steady_strength(control, travel) else { return false };
        self.state.cells.set_strength(pad_cell(self.id, control), strength);
        true
    }

    /// Brings a control up to date with the pad. Returns it if that is an edge of the fixed track.
    #[inline(always)]
    fn update(&mut self, control: PadControl) -> Option<PadControl> {
        let (down, strength) = self.pad.read(control.index());
        if !self.state.cells.set(pad_cell(self.id, control.index()), down, strength) {
            return None;
        }
        self.state.last_used = LastUsed::Pad(self.id);
        let holds = |other: &PadId| self.state.cells.get(pad_cell(*other, control.index())).holders > 0;
        let is_alone = self.state.seated.is_power_of_two();
        (is_alone || PadId::ALL.into_iter().filter(holds).count() == 1).then_some(control)
    }
}
