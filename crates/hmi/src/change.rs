//! What the tracker tells the players: each real change of a control, once.

use crate::{Button, Devices, InputDevice, Intern, Modifiers, PadId, PadInfo};

/// A physical control, by both of the names that a binding may know it by.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Control {
    pub device: InputDevice,
    /// Where it is: a key's position, the south button, the D-pad's left.
    pub place: Button,
    /// What it stands for: a key's letter, Confirm, left on the D-pad or the stick.
    pub meaning: Button,
    pub nature: Nature,
}

/// A trigger, or one direction of a stick, is two controls: its travel and its threshold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nature {
    Button,
    /// Held while it is off its rest.
    Travel,
    /// Held from half way.
    Threshold,
    /// Never held: the mouse's motion, and the distance that its wheel turns.
    Motion,
}

/// Tells one control from every other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ControlId(u32);

impl Control {
    pub fn new(device: InputDevice, button: Button, nature: Nature) -> Self {
        Self { device, place: button, meaning: button, nature }
    }

    pub fn id(self) -> ControlId {
        ControlId(self.place.index() as u32 | (self.device.index() as u32) << 16 | (self.nature as u32) << 24)
    }

    pub fn is(self, button: Button) -> bool {
        self.place == button || self.meaning == button
    }
}

/// How far a control is pushed, from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Travel {
    /// After the pad's deadzone.
    pub strength: f32,
    pub raw: f32,
}

impl Travel {
    pub const FULL: Self = Self { strength: 1.0, raw: 1.0 };
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    /// With the modifiers that the system says are held.
    Press(Control, Modifiers),
    Release(Control),
    /// `is_push` if it has just left its rest or crossed its threshold.
    Tilt {
        control: Control,
        travel: Travel,
        is_push: bool,
    },
    Move(Control, [f32; 2]),
    Plugged(PadId, Intern<PadInfo>),
    /// What these hold will never be released.
    Lost(Devices),
}
