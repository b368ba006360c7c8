//! Starts and stops the back ends, as `input.json` and the command line say.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use gambade_files::{LEVEL_LIMIT, Problem, message, read_text};
use gambade_hmi::backend::{GamepadPoller, QtBackend, Rumble, Script};
use gambade_hmi::{Backend, Feed, InputEvent, InputModule, LastUsed, Layout, PadId};

use crate::Launch;
use crate::mailbox::{Letter, Post};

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
    post: Post,
    started: Instant,
}

impl Devices {
    pub fn new(launch: &Launch, feed: &Feed, post: Post) -> Self {
        Self {
            qt: QtBackend::new(feed.clone()),
            poller: None,
            live: true,
            real_pads: launch.real_pads,
            script: launch.script.clone(),
            reads_stdin: false,
            feed: feed.clone(),
            post,
            started: launch.started,
        }
    }

    pub fn qt(&mut self) -> Option<&mut QtBackend> {
        self.live.then_some(&mut self.qt)
    }

    pub fn layout(&self) -> &Layout {
        self.qt.layout()
    }

    /// Scripts wait until the game is `ready`, so that their first events find a screen.
    pub fn follow(&mut self, input: &InputModule, ready: bool) {
        let live = input.config().backend == Backend::Qt;
        if std::mem::replace(&mut self.live, live) != live && ready {
            // The releases of what the old back end holds will not be heard.
            self.feed.send_all(&[false, true].map(InputEvent::Focus));
        }
        if !(live && self.real_pads) {
            self.poller = None;
        } else if self.poller.is_none() && input.config().gamepad {
            let post = self.post.clone();
            let warn = move |reason: String| {
                post.send(Letter::Warning(message!("input-no-pad-service", reason = reason)))
            };
            self.poller = Some(GamepadPoller::start(self.feed.clone(), warn));
        }
        if ready {
            self.script.take().into_iter().for_each(|path| self.play(path));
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
        let (script, post) = (Script::new(self.feed.clone(), self.started), self.post.clone());
        thread::spawn(move || {
            let report = |problem: Problem| post.send(Letter::Warning(problem.message()));
            if from_stdin {
                return script.play(&path, io::stdin().lock(), report);
            }
            match read_text(&path, LEVEL_LIMIT) {
                Ok(text) => script.play(&path, Cursor::new(text), report),
                Err(problem) => report(problem),
            }
        });
    }

    /// Shakes the pad that the player used last, if it was a pad.
    pub fn rumble(&self, input: &InputModule, rumble: Rumble, percent: u32) {
        if let LastUsed::Pad(id) = input.state().last_used() {
            self.rumble_pad(input, id, rumble, percent);
        }
    }

    pub fn rumble_pad(&self, input: &InputModule, id: PadId, rumble: Rumble, percent: u32) {
        if let (Some(poller), Some(pad)) = (&self.poller, input.pad(id)) {
            poller.rumble(pad, rumble, percent as f32 / 100.0);
        }
    }
}
