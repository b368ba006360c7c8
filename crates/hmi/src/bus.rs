//! Topics, patterns, and one bounded queue for each subscriber.

use std::collections::VecDeque;

use crate::{Notice, Topic};

/// Room for a full feed of stick moves, each of which can change two axes.
const CAPACITY: usize = 4 * crate::feed::CAPACITY;

/// Delivers each [`Notice`] to those who asked for its topic, in order.
///
/// ```
/// # use gambade_hmi::{InputConfig, InputEvent, InputModule, Notice};
/// let mut input = InputModule::new(InputConfig::default());
/// let mouse = input.bus().subscribe(&["input:mouse:*"])?;
/// input.feed().send(InputEvent::Text('é'));
/// input.feed().send(InputEvent::Wheel(1.0));
/// input.process();
/// assert_eq!(input.bus().pull(&mouse), Some(Notice::Wheel(1.0)));
/// assert_eq!(input.bus().pull(&mouse), None);
/// assert!(input.bus().subscribe(&["input:mice:*"]).is_err());
/// # Ok::<(), gambade_hmi::UnknownTopic>(())
/// ```
#[derive(Debug)]
pub struct Bus {
    /// This frame's notices, written once for all subscribers.
    frame: Vec<Notice>,
    queues: Vec<Queue>,
    dropped: u64,
}

impl Default for Bus {
    fn default() -> Self {
        Self { frame: Vec::with_capacity(CAPACITY), queues: Vec::new(), dropped: 0 }
    }
}

#[derive(Debug, Default)]
struct Queue {
    /// One bit a topic. None is set in a queue that is free for another subscriber.
    topics: u32,
    /// What the subscriber had not pulled when its frame ended.
    backlog: VecDeque<Notice>,
    /// How far it has read in this frame.
    read: usize,
}

fn is_among(topics: u32, notice: &Notice) -> bool {
    topics >> notice.topic() as u32 & 1 == 1
}

/// The right to pull from one queue of the [`Bus`] that gave it.
#[derive(Debug)]
pub struct Subscription(usize);

/// A pattern that matches no topic, and so is surely a mistake.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no topic matches {0:?}")]
pub struct UnknownTopic(pub String);

impl Bus {
    /// Opens a queue for every topic that one of the patterns matches.
    ///
    /// `*` matches one segment and a final `.*` all the rest: `input:gamepad:*`, `input:.*`.
    pub fn subscribe(&mut self, patterns: &[&str]) -> Result<Subscription, UnknownTopic> {
        let mut topics = 0;
        for pattern in if patterns.is_empty() { &[""] } else { patterns } {
            let matching = Topic::NAMES.iter().enumerate().filter(|(_, topic)| matches(pattern, topic));
            match matching.map(|(bit, _)| 1 << bit).sum::<u32>() {
                0 => return Err(UnknownTopic((*pattern).to_owned())),
                bits => topics |= bits,
            }
        }
        let index = self.queues.iter().position(|queue| queue.topics == 0).unwrap_or_else(|| {
            self.queues.push(Queue::default());
            self.queues.len() - 1
        });
        self.queues[index] =
            Queue { topics, backlog: VecDeque::with_capacity(CAPACITY), read: self.frame.len() };
        Ok(Subscription(index))
    }

    /// Closes the queue.
    pub fn unsubscribe(&mut self, subscription: Subscription) {
        if let Some(queue) = self.queues.get_mut(subscription.0) {
            *queue = Queue::default();
        }
    }

    /// Passes the notice to each subscriber that wants it.
    #[inline]
    pub fn publish(&mut self, notice: Notice) {
        if self.frame.len() == CAPACITY {
            self.end_frame();
        }
        self.frame.push(notice);
    }

    /// The subscriber's oldest notice.
    #[inline]
    pub fn pull(&mut self, subscription: &Subscription) -> Option<Notice> {
        let queue = self.queues.get_mut(subscription.0)?;
        if let Some(notice) = queue.backlog.pop_front() {
            return Some(notice);
        }
        while let Some(notice) = self.frame.get(queue.read) {
            queue.read += 1;
            if is_among(queue.topics, notice) {
                return Some(*notice);
            }
        }
        None
    }

    /// Hands over all the subscriber's notices, oldest first.
    pub fn pull_all(&mut self, subscription: &Subscription, mut take: impl FnMut(&Notice)) {
        while let Some(notice) = self.pull(subscription) {
            take(&notice);
        }
    }

    /// Moves what was not pulled into the backlogs. A full one loses its oldest, which is counted.
    pub(crate) fn end_frame(&mut self) {
        for Queue { topics, backlog, read } in &mut self.queues {
            for &notice in
                self.frame[std::mem::take(read)..].iter().filter(|notice| is_among(*topics, notice))
            {
                if backlog.len() == CAPACITY {
                    backlog.pop_front();
                    self.dropped += 1;
                }
                backlog.push_back(notice);
            }
        }
        self.frame.clear();
    }

    pub(crate) fn dropped(&self) -> u64 {
        self.dropped
    }
}

fn matches(pattern: &str, topic: &str) -> bool {
    match (pattern.split_once(':'), topic.split_once(':')) {
        (None, _) if pattern == ".*" => true,
        (None, None) => pattern == "*" || pattern == topic,
        (Some((first, rest)), Some((head, tail))) => (first == "*" || first == head) && matches(rest, tail),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_is_one_segment_and_a_final_dot_star_is_the_rest() {
        let count = |pattern| Topic::NAMES.iter().filter(|topic| matches(pattern, topic)).count();
        let patterns = ["input:gamepad:*", "input:.*", "input:*:button", "ui:*", ".*", "ui:click"];
        assert_eq!(patterns.map(count), [3, 9, 2, 3, 12, 1]);
        for nothing in ["input:*", "input", "", "input:.*:key", "input:mouse:move:.*", "input:mouse:m*"] {
            assert_eq!(Bus::default().subscribe(&[nothing]).unwrap_err(), UnknownTopic(nothing.into()));
        }
    }

    #[test]
    fn a_closed_queue_is_reused_empty() {
        let mut bus = Bus::default();
        let first = bus.subscribe(&[".*"]).unwrap();
        bus.publish(Notice::Focus(true));
        bus.unsubscribe(first);
        let second = bus.subscribe(&[".*"]).unwrap();
        assert_eq!((bus.queues.len(), bus.pull(&second)), (1, None));
    }
}
