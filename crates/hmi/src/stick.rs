//! From an axis's raw position to a value, and from a value to a direction.

/// A direction engages at this value, and holds until it falls below `RELEASE`, so a shaky thumb does not chatter.
pub(crate) const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.35;
/// Few sticks reach 1, so this much is full strength.
const SATURATION: f32 = 0.95;

/// How a stick's two axes share a deadzone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeadzoneShape {
    /// By the distance from the centre, which keeps the angle: right for aiming.
    #[default]
    Round,
    /// For each axis alone, which snaps to straight lines.
    Axial,
}

impl DeadzoneShape {
    /// Each, with its name in a file.
    pub const NAMED: [(&str, Self); 2] = [("round", Self::Round), ("axial", Self::Axial)];
}

/// The part of a stick's travel that counts. What lies between its bounds is rescaled to 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Deadzone {
    /// Up to here, the stick is at rest.
    pub inner: f32,
    /// From here on, it is fully pushed.
    pub outer: f32,
    /// Round or axial.
    pub shape: DeadzoneShape,
}

impl Deadzone {
    /// A round one.
    pub fn round(inner: f32, outer: f32) -> Self {
        Self { inner, outer, shape: DeadzoneShape::Round }
    }

    /// One for each axis.
    pub fn axial(inner: f32, outer: f32) -> Self {
        Self { inner, outer, shape: DeadzoneShape::Axial }
    }

    pub(crate) fn apply(self, [x, y]: [f32; 2]) -> [f32; 2] {
        match self.shape {
            DeadzoneShape::Round => {
                let gain = self.gain(length([x, y]));
                [x * gain, y * gain]
            }
            DeadzoneShape::Axial => [x * self.gain(x.abs()), y * self.gain(y.abs())],
        }
    }

    fn gain(self, distance: f32) -> f32 {
        if distance <= self.inner.max(0.0) {
            0.0
        } else if distance < self.outer {
            (distance - self.inner) / (self.outer - self.inner) / distance
        } else {
            1.0 / distance
        }
    }
}

pub(crate) fn length([x, y]: [f32; 2]) -> f32 {
    (x * x + y * y).sqrt()
}

pub(crate) fn is_engaged(was_engaged: bool, value: f32) -> bool {
    value >= if was_engaged { RELEASE } else { ENGAGE }
}

pub(crate) fn strength(value: f32) -> f32 {
    (value / SATURATION).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(deadzone: Deadzone, raw: [f32; 2], expected: [f32; 2]) {
        let [x, y] = deadzone.apply(raw);
        assert!(length([x - expected[0], y - expected[1]]) < 1e-3, "{x}, {y}");
    }

    #[test]
    fn a_round_deadzone_keeps_the_angle_and_rescales_the_rest() {
        check(Deadzone::round(0.15, 1.0), [0.575, 0.0], [0.5, 0.0]);
        check(Deadzone::round(0.15, 1.0), [0.1, 0.1], [0.0, 0.0]);
        check(Deadzone::round(0.15, 1.0), [0.12, 0.12], [0.016, 0.016]);
        check(Deadzone::round(0.15, 1.0), [1.0, 1.0], [0.7075, 0.7075]);
        check(Deadzone::round(0.0, 1.0), [0.0, 0.0], [0.0, 0.0]);
    }

    #[test]
    fn an_axial_deadzone_snaps_to_straight_lines() {
        check(Deadzone::axial(0.2, 0.8), [-0.9, 0.19], [-1.0, 0.0]);
        check(Deadzone::axial(0.2, 0.8), [0.5, 0.8], [0.5, 1.0]);
    }
}
