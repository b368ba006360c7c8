//! Plays the game's sounds through kira, on a thread of its own. With no sound device it stays silent.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use gambade_game::Sounds;
use gambade_sound::{Effect, RATE, Tune};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame, Tween};

/// From one tune to the next.
const CROSSFADE: Duration = Duration::from_millis(400);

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
    // ALSA would otherwise say on standard error that there is no card.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    // Several loud effects at once would clip.
    let limiter =
        CompressorBuilder::new().threshold(-6.0).ratio(20.0).attack_duration(Duration::from_micros(200));
    let settings = AudioManagerSettings {
        main_track_builder: MainTrackBuilder::new().with_effect(limiter),
        ..Default::default()
    };
    let mut device = match AudioManager::<DefaultBackend>::new(settings) {
        Ok(device) => device,
        Err(error) => return tracing::debug!(%error, "there is no sound"),
    };
    let (mut effects, mut playing) =
        (HashMap::<Effect, StaticSoundData>::new(), None::<(Tune, StaticSoundHandle)>);
    for sounds in receiver {
        for &effect in &sounds.effects {
            let samples = effects.entry(effect).or_insert_with(|| load(effect.render()));
            _ = device.play(samples.volume(loudness(sounds.effects_volume)));
        }
        let (volume, fade) =
            (loudness(sounds.music_volume), Tween { duration: CROSSFADE, ..Tween::default() });
        let wanted = Some(sounds.tune).filter(|_| sounds.music_volume > 0);
        if let Some((_, mut old)) = playing.take_if(|(tune, _)| Some(*tune) != wanted) {
            old.stop(fade);
        }
        match (&mut playing, wanted) {
            (Some((_, handle)), _) => handle.set_volume(volume, Tween::default()),
            (None, Some(tune)) => {
                playing = device
                    .play(load(tune.render()).loop_region(..).volume(volume))
                    .ok()
                    .map(|handle| (tune, handle));
            }
            (None, None) => {}
        }
    }
}

fn load(frames: Vec<[f32; 2]>) -> StaticSoundData {
    let frames = frames.into_iter().map(|[left, right]| Frame::new(left, right)).collect();
    StaticSoundData { sample_rate: RATE, frames, settings: Default::default(), slice: None }
}

/// Half the percentage sounds half as loud, which is 10 decibels less.
fn loudness(percent: u32) -> Decibels {
    Decibels((10.0 * (percent as f32 / 100.0).log2()).max(Decibels::SILENCE.0))
}
