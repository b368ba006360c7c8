//! Starts and stops the back ends, as `input.json` and the command line say.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use gambade_files::{LEVEL_LIMIT, Message, Problem, message, read_text};
use gambade_hmi::backend::{GamepadPoller, QtBackend, Rumble, Script};
use gambade_hmi::mapping::Mappings;
use gambade_hmi::{Backend, Feed, InputEvent, InputModule, Layout, Pad};

use crate::Launch;

/// A thread that has sent this many unread events or warnings waits, so that a chatty one takes no memory.
const BACKLOG: usize = 256;

/// A script's event, and its time on the feed's clock.
type Scripted = (InputEvent, Duration);

pub struct Devices {
    qt: QtBackend,
    poller: Option<GamepadPoller>,
    /// Whether the window and the real pads are listened to.
    live: bool,
    real_pads: bool,
    /// Until it is played.
    script: Option<PathBuf>,
    reads_stdin: bool,
    feed: Feed,
    scripted: (SyncSender<Scripted>, Receiver<Scripted>),
    warnings: (SyncSender<Message>, Receiver<Message>),
    started: Instant,
}

impl Devices {
    pub fn new(launch: &Launch, feed: &Feed) -> Self {
        Self {
            qt: QtBackend::new(feed.clone()),
            poller: None,
            live: true,
            real_pads: launch.real_pads,
            script: launch.script.clone(),
            reads_stdin: false,
            feed: feed.clone(),
            scripted: sync_channel(BACKLOG),
            warnings: sync_channel(BACKLOG),
            started: launch.started,
        }
    }

    pub fn qt(&mut self) -> Option<&mut QtBackend> {
        self.live.then_some(&mut self.qt)
    }

    /// `None` while the real pads are not listened to.
    pub fn poller(&self) -> Option<&GamepadPoller> {
        self.poller.as_ref()
    }

    pub fn layout(&self) -> &Layout {
        self.qt.layout()
    }

    pub fn next_scripted(&mut self) -> Option<Scripted> {
        self.scripted.1.try_recv().ok()
    }

    /// Those of the back ends, since the last call.
    pub fn warnings(&self) -> Vec<Message> {
        self.warnings.1.try_iter().take(BACKLOG).collect()
    }

    fn warner(&self) -> impl Fn(Message) + Send + 'static {
        let (warnings, feed) = (self.warnings.0.clone(), self.feed.clone());
        move |message| {
            _ = warnings.send(message);
            feed.wake();
        }
    }

    /// Scripts wait until the game is `ready`, so that their first events find a screen.
    pub fn follow(&mut self, input: &InputModule, mappings: &Mappings, ready: bool) {
        let live = input.config().backend == Backend::Qt;
        if std::mem::replace(&mut self.live, live) != live && ready {
            // The releases of what the old back end holds will not be heard.
            self.feed.send_all(&[false, true].map(InputEvent::Focus));
        }
        if !(live && self.real_pads) {
            self.poller = None;
        } else if let Some(poller) = &self.poller {
            poller.set_mappings(mappings);
        } else if input.config().gamepad {
            let warn = self.warner();
            let warn = move |reason: String| warn(message!("input-no-pad-service", reason = reason));
            self.poller = Some(GamepadPoller::start_with(self.feed.clone(), mappings.clone(), warn));
        }
        if ready {
            if let Some(path) = self.script.take() {
                self.play(path);
            }
            if !live {
                self.play(PathBuf::from("-"));
            }
        }
    }

    /// `-` is standard input.
    fn play(&mut self, path: PathBuf) {
        let from_stdin = path == Path::new("-");
        if from_stdin && std::mem::replace(&mut self.reads_stdin, true) {
            return;
        }
        let script = Script::through(self.scripted.0.clone(), self.feed.clone(), self.started);
        let warn = self.warner();
        thread::spawn(move || {
            let report = |problem: Problem| warn(problem.message());
            if from_stdin {
                return script.play(&path, io::stdin().lock(), report);
            }
            match read_text(&path, LEVEL_LIMIT) {
                Ok(text) => script.play(&path, Cursor::new(text), report),
                Err(problem) => report(problem),
            }
        });
    }

    pub fn rumble(&self, pad: &Pad, rumble: Rumble, percent: u32) {
        if let Some(poller) = &self.poller {
            poller.rumble(pad, rumble, percent as f32 / 100.0);
        }
    }
}
