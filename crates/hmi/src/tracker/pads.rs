//! Follows the pads' buttons and axes.

use super::Tracker;
use crate::change::{Change, Control, Nature, Travel};
use crate::pad::HalfAxis;
use crate::state::{pad_cell, pad_cells};
use crate::{
    Button, Device, InputDevice, InputState, LastUsed, Modifiers, Notice, Pad, PadAxis, PadButton,
    PadControl, PadId, stick,
};

impl Tracker {
    pub(super) fn pad_button(
        &mut self,
        device: Device,
        button: PadButton,
        pressed: bool,
        tell: &mut impl FnMut(Change),
    ) {
        let (Some((id, pad)), Some(released_control)) = (self.roster.find(device), button.control()) else {
            return self.tally.note_invalid();
        };
        let is_news = pad.set_button(released_control, pressed);
        // A pad with no id is followed, so that it is known truly once it gets one, which this press may earn it.
        let Some(id) = id else { return self.seat_pads(tell) };
        if !is_news && !pressed {
            self.tally.note_stray_release();
        }
        if !is_news || !self.state.focused {
            return;
        }
        let (confirm, cancel) = self.config.confirm.buttons(pad.info.family);
        let place = Button::pad(button);
        let meaning = match place.direction() {
            Some(direction) => Button::dpad_or_stick(direction),
            None if button == confirm => Button::PAD_CONFIRM,
            None if button == cancel => Button::PAD_CANCEL,
            None => place,
        };
        let control = Control { device: InputDevice::Pad(id), place, meaning, nature: Nature::Button };
        tell(if pressed { Change::Press(control, Modifiers::default()) } else { Change::Release(control) });
        let fixed = update(&mut self.state, id, pad, released_control);
        self.bus.publish(Notice::PadButton { id, button, pressed, fixed });
    }

    pub(super) fn pad_axis(
        &mut self,
        device: Device,
        axis: PadAxis,
        raw: f32,
        tell: &mut impl FnMut(Change),
    ) {
        let raw = self.tally.within_range(axis, raw);
        let Some((id, pad)) = self.roster.find(device) else { return self.tally.note_invalid() };
        let partner = axis.partner().unwrap_or(axis);
        let (was_raw, was, partner_was) = (pad.raw(axis), pad.value(axis), pad.value(partner));
        pad.set_raw(axis, raw);
        if !self.state.focused {
            return;
        }
        pad.filter(axis, self.config.deadzone_of(&pad.info));
        let Some(id) = id else { return };
        if raw != was_raw || pad.value(axis) != was {
            self.bus.publish(report(&mut self.state, id, pad, axis, was, tell));
        }
        // A round deadzone lets one axis of a stick change the other's value.
        if partner != axis && pad.value(partner) != partner_was {
            self.bus.publish(report(&mut self.state, id, pad, partner, partner_was, tell));
        }
    }

    /// Takes what the pad holds already as held over, so that it does nothing until pressed again.
    pub(super) fn adopt_held(&mut self, id: PadId) {
        if let Some(pad) = &mut self.roster.seats[id.index()] {
            for axis in PadAxis::ALL {
                pad.filter(axis, self.config.deadzone_of(&pad.info));
                for half in axis.halves() {
                    pad.engage(half, pad.value(axis) * half.sign);
                }
            }
            for control in 0..PadControl::COUNT {
                let (down, strength) = pad.read(control);
                self.state.cells.set(pad_cell(id, control), down, strength);
            }
        }
        self.state.cells.hold_over(pad_cells(id));
    }
}

/// Passes on the move of an axis whose value `was` another, and gives its notice.
fn report(
    state: &mut InputState,
    id: PadId,
    pad: &mut Pad,
    axis: PadAxis,
    was: f32,
    tell: &mut impl FnMut(Change),
) -> Notice {
    let value = pad.value(axis);
    let mut fixed = None;
    // The side that the axis leaves comes before the one that it enters.
    let left = axis.half(was).filter(|half| value * half.sign <= 0.0);
    for half in [left, axis.half(value)].into_iter().flatten() {
        let is_press = move_half(id, pad, axis, half, was, tell);
        if is_press {
            state.last_used = LastUsed::Pad(id);
        }
        fixed = half.control.and_then(|control| update(state, id, pad, control));
    }
    Notice::PadAxis { id, axis, value, raw: pad.raw(axis), fixed }
}

/// Says whether it crossed its threshold outward.
fn move_half(
    id: PadId,
    pad: &mut Pad,
    axis: PadAxis,
    half: &HalfAxis,
    was: f32,
    tell: &mut impl FnMut(Change),
) -> bool {
    let control =
        |nature| Control { device: InputDevice::Pad(id), place: half.place, meaning: half.meaning, nature };
    let distance = pad.value(axis) * half.sign;
    let crossing = pad.engage(half, distance);
    match crossing {
        Some(true) => tell(Change::Press(control(Nature::Threshold), Modifiers::default())),
        Some(false) => tell(Change::Release(control(Nature::Threshold))),
        None => {}
    }
    if distance > 0.0 {
        let travel = Travel { strength: stick::strength(distance), raw: pad.raw(axis).abs() };
        let is_push = was * half.sign <= 0.0 || crossing == Some(true);
        tell(Change::Tilt { control: control(Nature::Travel), travel, is_push });
    } else {
        tell(Change::Release(control(Nature::Travel)));
    }
    crossing == Some(true)
}

/// Brings a control's cell up to date with the pad. Returns it if that is an edge of the fixed track.
fn update(state: &mut InputState, id: PadId, pad: &Pad, control: PadControl) -> Option<PadControl> {
    let (down, strength) = pad.read(control.index());
    if !state.cells.set(pad_cell(id, control.index()), down, strength) {
        return None;
    }
    state.last_used = LastUsed::Pad(id);
    let holds = |other: &PadId| state.cells.get(pad_cell(*other, control.index())).holders > 0;
    (PadId::ALL.into_iter().filter(holds).count() == 1).then_some(control)
}
