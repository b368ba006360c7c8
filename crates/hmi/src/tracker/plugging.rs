//! The rare events, which change which devices count: plugging, focus, a lost feeder and new settings.

use super::Tracker;
use crate::change::Change;
use crate::state::pad_cells;
use crate::{Device, Devices, InputConfig, Intern, LastUsed, Notice, Pad, PadAxis, PadId, PadInfo};

impl Tracker {
    pub(super) fn plug(&mut self, device: Device, info: Intern<PadInfo>, tell: &mut impl FnMut(Change)) {
        self.remove(device, tell);
        self.roster.arrive(device, info);
        self.seat_pads(tell);
    }

    pub(super) fn unplug(&mut self, device: Device, tell: &mut impl FnMut(Change)) {
        self.remove(device, tell);
        self.seat_pads(tell);
    }

    pub(super) fn focus(&mut self, focused: bool, tell: &mut impl FnMut(Change)) {
        let is_news = std::mem::replace(&mut self.state.focused, focused) != focused;
        if !focused {
            self.roster.all_mut().for_each(Pad::read_as_at_rest);
            self.release_all(tell);
        } else if is_news {
            PadId::ALL.into_iter().for_each(|id| self.adopt_held(id));
        }
        self.knows_pointer = false;
        self.bus.publish(Notice::Focus(focused));
    }

    /// Nobody knows which controls were that thread's, so all are let go.
    pub(super) fn lose_feeder(&mut self, tell: &mut impl FnMut(Change)) {
        tracing::error!("a thread that fed input panicked; every control is released");
        self.tally.feeders_lost += 1;
        self.roster.seats.iter_mut().flatten().for_each(Pad::let_go);
        self.release_all(tell);
    }

    /// Applies other settings to what is held and plugged.
    pub fn configure(&mut self, config: InputConfig, tell: &mut impl FnMut(Change)) {
        self.config = config;
        for (is_on, device) in
            [(self.config.keyboard, Devices::KEYBOARD), (self.config.mouse, Devices::MOUSE)]
        {
            if !is_on {
                self.release_keys(device, tell);
            }
        }
        let seats = if self.config.gamepad { self.config.max_gamepads.into() } else { 0 };
        for id in PadId::ALL.into_iter().skip(seats) {
            let pad = self.unseat(id, tell);
            self.roster.standing.extend(pad);
        }
        self.seat_pads(tell);
        let axes = |pad: &mut Pad| PadAxis::ALL.map(|axis| (pad.device, axis, pad.raw(axis)));
        for (device, axis, raw) in self.roster.all_mut().flat_map(axes).collect::<Vec<_>>() {
            self.pad_axis(device, axis, raw, tell);
        }
    }

    fn release_all(&mut self, tell: &mut impl FnMut(Change)) {
        self.release_keys(Devices::ALL, tell);
        self.state.cells.clear(PadId::ALL.into_iter().flat_map(pad_cells));
    }

    fn remove(&mut self, device: Device, tell: &mut impl FnMut(Change)) {
        self.roster.standing.retain(|pad| pad.device != device);
        if let Some((Some(id), _)) = self.roster.find(device) {
            self.unseat(id, tell);
        }
    }

    fn unseat(&mut self, id: PadId, tell: &mut impl FnMut(Change)) -> Option<Pad> {
        let pad = self.roster.unseat(id)?;
        tracing::debug!(id = id.index(), name = pad.info.name, "a pad left");
        self.state.cells.clear(pad_cells(id));
        self.state.seated &= !(1 << id.index());
        if self.state.last_used == LastUsed::Pad(id) {
            self.state.last_used = LastUsed::Keyboard;
        }
        tell(Change::Lost(Devices::pad(id)));
        self.bus.publish(Notice::PadConnected { id, info: pad.info, connected: false });
        Some(pad)
    }

    pub(super) fn seat_pads(&mut self, tell: &mut impl FnMut(Change)) {
        while let Some((id, info)) = self.roster.seat_next(&self.config) {
            tracing::debug!(id = id.index(), name = info.name, "a pad joined");
            self.state.seated |= 1 << id.index();
            if self.state.focused {
                self.adopt_held(id);
            }
            tell(Change::Plugged(id, info));
            self.bus.publish(Notice::PadConnected { id, info, connected: true });
        }
    }
}
