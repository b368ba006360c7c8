//! Turns the uneven time between frames into whole steps.

use std::time::Duration;

/// How often the rules advance.
pub const STEPS_PER_SECOND: u32 = 60;
/// After a stall the game slows down rather than leap ahead.
const MOST_STEPS_A_FRAME: u128 = 5;
/// One step, in nanoseconds × steps a second × percent, so that no division leaves a remainder.
const STEP: u128 = 1_000_000_000 * 100;

/// The time that has passed and is not yet a whole step.
#[derive(Debug, Clone)]
pub struct FixedTimestep {
    owed: u128,
}

impl Default for FixedTimestep {
    /// Starts half a step in, so that the jitter of a 60 Hz display does not flip between 0 and 2 steps.
    fn default() -> Self {
        Self { owed: STEP / 2 }
    }
}

impl FixedTimestep {
    /// How many steps to run for a frame that comes `elapsed` after the last, at `speed_percent` of real time.
    pub fn advance(&mut self, elapsed: Duration, speed_percent: u32) -> u32 {
        self.owed += elapsed.as_nanos() * u128::from(STEPS_PER_SECOND) * u128::from(speed_percent);
        let steps = self.owed / STEP;
        self.owed %= STEP;
        steps.min(MOST_STEPS_A_FRAME) as u32
    }

    /// How far time is between the last step and the next, from 0 to 255, for drawing.
    pub fn blend(&self) -> u8 {
        (self.owed * 256 / STEP) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps_in_ten_seconds(frame_rate: u32, speed: u32) -> u32 {
        let mut clock = FixedTimestep::default();
        (0..frame_rate * 10).map(|_| clock.advance(Duration::from_secs(1) / frame_rate, speed)).sum()
    }

    #[test]
    fn steps_follow_the_speed_and_not_the_frame_rate() {
        for frame_rate in [20, 60, 144, 240] {
            assert_eq!(steps_in_ten_seconds(frame_rate, 100), 600);
            assert_eq!(steps_in_ten_seconds(frame_rate, 50), 300);
        }
    }

    #[test]
    fn a_stall_runs_five_steps_and_owes_nothing() {
        let mut clock = FixedTimestep::default();
        assert_eq!(clock.advance(Duration::from_secs(3), 100), 5);
        assert_eq!(clock.advance(Duration::ZERO, 100), 0);
    }
}
