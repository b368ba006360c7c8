//! What the module does with pads.

use std::sync::Arc;

use super::InputModule;
use crate::state::pad_cell;
use crate::{Device, LastUsed, Notice, Pad, PadAxis, PadButton, PadControl, PadId, PadInfo, stick};

impl InputModule {
    #[inline]
    pub(super) fn pad_button(&mut self, device: Device, button: PadButton, pressed: bool) {
        let Some(control) = button.control() else { return self.tally.invalid += 1 };
        let Some((id, pad)) = self.seated(device) else {
            return self.move_standing(device, |pad| {
                pad.set_button(button, pressed);
                pad.awake |= pressed;
            });
        };
        if pad.is_down(button) == pressed {
            return self.tally.stray_releases += u64::from(!pressed);
        }
        pad.set_button(button, pressed);
        pad.awake = true;
        if self.state.focused {
            let fixed = self.update(id, control, Some(button));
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
            return self.move_standing(device, |pad| _ = pad.set_axis(axis, raw, deadzone));
        };
        let was = (pad.raw(axis), pad.value(axis));
        let partner_changed = pad.set_axis(axis, raw, deadzone);
        if was != (raw, pad.value(axis)) {
            self.report_axis(id, axis);
        }
        if let Some(partner) = axis.partner().filter(|_| partner_changed) {
            self.report_axis(id, partner);
        }
    }

    #[inline]
    fn seated(&mut self, device: Device) -> Option<(PadId, &mut Pad)> {
        let mut seats = PadId::ALL.into_iter().zip(&mut self.roster.seats);
        seats.find_map(|(id, seat)| Some((id, seat.as_mut().filter(|pad| pad.device == device)?)))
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

    fn report_axis(&mut self, id: PadId, axis: PadAxis) {
        let Some(pad) = self.pad(id).filter(|_| self.state.focused) else { return };
        let (value, raw) = (pad.value(axis), pad.raw(axis));
        let mut fixed = None;
        for &(control, _) in axis.controls() {
            fixed = self.update(id, control, None).or(fixed);
        }
        self.bus.publish(Notice::PadAxis { id, axis, value, raw, fixed });
    }

    /// Brings a control up to date with its button and its axis. Returns it if that is an edge of the fixed track.
    fn update(&mut self, id: PadId, control: PadControl, button: Option<PadButton>) -> Option<PadControl> {
        let pad = self.roster.seats[id.index()].as_mut()?;
        let (button, travel) = match control {
            PadControl::Up => (Some(PadButton::UP), -pad.value(PadAxis::LeftY)),
            PadControl::Down => (Some(PadButton::DOWN), pad.value(PadAxis::LeftY)),
            PadControl::Left => (Some(PadButton::LEFT), -pad.value(PadAxis::LeftX)),
            PadControl::Right => (Some(PadButton::RIGHT), pad.value(PadAxis::LeftX)),
            PadControl::LeftTrigger => (None, pad.value(PadAxis::LeftTrigger)),
            PadControl::RightTrigger => (None, pad.value(PadAxis::RightTrigger)),
            _ => (button, 0.0),
        };
        let bit = 1 << control.index();
        let engaged = stick::is_engaged(pad.engaged & bit != 0, travel);
        pad.engaged = if engaged { pad.engaged | bit } else { pad.engaged & !bit };
        let pushed = button.is_some_and(|button| pad.is_down(button));
        let strength = if pushed { 1.0 } else { stick::strength(travel) };
        if !self.state.set(pad_cell(id, control), pushed || engaged, strength) {
            return None;
        }
        self.state.last_used = LastUsed::Pad(id);
        let holds = |other: &PadId| self.state.cell(pad_cell(*other, control)).holders > 0;
        (PadId::ALL.into_iter().filter(holds).count() == 1).then_some(control)
    }

    /// Takes what the pad holds already as held over, so that it does nothing until pressed again.
    pub(super) fn adopt_held(&mut self, id: PadId) {
        let last_used = self.state.last_used;
        let buttons = (0..PadControl::COUNT as u8).map(PadButton);
        let buttons = buttons.filter_map(|button| Some((button.control()?, Some(button))));
        for (control, button) in
            buttons.chain([(PadControl::LeftTrigger, None), (PadControl::RightTrigger, None)])
        {
            self.update(id, control, button);
        }
        self.state.hold_over_pad(id);
        self.state.last_used = last_used;
    }

    #[cold]
    pub(super) fn connect(&mut self, device: Device, info: Arc<PadInfo>) {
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
        self.bus.publish(Notice::PadConnected { id, info: pad.info.clone(), connected: false });
        Some(pad)
    }

    fn seat_pads(&mut self) {
        while let Some(id) = self.roster.seat_next(&self.config) {
            self.state.seated |= 1 << id.index();
            if self.state.focused {
                self.adopt_held(id);
            }
            if let Some(info) = self.pad(id).map(|pad| pad.info.clone()) {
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
