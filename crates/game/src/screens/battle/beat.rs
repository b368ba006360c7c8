//! Judges a timed press by the time at which the input had it, which no slow frame can shift.
//!
//! Each gesture is counted in by even beats, so that it can be met by ear alone.

use std::time::Duration;

use gambade_core::STEPS_PER_SECOND;
use gambade_core::battle::Gesture;
use gambade_render::BeatLook;
use gambade_sound::Effect;

use crate::services::options::{Options, Setting};

const BEAT: Duration = Duration::from_millis(300);
/// How early or late a press may be, before any assist.
const SLACK_STEPS: u32 = 5;

pub struct Beat {
    start: Duration,
    length: Duration,
    slack: Duration,
    /// The number of the beat that must be met next, and of the last one.
    next: u32,
    last: u32,
    ends_in_release: bool,
    is_held: bool,
    sounded: u32,
    first_cue: u32,
    verdict: Option<bool>,
}

impl Beat {
    /// A slower game has slower beats, and wider windows widen these too.
    pub fn new(gesture: Gesture, start: Duration, options: &Options) -> Self {
        let slowed = |time: Duration| time * 100 / options.get(Setting::GameSpeed);
        let half_steps = 2 * SLACK_STEPS + options.get(Setting::WiderWindows);
        let slack = slowed(Duration::from_secs(1) * half_steps / (2 * STEPS_PER_SECOND));
        let (next, last) = match gesture {
            Gesture::Hold => (3, 3),
            Gesture::Rhythm => (2, 4),
            _ => (2, 2),
        };
        let (length, ends_in_release) = (slowed(BEAT), gesture == Gesture::Hold);
        Self {
            start,
            length,
            slack,
            next,
            last,
            ends_in_release,
            is_held: false,
            sounded: 0,
            first_cue: next,
            verdict: None,
        }
    }

    fn time_of(&self, beat: u32) -> Duration {
        self.start + self.length * beat
    }

    fn is_open(&self, time: Duration) -> bool {
        time.abs_diff(self.time_of(self.next)) <= self.slack
    }

    pub fn press(&mut self, time: Duration) {
        if self.ends_in_release {
            self.is_held = true;
        } else {
            self.meet(time);
        }
    }

    /// That of the press which gave the order counts for nothing.
    pub fn release(&mut self, time: Duration) {
        if std::mem::take(&mut self.is_held) {
            self.meet(time);
        }
    }

    /// A click is a whole press, or a whole hold. One that is off the beat ends the try, so mashing fails.
    pub fn meet(&mut self, time: Duration) {
        match self.verdict {
            None if time < self.start => {}
            None if !self.is_open(time) => self.verdict = Some(false),
            None if self.next == self.last => self.verdict = Some(true),
            None => self.next += 1,
            Some(_) => {}
        }
    }

    /// Whether it was in time, once that is known.
    pub fn verdict(&mut self, now: Duration) -> Option<bool> {
        self.verdict = self.verdict.or((now > self.time_of(self.next) + self.slack).then_some(false));
        self.verdict
    }

    /// The beat that has come since the last call.
    pub fn sound(&mut self, now: Duration) -> Option<Effect> {
        let is_due = self.verdict.is_none() && self.sounded <= self.last && now >= self.time_of(self.sounded);
        self.sounded += u32::from(is_due);
        is_due.then_some(if self.sounded > self.first_cue { Effect::Cue } else { Effect::Beat })
    }

    /// `None` once it is judged.
    pub fn look(&self, now: Duration) -> Option<BeatLook> {
        let away = |beat| self.time_of(beat).as_millis() as i64 - now.as_millis() as i64;
        let cues = (self.next..=self.last).map(away).collect();
        (self.verdict.is_none() && now >= self.start).then(|| BeatLook {
            cues,
            is_open: self.is_open(now),
            is_held: self.is_held,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each tap is pressed and released at these milliseconds.
    fn judged(gesture: Gesture, taps: impl IntoIterator<Item = (u64, u64)>) -> bool {
        let mut beat = Beat::new(gesture, Duration::ZERO, &Options::default());
        for (down, up) in taps {
            beat.press(Duration::from_millis(down));
            beat.release(Duration::from_millis(up));
        }
        beat.verdict(Duration::from_secs(9)).unwrap()
    }

    #[test]
    fn each_gesture_has_a_window_of_ten_steps() {
        let tap = |at| judged(Gesture::Tap, [(at, at + 1)]);
        assert_eq!([516, 517, 683, 684].map(tap), [false, true, true, false]);
        let hold = |until| judged(Gesture::Hold, [(200, until)]);
        assert_eq!([816, 817, 983, 984].map(hold), [false, true, true, false]);
        let rhythm = |times: &[u64]| judged(Gesture::Rhythm, times.iter().map(|&at| (at, at + 1)));
        assert!(rhythm(&[620, 880, 1230]) && !rhythm(&[620, 880]) && !rhythm(&[620, 760, 1200]));
    }

    #[test]
    fn a_press_before_the_count_begins_is_not_judged() {
        let mut beat = Beat::new(Gesture::Tap, Duration::from_secs(2), &Options::default());
        for time in [500, 2600] {
            beat.press(Duration::from_millis(time));
        }
        assert_eq!(beat.verdict(Duration::from_secs(9)), Some(true));
    }

    #[test]
    fn mashing_and_doing_nothing_both_fail() {
        for &(_, gesture) in Gesture::NAMED {
            assert!(!judged(gesture, []));
            for (first, gap) in (0..250).step_by(10).flat_map(|first| [60, 120, 250].map(|gap| (first, gap)))
            {
                assert!(!judged(gesture, (0..20).map(|tap| (first + tap * gap, first + tap * gap + 30))));
            }
        }
    }
}
