//! Says when to start each frame: at the display's swaps if it holds frames for them, and else by the clock.

use std::time::Duration;

/// The first frames of a run are started back to back, which fills the display's queue and shows whether it holds them.
const TRIAL_FRAMES: u8 = 3;

#[derive(Debug, Default)]
pub struct Pacer {
    /// When the next frame is due.
    due: Duration,
    period: Duration,
    awaits_swap: bool,
    trial_frames: u8,
}

impl Pacer {
    /// When to start the frame after the one that started at `now`, unless [`Self::swapped`] says otherwise first.
    ///
    /// The rhythm is kept through a little lateness, and starts afresh after a stall rather than catch up.
    pub fn next_frame(&mut self, now: Duration, frames_a_second: f64, awaits_swap: bool) -> Duration {
        self.period = Duration::from_secs_f64(1.0 / frames_a_second.clamp(20.0, 1000.0));
        if now > self.due + self.period {
            self.due = now;
            self.trial_frames = TRIAL_FRAMES;
        }
        self.due += self.period;
        self.awaits_swap = awaits_swap;
        // A hidden window has no swaps.
        self.due + if awaits_swap { self.period / 2 } else { Duration::ZERO }
    }

    /// The frame is on the display. Gives a new time for the next one, if that was waiting for this.
    pub fn swapped(&mut self, now: Duration) -> Option<Duration> {
        if !std::mem::take(&mut self.awaits_swap) {
            return None;
        }
        let was_held = now + self.period / 4 >= self.due;
        if was_held || self.trial_frames > 0 {
            self.due = now;
        }
        self.trial_frames = self.trial_frames.saturating_sub(1);
        Some(self.due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lateness_does_not_add_up_and_a_stall_is_not_made_up_for() {
        let mut pacer = Pacer::default();
        let starts = [1000, 1023, 1041, 1500].map(Duration::from_millis);
        assert_eq!(
            starts.map(|now| pacer.next_frame(now, 50.0, false).as_millis()),
            [1020, 1040, 1060, 1520]
        );
    }

    /// The times between the last 3,000 swaps, in microseconds. `swap` gives the time of one from when it is ready.
    fn intervals(stated_rate: f64, swap: impl Fn(u64) -> u64) -> Vec<u64> {
        let (mut pacer, mut start, mut swaps) = (Pacer::default(), 1_000_000, Vec::new());
        for drawing_time in [1000, 3000, 2000].into_iter().cycle().take(3011) {
            pacer.next_frame(Duration::from_micros(start), stated_rate, true);
            let swapped = swap(start + drawing_time);
            start = pacer.swapped(Duration::from_micros(swapped)).unwrap().as_micros() as u64 + 200;
            swaps.push(swapped);
        }
        swaps[10..].windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    #[test]
    fn every_swap_of_a_display_gets_a_frame_though_its_stated_rate_is_a_little_off() {
        for (stated_rate, period) in
            [(60.0, 16_683), (60.0, 16_600), (75.0, 13_333), (144.0, 6_900), (144.0, 7_000)]
        {
            let intervals = intervals(stated_rate, |ready| ready.next_multiple_of(period));
            assert!(intervals.iter().all(|interval| *interval == period), "{stated_rate}");
        }
    }

    #[test]
    fn a_display_that_never_holds_a_frame_gets_its_stated_rate() {
        let seconds = intervals(75.0, |ready| ready).iter().sum::<u64>() as f64 / 1e6;
        assert_eq!(seconds.round(), 40.0);
    }
}
