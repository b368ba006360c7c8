//! The way in for events, from any thread.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, mem, thread};

use parking_lot::{Mutex, MutexGuard};

use crate::InputEvent;

/// How many events wait whole between two calls to `process`.
pub(crate) const CAPACITY: usize = 4096;

/// A handle that sends events to an [`InputModule`](crate::InputModule). Clone it for each thread.
///
/// Past 4,096 waiting events, only the last press and the last release of each control are kept, so a flood
/// takes bounded memory and leaves nothing stuck.
///
/// ```
/// # use gambade_hmi::{InputConfig, InputEvent, InputModule, Key};
/// let mut input = InputModule::new(InputConfig::default());
/// let feed = input.feed().clone();
/// std::thread::spawn(move || feed.send(InputEvent::key(Key::SPACE, true))).join().unwrap();
/// input.process();
/// assert!(input.state().key(Key::SPACE).down);
/// ```
#[derive(Clone)]
pub struct Feed(Arc<Shared>);

struct Shared {
    epoch: Instant,
    queue: Mutex<Queue>,
    waker: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

/// An event, with its time if its sender knew it.
pub(crate) type Timed = (InputEvent, Option<Duration>);

#[derive(Default)]
struct Queue {
    events: Vec<Timed>,
    /// The last event of each subject that did not fit, with its index among those that did not.
    overflow: BTreeMap<(u8, u16, bool), (u64, Timed)>,
    overflowed: u64,
}

impl Queue {
    #[inline]
    fn push(&mut self, timed: Timed) {
        if self.events.len() < CAPACITY {
            self.events.push(timed);
        } else {
            self.overflow(timed);
        }
    }

    #[cold]
    fn overflow(&mut self, timed: Timed) {
        self.overflowed += 1;
        self.overflow.insert(timed.0.subject(), (self.overflowed, timed));
    }

    fn overflow_in_order(&self) -> impl Iterator<Item = Timed> {
        let ranked: BTreeMap<u64, Timed> = self.overflow.values().copied().collect();
        ranked.into_values()
    }
}

impl Feed {
    pub(crate) fn new(epoch: Instant) -> Self {
        let queue = Queue { events: Vec::with_capacity(CAPACITY), ..Queue::default() };
        Self(Arc::new(Shared { epoch, queue: Mutex::new(queue), waker: OnceLock::new() }))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock()
    }

    /// The time on the clock that events and steps share, which starts with the module.
    pub fn now(&self) -> Duration {
        self.0.epoch.elapsed()
    }

    /// Adds an event after all those sent before. It takes the time of the step that finds it.
    pub fn send(&self, event: InputEvent) {
        self.add(|queue| queue.push((event, None)));
    }

    /// Adds an event that happened at `time`, on the clock of [`Self::now`].
    ///
    /// Events keep the order in which they were sent, so a time that is earlier than the last one counts as that.
    #[inline]
    pub fn send_at(&self, event: InputEvent, time: Duration) {
        self.add(|queue| queue.push((event, Some(time))));
    }

    /// Adds events that came together, with none of another thread's between them.
    pub fn send_all(&self, events: &[InputEvent]) {
        if !events.is_empty() {
            self.add(|queue| events.iter().for_each(|&event| queue.push((event, None))));
        }
    }

    #[inline]
    fn add(&self, push: impl FnOnce(&mut Queue)) {
        let mut queue = self.queue();
        let was_empty = queue.events.is_empty();
        push(&mut queue);
        drop(queue);
        if was_empty {
            self.wake();
        }
    }

    /// Has `waker` called, on the sender's thread, whenever an event finds the queue empty. The first one stays.
    pub fn set_waker(&self, waker: impl Fn() + Send + Sync + 'static) {
        self.0.waker.get_or_init(|| Box::new(waker));
    }

    /// Calls the waker, for news that is no input event.
    pub fn wake(&self) {
        if let Some(waker) = self.0.waker.get() {
            waker();
        }
    }

    /// Moves the waiting events into `empty`, and says how many were lost to a flood.
    pub(crate) fn take(&self, empty: &mut Vec<Timed>) -> u64 {
        let mut queue = self.queue();
        mem::swap(&mut queue.events, empty);
        if queue.overflowed == 0 {
            return 0;
        }
        // This grows the list, so its owner must shrink it before it comes back.
        empty.extend(queue.overflow_in_order());
        mem::take(&mut queue.overflowed) - mem::take(&mut queue.overflow).len() as u64
    }

    pub(crate) fn waiting(&self) -> Vec<InputEvent> {
        let queue = self.queue();
        queue.events.iter().copied().chain(queue.overflow_in_order()).map(|(event, _)| event).collect()
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        if thread::panicking() {
            self.send(InputEvent::FeederLost);
        }
    }
}

impl fmt::Debug for Feed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Feed").field("waiting", &self.queue().events.len()).finish()
    }
}
