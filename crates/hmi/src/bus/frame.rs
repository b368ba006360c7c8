//! One frame's notices, written once for all subscribers.

use std::{fmt, slice};

use crate::{Notice, Topic};

/// Room for a full feed of stick moves, each of which can change two axes.
pub(super) const CAPACITY: usize = 4 * crate::feed::CAPACITY;

/// One bit for each topic that an [`Outbox`] takes, which are the first ones.
const CONTROL_TOPICS: u32 = (1 << Topic::PadConnected as u32) - 1;

pub(super) struct Frame {
    slots: Box<[Notice]>,
    written: usize,
    /// One bit for each topic that may be among them.
    topics: u32,
}

/// The free end of a frame, for notices about keys, buttons, the pointer and sticks.
pub(crate) struct Outbox<'a>(slice::IterMut<'a, Notice>);

impl Outbox<'_> {
    #[inline(always)]
    pub fn put(&mut self, notice: Notice) {
        debug_assert!(CONTROL_TOPICS >> notice.topic() as u32 & 1 == 1);
        *self.0.next().expect("the writer asked for enough room") = notice;
    }
}

impl Frame {
    #[inline]
    pub fn notices(&self) -> &[Notice] {
        &self.slots[..self.written]
    }

    #[inline]
    pub fn room(&self) -> usize {
        CAPACITY - self.written
    }

    #[inline]
    pub fn is_all_among(&self, topics: u32) -> bool {
        self.topics & !topics == 0
    }

    /// There must be room.
    pub fn push(&mut self, notice: Notice) {
        self.slots[self.written] = notice;
        self.written += 1;
        self.topics |= 1 << notice.topic() as u32;
    }

    #[inline(always)]
    pub fn write<T>(&mut self, writer: impl FnOnce(&mut Outbox<'_>) -> T) -> T {
        let mut outbox = Outbox(self.slots[self.written..].iter_mut());
        let result = writer(&mut outbox);
        self.written = CAPACITY - outbox.0.len();
        self.topics |= CONTROL_TOPICS;
        result
    }

    pub fn clear(&mut self) {
        (self.written, self.topics) = (0, 0);
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self { slots: vec![Notice::Wheel(0.0); CAPACITY].into(), written: 0, topics: 0 }
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notices().fmt(out)
    }
}
