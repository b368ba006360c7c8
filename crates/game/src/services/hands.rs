//! What the player's hands are on, for the pointer and the screen saver.

use std::time::Duration;

use gambade_hmi::Notice;

/// A desktop does not count a pad as activity. The screen is kept awake this long after one was touched.
const WAKEFULNESS: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub struct Hands {
    has_left_the_mouse: bool,
    awake_until: Option<Duration>,
}

impl Hands {
    /// A click brings no pointer back, as it may be a jump.
    pub fn note(&mut self, notice: &Notice, now: Duration) {
        match notice {
            Notice::MouseMove { .. } | Notice::Focus(false) => *self = Self::default(),
            Notice::Key(key) if key.pressed => *self = Self { has_left_the_mouse: true, awake_until: None },
            Notice::PadAxis { value: 0.0, .. } => {}
            Notice::PadButton { .. } | Notice::PadAxis { .. } => {
                *self = Self { has_left_the_mouse: true, awake_until: Some(now + WAKEFULNESS) };
            }
            _ => {}
        }
    }

    pub fn has_left_the_mouse(&self) -> bool {
        self.has_left_the_mouse
    }

    /// When the screen saver is to be let back. `None` if it is not held off.
    pub fn awake_until(&self, now: Duration) -> Option<Duration> {
        self.awake_until.filter(|until| now < *until)
    }
}
