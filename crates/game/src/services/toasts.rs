//! Short notices over any screen. They never take focus, and leave by themselves.

use std::time::Duration;

use gambade_files::{Message, message};

use super::Translations;
use crate::view::Toast;

/// Of each kind.
const MOST: usize = 3;
const WARNING_TIME: Duration = Duration::from_secs(10);
const KEPT_TIME: Duration = Duration::from_secs(600);
const NEWS_TIME: Duration = Duration::from_secs(4);

/// The first warnings and the latest news, each with the time at which it leaves.
#[derive(Debug, Default)]
pub struct Toasts {
    warnings: Vec<(Message, Duration)>,
    news: Vec<(Message, Duration)>,
    /// Warnings for which there was no room.
    unshown: usize,
}

impl Toasts {
    pub fn add_warning(&mut self, message: Message, now: Duration) {
        self.warnings.retain(|(other, _)| *other != message);
        if self.warnings.len() < MOST {
            self.warnings.push((message, now + WARNING_TIME));
        } else {
            self.unshown += 1;
        }
    }

    pub fn add_news(&mut self, message: Message, now: Duration) {
        self.news.retain(|(other, _)| *other != message);
        if self.news.len() == MOST {
            self.news.remove(0);
        }
        self.news.push((message, now + NEWS_TIME));
    }

    /// Has those that show stay, for a maker who is looking at another window.
    pub fn keep_warnings(&mut self, now: Duration) {
        self.warnings.iter_mut().for_each(|(_, until)| *until = now + KEPT_TIME);
    }

    pub fn drop_kept_warnings(&mut self, now: Duration) {
        self.warnings.retain(|(_, until)| *until <= now + WARNING_TIME);
    }

    pub fn clear_warnings(&mut self) {
        self.warnings.clear();
        self.unshown = 0;
    }

    pub fn clear_news(&mut self) {
        self.news.clear();
    }

    pub fn expire(&mut self, now: Duration) {
        self.warnings.retain(|(_, until)| *until > now);
        self.news.retain(|(_, until)| *until > now);
        if self.warnings.is_empty() {
            self.unshown = 0;
        }
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.warnings.iter().chain(&self.news).map(|(_, until)| *until).min()
    }

    pub fn shown(&self, translations: &Translations) -> Vec<Toast> {
        let toast = |message, is_warning| Toast { text: translations.text(message), is_warning };
        let more = (self.unshown > 0).then(|| message!("toasts-more", count = self.unshown));
        let warnings = self.warnings.iter().map(|(message, _)| message).chain(&more);
        let news = self.news.iter().map(|(message, _)| toast(message, false));
        warnings.map(|message| toast(message, true)).chain(news).collect()
    }
}
