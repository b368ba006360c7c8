//! Short notices over any screen. They never take focus, and leave by themselves.

use std::collections::VecDeque;
use std::time::Duration;

use gambade_files::Message;

const MOST: usize = 3;

#[derive(Debug)]
pub struct Toast {
    pub message: Message,
    pub is_warning: bool,
    until: Duration,
}

#[derive(Debug, Default)]
pub struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn add(&mut self, message: Message, is_warning: bool, now: Duration) {
        self.0.retain(|toast| toast.message != message);
        if self.0.len() == MOST {
            self.0.pop_front();
        }
        self.0.push_back(Toast {
            message,
            is_warning,
            until: now + Duration::from_secs(if is_warning { 12 } else { 3 }),
        });
    }

    pub fn expire(&mut self, now: Duration) {
        self.0.retain(|toast| toast.until > now);
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.0.iter().map(|toast| toast.until).min()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Toast> {
        self.0.iter()
    }
}
