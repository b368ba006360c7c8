//! From an axis's raw position to a value, and from a value to a direction.

use std::hint::cold_path;

/// A direction engages at this value, and holds until it falls below `RELEASE`, so a shaky thumb does not chatter.
const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.35;
/// Few sticks reach 1, so this much is full strength.
const SATURATION: f32 = 0.95;

/// What to multiply a stick's axes by: nothing inside the round deadzone, and the rest of the travel rescaled.
pub(crate) fn gain(x: f32, y: f32, deadzone: f32) -> f32 {
    let distance = (x * x + y * y).sqrt();
    if distance <= deadzone {
        0.0
    } else if distance < 1.0 {
        (distance - deadzone) / (1.0 - deadzone) / distance
    } else {
        1.0 / distance
    }
}

pub(crate) fn is_engaged(was_engaged: bool, value: f32) -> bool {
    value >= if was_engaged { RELEASE } else { ENGAGE }
}

/// Whether a direction stays as it is, engaged or not.
#[inline(always)]
pub(crate) fn is_steady(engaged: bool, value: f32) -> bool {
    if value >= ENGAGE {
        engaged
    } else {
        cold_path();
        !engaged || value >= RELEASE
    }
}

pub(crate) fn strength(value: f32) -> f32 {
    (value / SATURATION).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deadzone_is_round_and_the_rest_is_rescaled() {
        assert!((0.575 * gain(0.575, 0.0, 0.15) - 0.5).abs() < 1e-6);
        assert_eq!(gain(0.1, 0.1, 0.15), 0.0);
        assert!(gain(0.12, 0.12, 0.15) > 0.0);
        assert!((gain(1.0, 1.0, 0.15) - 0.5_f32.sqrt()).abs() < 1e-6);
        assert_eq!(gain(0.0, 0.0, 0.0), 0.0);
    }
}
