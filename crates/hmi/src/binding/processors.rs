//! What is done to a binding's value.

use crate::Deadzone;
use crate::stick::length;

/// What is done to a binding's value, in this order. The mouse's motion and wheel get only the last two.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Processors {
    /// It is measured on the stick's raw position, and cannot be narrower than the pad's own: that is
    /// [`InputConfig::deadzone`](crate::InputConfig::deadzone), which is 0.15 unless the game sets it.
    pub deadzone: Option<Deadzone>,
    /// The distance from the centre is raised to this power. Above 1, small moves are finer.
    pub curve: f32,
    /// For X and Y.
    pub invert: [bool; 2],
    /// A factor.
    pub sensitivity: f32,
}

impl Default for Processors {
    fn default() -> Self {
        Self { deadzone: None, curve: 1.0, invert: [false; 2], sensitivity: 1.0 }
    }
}

impl Processors {
    pub(crate) fn apply(&self, value: [f32; 2]) -> [f32; 2] {
        let value = self.deadzone.map_or(value, |deadzone| deadzone.apply(value));
        let distance = length(value);
        if distance == 0.0 {
            return value;
        }
        let curved = if self.curve == 1.0 { distance.min(1.0) } else { distance.min(1.0).powf(self.curve) };
        self.scale(value.map(|axis| axis * (curved / distance)))
    }

    pub(crate) fn scale(&self, value: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| value[axis] * if self.invert[axis] { -self.sensitivity } else { self.sensitivity })
    }
}
