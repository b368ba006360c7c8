//! Mixes the effects and the tune for one device, through kira.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gambade_game::Sounds;
use gambade_sound::Music;
use kira::effect::compressor::CompressorBuilder;
use kira::info::Info;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};

use super::samples::Samples;

#[cfg(target_os = "linux")]
type Output = super::alsa_output::AlsaOutput;
#[cfg(not(target_os = "linux"))]
type Output = kira::DefaultBackend;

/// From one tune to the next.
const CROSSFADE: Duration = Duration::from_millis(400);

pub struct Mixer {
    manager: AudioManager<Output>,
    is_mono: Arc<AtomicBool>,
    playing: Option<(Music, StaticSoundHandle)>,
}

impl Mixer {
    pub fn open() -> Result<Self, Box<dyn Error>> {
        // Several loud effects at once would clip.
        let limiter =
            CompressorBuilder::new().threshold(-6.0).ratio(20.0).attack_duration(Duration::from_micros(200));
        let is_mono = Arc::<AtomicBool>::default();
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::new(Mono(is_mono.clone()))).with_effect(limiter);
        let manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        Ok(Self { manager, is_mono, playing: None })
    }

    /// Elsewhere than on Linux, kira moves to a new device by itself.
    pub fn is_lost(&mut self) -> bool {
        cfg_select! {
            target_os = "linux" => self.manager.backend_mut().is_lost(),
            _ => false,
        }
    }

    /// Whether its device ever took sound. A server with no speakers opens, and takes none.
    pub fn has_played(&self) -> bool {
        self.playing.as_ref().is_some_and(|(_, handle)| handle.position() > CROSSFADE.as_secs_f64())
    }

    pub fn play(&mut self, sounds: &Sounds, samples: &mut Samples) {
        self.is_mono.store(sounds.is_mono, Ordering::Relaxed);
        let volume = if sounds.is_muted { Decibels::SILENCE } else { Decibels::IDENTITY };
        self.manager.main_track().set_volume(volume, Tween::default());
        for &effect in &sounds.effects {
            _ = self.manager.play(samples.effect(effect).volume(loudness(sounds.effects_volume)));
        }
        let wanted = Some(&sounds.music).filter(|_| sounds.music_volume > 0);
        if let Some((tune, mut old)) = self.playing.take_if(|(tune, _)| Some(&*tune) != wanted) {
            samples.leave(&tune, old.position());
            old.stop(Tween { duration: CROSSFADE, ..Tween::default() });
        }
        let volume = loudness(sounds.music_volume);
        match (&mut self.playing, wanted) {
            (Some((_, handle)), _) => handle.set_volume(volume, Tween::default()),
            (None, Some(tune)) => {
                let handle = samples.tune(tune).and_then(|data| self.manager.play(data.volume(volume)).ok());
                self.playing = handle.map(|handle| (tune.clone(), handle));
            }
            (None, None) => {}
        }
    }
}

/// Gives both ears the same, while it is on.
struct Mono(Arc<AtomicBool>);

impl kira::effect::Effect for Mono {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info<'_>) {
        if self.0.load(Ordering::Relaxed) {
            for frame in frames {
                *frame = frame.as_mono();
            }
        }
    }
}

/// Half the percentage sounds half as loud, which is 10 decibels less.
fn loudness(percent: u32) -> Decibels {
    Decibels((10.0 * (percent as f32 / 100.0).log2()).max(Decibels::SILENCE.0))
}
