//! News from other threads that is no input event.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use gambade_files::Message;
use gambade_hmi::Feed;

pub enum Letter {
    Warning(Message),
    /// Something changed in the user folder.
    FilesChanged,
}

/// Sends a letter and wakes the game. It waits while the box is full, so a chatty thread takes no memory.
#[derive(Clone)]
pub struct Post {
    sender: SyncSender<Letter>,
    feed: Feed,
}

impl Post {
    pub fn send(&self, letter: Letter) {
        if self.sender.send(letter).is_ok() {
            self.feed.wake();
        }
    }
}

pub fn mailbox(feed: &Feed) -> (Post, Receiver<Letter>) {
    let (sender, receiver) = sync_channel(64);
    (Post { sender, feed: feed.clone() }, receiver)
}
