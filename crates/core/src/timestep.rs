//! Turns the uneven time between frames into whole steps.

use std::time::Duration;

/// How often the rules advance.
pub const STEPS_PER_SECOND: u32 = 60;
/// After a stall the game slows down rather than leap ahead.
const MOST_STEPS_A_FRAME: u128 = 5;
/// One step, in nanoseconds × steps a second × percent, so that no division leaves a remainder.
const STEP: u128 = 1_000_000_000 * 100;
/// How near to a step's edge a frame must end to be moved off it, and by how much: under 1% of the time.
const EDGE: u128 = STEP / 4;
const NUDGE: u128 = STEP / 128;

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
    ///
    /// Frames that last about one step are eased away from the steps' edges, where a stall may have left them.
    pub fn advance(&mut self, elapsed: Duration, speed_percent: u32) -> u32 {
        let passed = elapsed.as_nanos() * u128::from(STEPS_PER_SECOND) * u128::from(speed_percent);
        self.owed += passed;
        let steps = self.owed / STEP;
        self.owed %= STEP;
        if passed.abs_diff(STEP) < STEP / 8 {
            if self.owed < EDGE {
                self.owed += NUDGE;
            } else if self.owed > STEP - EDGE {
                self.owed -= NUDGE;
            }
        }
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
    fn uneven_frames_at_60_hertz_soon_take_one_step_each_after_any_stall() {
        for stall in (20_000..37_000).step_by(100) {
            let mut clock = FixedTimestep::default();
            clock.advance(Duration::from_micros(stall), 100);
            let frames = [17_600, 15_800, 16_600].into_iter().cycle().take(300);
            let steps: Vec<u32> =
                frames.map(|time| clock.advance(Duration::from_micros(time), 100)).collect();
            assert!(steps[120..].iter().all(|steps| *steps == 1), "{stall}");
        }
    }

    #[test]
    fn a_stall_runs_five_steps_and_owes_nothing() {
        let mut clock = FixedTimestep::default();
        assert_eq!(clock.advance(Duration::from_secs(3), 100), 5);
        assert_eq!(clock.advance(Duration::ZERO, 100), 0);
    }
}
