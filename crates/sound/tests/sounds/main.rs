//! Renders every sound to a WAV file, reads it back and measures it.

mod checks;
mod music;
mod recording;
mod spoiled;

use std::path::Path;
use std::sync::LazyLock;

use gambade_sound::{Effect, Music};

use crate::checks::{alike, effect_faults, tune_faults};
use crate::recording::Recording;

static EFFECTS: LazyLock<[(&str, Recording); Effect::ALL.len()]> =
    LazyLock::new(|| Effect::ALL.map(|effect| (effect.name(), Recording::of(&effect.render()))));
static TUNES: LazyLock<Vec<(&str, Recording)>> = LazyLock::new(|| {
    let files = Path::new(env!("SOUND")).join("tunes").read_dir().unwrap().map(|file| file.unwrap().path());
    let name = |path: &Path| &*path.file_stem().unwrap().to_str().unwrap().to_owned().leak();
    files.map(|path| (name(&path), Recording::of(&score(name(&path)).render().frames))).collect()
});

fn score(name: &str) -> Music {
    let path = Path::new(env!("SOUND")).join(format!("tunes/{name}.score"));
    Music::from_score(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn every_effect_is_clean_from_silence_to_silence() {
    for (name, effect) in &*EFFECTS {
        assert_eq!(effect_faults(effect), [], "{name}");
    }
}

#[test]
fn every_tune_is_a_clean_stereo_loop() {
    for (name, tune) in &*TUNES {
        assert_eq!(tune_faults(tune), [], "{name}");
    }
}

#[test]
fn frequent_effects_are_short_and_quiet() {
    for effect in [Effect::Jump, Effect::WallJump, Effect::Land, Effect::Move, Effect::Coin] {
        let recording = Recording::of(&effect.render());
        assert!(recording.seconds() < 0.3, "{effect:?} lasts {} s", recording.seconds());
        assert!(recording.level() < -24.0, "{effect:?} is at {} dB", recording.level());
    }
}

#[test]
fn no_tune_is_much_louder_than_another() {
    for (name, tune) in &*TUNES {
        for (other_name, other) in &*TUNES {
            assert!(tune.level() - other.level() < 4.0, "{name} and {other_name}");
        }
    }
}

#[test]
fn any_effect_over_any_tune_stays_under_full_scale() {
    let peak = |sounds: &[(&str, Recording)]| sounds.iter().map(|sound| sound.1.peak()).fold(0.0, f32::max);
    assert!(peak(&*EFFECTS) + peak(&TUNES) < 1.0, "{} + {}", peak(&*EFFECTS), peak(&TUNES));
}

#[test]
fn all_sounds_are_distinct() {
    let sounds: Vec<_> = EFFECTS.iter().chain(&*TUNES).collect();
    for (index, (name, sound)) in sounds.iter().enumerate() {
        for (other_name, other) in &sounds[..index] {
            assert!(name != other_name && !alike(sound, other), "{name} and {other_name}");
        }
    }
}

#[test]
fn a_sound_is_the_same_every_time() {
    assert!(Effect::Crumble.render() == Effect::Crumble.render());
    #[allow(deprecated)]
    let released = gambade_sound::Tune::Boss.render();
    assert!(score("boss").render().frames == released);
}

#[test]
fn names_are_the_variants_in_kebab_case() {
    let effects = Effect::ALL.map(|effect| (format!("{effect:?}"), effect.name()));
    for (variant, name) in effects {
        let words = name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]);
        assert_eq!(words.collect::<String>(), variant);
    }
}
