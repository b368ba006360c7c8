//! What the module does with pads.

use super::InputModule;
use crate::state::pad_cell;
use crate::{Device, Intern, LastUsed, Notice, Pad, PadAxis, PadButton, PadControl, PadId, PadInfo};

impl InputModule {
    #[inline]
    pub(super) fn pad_button(&mut self, device: Device, button: PadButton, pressed: bool) {
        let Some(control) = button.control() else { return self.tally.invalid += 1 };
        let Some((id, pad)) = self.seated(device) else {
            return self.move_standing(device, |pad| _ = pad.set_button(control, pressed));
        };
        if !pad.set_button(control, pressed) {
            return self.tally.stray_releases += u64::from(!pressed);
        }
        if self.state.focused {
            let fixed = self.update(id, control.index()).then_some(control);
            self.bus.publish(Notice::PadButton { id, button, pressed, fixed });
        }
    }

    #[inline]
    pub(super) fn pad_axis(&mut self, device: Device, axis: PadAxis, mut raw: f32) {
        let least = if axis.is_trigger() { 0.0 } else { -1.0 };
        if !(least..=1.0).contains(&raw) {
            self.tally.invalid += 1;
            // Ignoring a reading that means nothing would leave the stick where it was, for ever.
            raw = if raw.is_finite() { raw.clamp(least, 1.0) } else { 0.0 };
        }
        let deadzone = self.config.deadzone;
        let Some((id, pad)) = self.seated(device) else {
            return self.move_standing(device, |pad| pad.set_axis(axis, raw, deadzone));
        };
        let partner = axis.partner().unwrap_or(axis);
        let read = |pad: &Pad| [axis, partner].map(|axis| (pad.value(axis), pad.raw(axis)));
        let was = read(pad);
        pad.set_axis(axis, raw, deadzone);
        let is = read(pad);
        if self.state.focused && is[0] != was[0] {
            self.report_axis(id, axis, was[0].0, is[0]);
        }
        // The deadzone is round, so one axis of a stick can change the other's value.
        if self.state.focused && partner != axis && is[1].0 != was[1].0 {
            self.report_axis(id, partner, was[1].0, is[1]);
        }
    }

    #[inline]
    fn seated(&mut self, device: Device) -> Option<(PadId, &mut Pad)> {
        let id = self.roster.id_of(device)?;
        Some((id, self.roster.seats[id.index()].as_mut()?))
    }

    /// A pad without an id is followed, so that it is known truly once it gets one.
    #[cold]
    fn move_standing(&mut self, device: Device, change: impl FnOnce(&mut Pad)) {
        match self.roster.standing.iter_mut().find(|pad| pad.device == device) {
            Some(pad) => change(pad),
            None => self.tally.invalid += 1,
        }
        self.seat_pads();
    }

    /// `was` is the axis's value before it moved.
    #[inline(always)]
    fn report_axis(&mut self, id: PadId, axis: PadAxis, was: f32, (value, raw): (f32, f32)) {
        let fixed = if self.glide(id, axis, was, value) { None } else { self.update_axis(id, axis) };
        self.bus.publish(Notice::PadAxis { id, axis, value, raw, fixed });
    }

    /// The common case: the axis stays on its side and crosses no threshold, so only a strength changes.
    #[inline(always)]
    fn glide(&mut self, id: PadId, axis: PadAxis, was: f32, value: f32) -> bool {
        let (Some(pad), Some(control)) = (self.pad(id), axis.control_at(value).map(PadControl::index)) else {
            return true;
        };
        let strength = pad.steady_strength(control, value.abs()).filter(|_| was * value > 0.0);
        strength.map(|strength| self.state.set_strength(pad_cell(id, control), strength)).is_some()
    }

    fn update_axis(&mut self, id: PadId, axis: PadAxis) -> Option<PadControl> {
        axis.controls()
            .iter()
            .fold(None, |fixed, &(control, _)| self.update(id, control.index()).then_some(control).or(fixed))
    }

    /// Brings a control, by its index, up to date with the pad. Says whether that is an edge of the fixed track.
    #[inline(always)]
    fn update(&mut self, id: PadId, control: usize) -> bool {
        let Some(pad) = &mut self.roster.seats[id.index()] else { return false };
        let (down, strength) = pad.read(control);
        let pressed = self.state.set(pad_cell(id, control), down, strength);
        if pressed {
            self.state.last_used = LastUsed::Pad(id);
        }
        let holds = |other: &PadId| self.state.cell(pad_cell(*other, control)).holders > 0;
        pressed && (self.state.seated.is_power_of_two() || PadId::ALL.into_iter().filter(holds).count() == 1)
    }

    /// Takes what the pad holds already as held over, so that it does nothing until pressed again.
    pub(super) fn adopt_held(&mut self, id: PadId) {
        let last_used = self.state.last_used;
        (0..PadControl::COUNT).for_each(|control| _ = self.update(id, control));
        self.state.hold_over_pad(id);
        self.state.last_used = last_used;
    }

    #[cold]
    pub(super) fn connect(&mut self, device: Device, info: Intern<PadInfo>) {
        self.remove(device);
        self.roster.arrive(device, info);
        self.seat_pads();
    }

    #[cold]
    pub(super) fn disconnect(&mut self, device: Device) {
        self.remove(device);
        self.seat_pads();
    }

    fn remove(&mut self, device: Device) {
        self.roster.standing.retain(|pad| pad.device != device);
        if let Some(id) = self.roster.id_of(device) {
            self.unseat(id);
        }
    }

    fn unseat(&mut self, id: PadId) -> Option<Pad> {
        let pad = self.roster.unseat(id)?;
        tracing::debug!(id = id.index(), name = pad.info.name, "a pad left");
        self.state.clear_pad(id);
        self.state.seated &= !(1 << id.index());
        if self.state.last_used == LastUsed::Pad(id) {
            self.state.last_used = LastUsed::Keyboard;
        }
        self.bus.publish(Notice::PadConnected { id, info: pad.info, connected: false });
        Some(pad)
    }

    fn seat_pads(&mut self) {
        while let Some(id) = self.roster.seat_next(&self.config) {
            self.state.seated |= 1 << id.index();
            if self.state.focused {
                self.adopt_held(id);
            }
            if let Some(info) = self.pad(id).map(|pad| pad.info) {
                tracing::debug!(id = id.index(), name = info.name, "a pad joined");
                self.bus.publish(Notice::PadConnected { id, info, connected: true });
            }
        }
    }

    /// Applies another limit and another deadzone to the pads that are there.
    pub(super) fn fit_pads_to_config(&mut self) {
        let seats = if self.config.gamepad { self.config.max_gamepads.into() } else { 0 };
        for id in PadId::ALL.into_iter().skip(seats) {
            let pad = self.unseat(id);
            self.roster.standing.extend(pad);
        }
        self.seat_pads();
        let pads = self.roster.seats.iter().flatten().chain(&self.roster.standing);
        let axes: Vec<_> =
            pads.flat_map(|pad| PadAxis::ALL.map(|axis| (pad.device, axis, pad.raw(axis)))).collect();
        axes.into_iter().for_each(|(device, axis, raw)| self.pad_axis(device, axis, raw));
    }
}
