//! What has been rendered or decoded, which outlasts a device.

use std::collections::HashMap;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gambade_sound::{Effect, Music, RATE};
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

/// A tune is large, so one that is not heard is kept only while the two are no longer than this.
const MOST_KEPT: Duration = Duration::from_secs(330);

#[derive(Default)]
pub struct Samples {
    effects: HashMap<Effect, StaticSoundData>,
    /// The last, and perhaps a longer one from before it: a level's, during a battle.
    tunes: Vec<(Music, StaticSoundData)>,
    /// On a thread of its own, so that effects go on meanwhile.
    rendering: Option<(Music, JoinHandle<StaticSoundData>)>,
}

impl Samples {
    pub fn effect(&mut self, effect: Effect) -> &StaticSoundData {
        self.effects.entry(effect).or_insert_with(|| load(effect.render(), RATE))
    }

    /// `None` until it is ready.
    pub fn tune(&mut self, tune: &Music) -> Option<&StaticSoundData> {
        let done =
            self.rendering.take_if(|(_, thread)| thread.is_finished()).filter(|(music, _)| music == tune);
        if let Some(data) = done.and_then(|(_, thread)| thread.join().ok()) {
            self.tunes.retain(|(_, kept)| {
                kept.duration() > data.duration() && kept.duration() + data.duration() <= MOST_KEPT
            });
            self.tunes.push((tune.clone(), data));
        }
        let Some(index) = self.tunes.iter().position(|(music, _)| music == tune) else {
            self.tunes.truncate(1);
            self.rendering.get_or_insert_with(|| (tune.clone(), render(tune.clone())));
            return None;
        };
        self.tunes.truncate(index + 1);
        Some(&self.tunes[index].1)
    }

    /// Whether to ask for the tune again soon.
    pub fn is_rendering(&self) -> bool {
        self.rendering.as_ref().is_some_and(|(_, thread)| !thread.is_finished())
    }

    /// If it is still kept when it is next wanted, it goes on from this second.
    pub fn leave(&mut self, tune: &Music, seconds: f64) {
        if let Some((_, data)) = self.tunes.iter_mut().find(|(music, _)| music == tune) {
            *data = data.start_position(seconds);
        }
    }
}

fn render(tune: Music) -> JoinHandle<StaticSoundData> {
    thread::spawn(move || {
        let samples = tune.render();
        load(samples.frames, samples.rate).loop_region(..)
    })
}

fn load(frames: Vec<[f32; 2]>, sample_rate: u32) -> StaticSoundData {
    let frames = frames.into_iter().map(|[left, right]| Frame::new(left, right)).collect();
    StaticSoundData { sample_rate, frames, settings: Default::default(), slice: None }
}
