//! The rare events, which change which devices count: plugging, focus, and a lost feeder.

use super::InputModule;
use crate::state::pad_cells;
use crate::{Device, InputEvent, LastUsed, Notice, Pad, PadAxis, PadId};

impl InputModule {
    /// Applies an event that the tracker left.
    #[cold]
    pub(super) fn change(&mut self, event: InputEvent) {
        match event {
            InputEvent::PadConnected(device, info) => {
                self.remove(device);
                self.tracker.roster.arrive(device, info);
            }
            InputEvent::PadDisconnected(device) => self.remove(device),
            InputEvent::Focus(focused) => self.focus(focused),
            InputEvent::FeederLost => self.lose_feeder(),
            _ => {
                if self.move_standing(event).is_none() {
                    self.tracker.tally.note_invalid();
                }
            }
        }
        self.seat_pads();
    }

    fn focus(&mut self, focused: bool) {
        let changed = std::mem::replace(&mut self.tracker.state.focused, focused) != focused;
        if !focused {
            self.release_all();
        } else if changed {
            PadId::ALL.into_iter().for_each(|id| self.tracker.adopt_held(id));
        }
        self.bus.publish(Notice::Focus(focused));
    }

    /// Nobody knows which controls were that thread's, so all are let go.
    fn lose_feeder(&mut self) {
        tracing::error!("a thread that fed input panicked; every control is released");
        self.tracker.tally.feeders_lost += 1;
        self.tracker.roster.seats.iter_mut().flatten().for_each(Pad::let_go);
        self.release_all();
    }

    fn release_all(&mut self) {
        self.tracker.release_keys(true, true);
        self.tracker.state.cells.clear(PadId::ALL.into_iter().flat_map(pad_cells));
    }

    /// A pad without an id is followed, so that it is known truly once it gets one. `None` if the event is invalid.
    fn move_standing(&mut self, event: InputEvent) -> Option<()> {
        let (roster, tally) = (&mut self.tracker.roster, &mut self.tracker.tally);
        match event {
            InputEvent::PadButton { device, button, pressed } => {
                roster.standing_mut(device)?.set_button(button.control()?, pressed);
            }
            InputEvent::PadAxis { device, axis, raw } => {
                let raw = tally.within_range(axis, raw);
                roster.standing_mut(device)?.set_axis(axis, raw, self.config.deadzone);
            }
            _ => return None,
        }
        Some(())
    }

    fn remove(&mut self, device: Device) {
        self.tracker.roster.standing.retain(|pad| pad.device != device);
        if let Some((id, _)) = self.tracker.roster.seat_of(device) {
            self.unseat(id);
        }
    }

    fn unseat(&mut self, id: PadId) -> Option<Pad> {
        let (pad, state) = (self.tracker.roster.unseat(id)?, &mut self.tracker.state);
        tracing::debug!(id = id.index(), name = pad.info.name, "a pad left");
        state.cells.clear(pad_cells(id));
        state.seated &= !(1 << id.index());
        if state.last_used == LastUsed::Pad(id) {
            state.last_used = LastUsed::Keyboard;
        }
        self.bus.publish(Notice::PadConnected { id, info: pad.info, connected: false });
        Some(pad)
    }

    fn seat_pads(&mut self) {
        while let Some(id) = self.tracker.roster.seat_next(&self.config) {
            self.tracker.state.seated |= 1 << id.index();
            if self.tracker.state.focused {
                self.tracker.adopt_held(id);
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
            self.tracker.roster.standing.extend(pad);
        }
        self.seat_pads();
        let pads = self.tracker.roster.seats.iter().flatten().chain(&self.tracker.roster.standing);
        let again = |pad: &Pad| {
            PadAxis::ALL.map(|axis| InputEvent::PadAxis { device: pad.device, axis, raw: pad.raw(axis) })
        };
        self.apply(&pads.flat_map(again).collect::<Vec<_>>());
    }
}
