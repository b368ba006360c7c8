//! Gives each frame its slot. Some displays, Xvfb's for one, never make a frame wait.

use std::time::Duration;

/// How the delay follows the frames. At 50 to 1, it settles where one frame in 51 is not ready by then.
const RISE: Duration = Duration::from_micros(250);
const FALL: Duration = Duration::from_micros(5);

#[derive(Debug, Default)]
pub struct Pacer {
    slot: Duration,
    period: Duration,
    /// The slot of the frame that is being drawn.
    drawing: Option<Duration>,
    /// How long after its slot a frame is shown.
    delay: Duration,
}

impl Pacer {
    /// When to start the frame after the one that started at `now`.
    ///
    /// Slots keep their rhythm through a little lateness, and start afresh after a stall rather than catch up.
    pub fn next_slot(&mut self, now: Duration, frames_a_second: f64) -> Duration {
        self.period = Duration::from_secs_f64(1.0 / frames_a_second.clamp(20.0, 1000.0));
        let is_in_rhythm = now <= self.slot + self.period;
        self.drawing = is_in_rhythm.then_some(self.slot);
        self.slot = if is_in_rhythm { self.slot } else { now } + self.period;
        self.slot
    }

    /// When to show the frame that is `ready` at this time.
    ///
    /// Waking and drawing take uneven times, so frames are held until nearly all would be ready. A steady machine
    /// hardly waits, and none for over half a period.
    pub fn showing_time(&mut self, ready: Duration) -> Duration {
        let Some(slot) = self.drawing.take().filter(|slot| *slot <= ready) else { return ready };
        let time = slot + self.delay;
        self.delay = if ready > time { self.delay + RISE } else { self.delay.saturating_sub(FALL) };
        self.delay = self.delay.min(self.period / 2);
        time.max(ready)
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

    /// In whole milliseconds after its slot, when each of the last four frames is shown.
    fn shown(drawing_times: [u64; 4]) -> Vec<u128> {
        let (mut pacer, mut slot) = (Pacer::default(), Duration::ZERO);
        let mut frame = |time| {
            let start = slot;
            slot = pacer.next_slot(start, 50.0);
            (pacer.showing_time(start + Duration::from_millis(time)) - start + RISE).as_millis()
        };
        let all: Vec<u128> = drawing_times.into_iter().cycle().take(400).map(&mut frame).collect();
        all[396..].to_vec()
    }

    #[test]
    fn uneven_frames_are_shown_evenly_and_even_ones_are_not_held() {
        assert_eq!(shown([2, 6, 3, 4]), [6, 6, 6, 6]);
        assert_eq!(shown([2, 2, 2, 2]), [2, 2, 2, 2]);
        assert_eq!(shown([2, 15, 3, 4]), [10, 15, 10, 10]);
    }

    #[test]
    fn a_frame_out_of_rhythm_is_shown_at_once() {
        let (mut pacer, ready) = (Pacer::default(), Duration::from_secs(5));
        pacer.next_slot(ready, 50.0);
        assert_eq!([ready; 2].map(|ready| pacer.showing_time(ready)), [ready; 2]);
    }
}
