//! Waits for the control that a player wants to bind.

use super::held::HeldControls;
use crate::change::{Change, Control, ControlId, Nature};
use crate::stick::ENGAGE;
use crate::{Button, InputDevice, Modifiers};

/// The control that a player pressed in order to bind it. A [`Button`] converts into one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pressed {
    /// What most games should bind: a key by its letter, one Shift alone, the very button of a pad.
    pub button: Button,
    /// Where it is: a key's position.
    pub place: Button,
    /// What it stands for: either Shift, Confirm, a direction of the D-pad or the left stick.
    pub meaning: Button,
    /// Those held with a key.
    pub modifiers: Modifiers,
}

impl<T: Into<Button>> From<T> for Pressed {
    fn from(button: T) -> Self {
        let button = button.into();
        Self { button, place: button, meaning: button, modifiers: Modifiers::default() }
    }
}

impl Control {
    /// The name that a player would give it.
    pub(super) fn button(self) -> Button {
        let goes_by_letter = self.device == InputDevice::Keyboard
            && self.place.modifier().is_none()
            && self.meaning != Button::NONE;
        if goes_by_letter { self.meaning } else { self.place }
    }
}

#[derive(Debug, Clone)]
pub enum Capture {
    Off,
    /// With the least travel so far of each axis that has not been at rest since the start.
    Waiting(Vec<(ControlId, f32)>),
    Done(Pressed),
}

impl Capture {
    pub fn start<A>(held: &HeldControls<A>) -> Self {
        Self::Waiting(held.iter().map(|held| (held.id, held.travel.strength)).collect())
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting(_))
    }

    /// Says whether the change is kept from the actions.
    pub fn takes(&mut self, change: Change) -> bool {
        let Self::Waiting(rests) = self else { return false };
        let (control, modifiers) = match change {
            Change::Press(control, modifiers) if control.nature == Nature::Button => (control, modifiers),
            Change::Tilt { control, travel, .. } => {
                let rest = rests.iter_mut().find(|(id, _)| *id == control.id()).map_or(0.0, |(_, rest)| {
                    *rest = rest.min(travel.strength);
                    *rest
                });
                // A little past its threshold, so that its press has gone by and fires nothing afterwards.
                if travel.strength - rest < ENGAGE || travel.strength < ENGAGE + 0.05 {
                    return true;
                }
                (control, Modifiers::default())
            }
            _ => return true,
        };
        let Control { place, meaning, .. } = control;
        *self = Self::Done(Pressed { button: control.button(), place, meaning, modifiers });
        true
    }

    pub fn note_rest(&mut self, control: Control) {
        if let Self::Waiting(rests) = self {
            rests.retain(|(id, _)| *id != control.id());
        }
    }

    pub fn take(&mut self) -> Option<Pressed> {
        let Self::Done(captured) = *self else { return None };
        *self = Self::Off;
        Some(captured)
    }
}
