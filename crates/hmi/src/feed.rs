//! The way in for events, from any thread.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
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
    queue: Mutex<Queue>,
    waker: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

#[derive(Default)]
struct Queue {
    events: Vec<InputEvent>,
    /// The last event of each subject that did not fit, with its rank among those that did not.
    overflow: BTreeMap<(u8, u16, bool), (u64, InputEvent)>,
    overflowed: u64,
}

impl Queue {
    #[cold]
    fn overflow(&mut self, event: InputEvent) {
        self.overflowed += 1;
        self.overflow.insert(event.subject(), (self.overflowed, event));
    }

    fn overflow_in_order(&self) -> impl Iterator<Item = InputEvent> {
        let ranked: BTreeMap<u64, InputEvent> = self.overflow.values().copied().collect();
        ranked.into_values()
    }
}

impl Feed {
    pub(crate) fn new() -> Self {
        let queue = Queue { events: Vec::with_capacity(CAPACITY), ..Queue::default() };
        Self(Arc::new(Shared { queue: Mutex::new(queue), waker: OnceLock::new() }))
    }

    #[inline]
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock()
    }

    /// Adds an event after all those sent before.
    #[inline(always)]
    pub fn send(&self, event: InputEvent) {
        let mut queue = self.queue();
        let waiting = queue.events.len();
        if waiting != queue.events.capacity() {
            queue.events.push(event);
        } else {
            queue.overflow(event);
        }
        drop(queue);
        if waiting == 0 {
            self.wake();
        }
    }

    /// Adds events that came together, with none of another thread's between them. It is quicker than sending each.
    pub fn send_all(&self, events: &[InputEvent]) {
        let mut queue = self.queue();
        let waiting = queue.events.len();
        let (fitting, rest) = events.split_at(events.len().min(queue.events.capacity() - waiting));
        queue.events.extend_from_slice(fitting);
        rest.iter().for_each(|&event| queue.overflow(event));
        drop(queue);
        if waiting == 0 && !events.is_empty() {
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
    pub(crate) fn take(&self, empty: &mut Vec<InputEvent>) -> u64 {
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
        queue.events.iter().copied().chain(queue.overflow_in_order()).collect()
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
