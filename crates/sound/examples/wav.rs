//! Writes every effect, and each score that is named, as a WAV file:
//! `cargo run -p gambade-sound --example wav DIR SCORE...`.

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use gambade_sound::{Effect, Music, RATE};
use hound::{SampleFormat, WavSpec, WavWriter};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [folder, scores @ ..] = &arguments[..] else {
        eprintln!("Usage: cargo run -p gambade-sound --example wav DIR SCORE...");
        return ExitCode::FAILURE;
    };
    if let Err(error) = write_all(Path::new(folder), scores) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write_all(folder: &Path, scores: &[OsString]) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    for effect in Effect::ALL {
        write(&folder.join(format!("effect-{}.wav", effect.name())), &effect.render())?;
    }
    for score in scores.iter().map(Path::new) {
        let music = Music::from_score(&fs::read_to_string(score)?)
            .map_err(|mistake| format!("{}: {mistake:?}", score.display()))?;
        let name = format!("tune-{}.wav", score.file_stem().unwrap_or_default().display());
        write(&folder.join(name), &music.render().frames)?;
    }
    Ok(())
}

fn write(path: &Path, frames: &[[f32; 2]]) -> hound::Result<()> {
    let spec =
        WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::create(path, spec)?;
    for sample in frames.as_flattened() {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    println!("{:6.2} s  {}", frames.len() as f32 / RATE as f32, path.display());
    Ok(())
}
