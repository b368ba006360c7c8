//! Short notices over any screen. They never take focus, and leave by themselves.

use std::time::Duration;

use gambade_files::{Message, message};

/// Of each kind.
const MOST: usize = 3;

/// The first warnings and the latest news, each with the time at which it leaves.
#[derive(Debug, Default)]
pub struct Toasts {
    warnings: Vec<(Message, Duration)>,
    news: Vec<(Message, Duration)>,
    /// Warnings for which there was no room.
    unshown: usize,
}

impl Toasts {
    pub fn add(&mut self, message: Message, is_warning: bool, now: Duration) {
        let (list, seconds) = if is_warning { (&mut self.warnings, 10) } else { (&mut self.news, 4) };
        list.retain(|(other, _)| *other != message);
        match (list.len() == MOST, is_warning) {
            (true, true) => return self.unshown += 1,
            (true, false) => drop(list.remove(0)),
            _ => {}
        }
        list.push((message, now + Duration::from_secs(seconds)));
    }

    pub fn expire(&mut self, now: Duration) {
        [&mut self.warnings, &mut self.news]
            .into_iter()
            .for_each(|list| list.retain(|(_, until)| *until > now));
        self.unshown *= usize::from(!self.warnings.is_empty());
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.warnings.iter().chain(&self.news).map(|(_, until)| *until).min()
    }

    /// Each with whether it is a warning.
    pub fn shown(&self) -> impl Iterator<Item = (Message, bool)> {
        let more = (self.unshown > 0).then(|| message!("toasts-more", count = self.unshown));
        let warnings = self.warnings.iter().map(|(message, _)| message.clone()).chain(more);
        warnings
            .map(|message| (message, true))
            .chain(self.news.iter().map(|(message, _)| (message.clone(), false)))
    }
}
