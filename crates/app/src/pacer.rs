//! Gives each frame its slot. Some displays, Xvfb's for one, never make a frame wait.

use std::time::Duration;

#[derive(Debug, Default)]
pub struct Pacer {
    slot: Duration,
}

impl Pacer {
    /// When to start the frame after the one that started at `now`.
    ///
    /// Slots keep their rhythm through a little lateness, and start afresh after a stall rather than catch up.
    pub fn next_slot(&mut self, now: Duration, frames_a_second: f64) -> Duration {
        let period = Duration::from_secs_f64(1.0 / frames_a_second.clamp(20.0, 1000.0));
        self.slot = if now > self.slot + period { now } else { self.slot } + period;
        self.slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lateness_does_not_add_up_and_a_stall_is_not_made_up_for() {
        let mut pacer = Pacer::default();
        let slots =
            [1000, 1023, 1041, 1500].map(|now| pacer.next_slot(Duration::from_millis(now), 50.0).as_millis());
        assert_eq!(slots, [1020, 1040, 1060, 1520]);
    }
}
