//! Plays the game's sounds on a thread of its own, through whichever device there is. With none it stays silent.

#[cfg(target_os = "linux")]
mod alsa_output;
mod mixer;
mod samples;

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use gambade_game::Sounds;

use mixer::Mixer;
use samples::Samples;

/// How often a device is checked. The first new try after losing one comes as soon.
const CHECK: Duration = Duration::from_millis(500);
/// How often a tune that is being rendered is.
const SOON: Duration = Duration::from_millis(20);
/// Each try that fails doubles the wait for the next, up to this.
const LONGEST_WAIT: Duration = Duration::from_secs(4);

pub struct Speaker {
    sender: SyncSender<Sounds>,
    /// What was sent last, less its effects.
    sent: Option<Sounds>,
}

impl Speaker {
    pub fn start() -> Self {
        let (sender, receiver) = sync_channel(16);
        thread::spawn(move || listen(&receiver));
        Self { sender, sent: None }
    }

    /// Never waits: what a stalled device has no room for is dropped.
    pub fn play(&mut self, mut sounds: Sounds) {
        if self.sent.as_ref() != Some(&sounds) && self.sender.try_send(sounds.clone()).is_ok() {
            sounds.effects.clear();
            self.sent = Some(sounds);
        }
    }
}

fn listen(receiver: &Receiver<Sounds>) {
    let Ok(mut sounds) = receiver.recv() else { return };
    let (mut mixer, mut samples) = (None::<Mixer>, Samples::default());
    let (mut next_try, mut wait) = (Instant::now(), CHECK);
    loop {
        if mixer.take_if(Mixer::is_lost).is_some_and(|lost| lost.has_played()) {
            wait = CHECK;
        }
        if mixer.is_none() && next_try <= Instant::now() {
            mixer = Mixer::open().inspect_err(|error| tracing::debug!(%error, "there is no sound")).ok();
            next_try = Instant::now() + wait;
            wait = LONGEST_WAIT.min(wait * 2);
        }
        if let Some(mixer) = &mut mixer {
            mixer.play(&sounds, &mut samples);
        }
        match receiver.recv_timeout(if samples.is_rendering() { SOON } else { CHECK }) {
            Ok(next) => sounds = next,
            Err(RecvTimeoutError::Timeout) => sounds.effects.clear(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
