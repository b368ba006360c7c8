//! Reads a score's text, line by line.

use std::num::NonZeroU16;

use super::section::{Section, Voicings};
use super::tone::pitch;
use super::{Mix, Part, Reading, Sheet, number, within};
use crate::instrument::Orchestra;

const MOST_SECONDS: f32 = 300.0;
/// On average, in the longest score. It bounds the time that playing the notes takes.
const MOST_VOICES: f32 = 16.0;

impl<'a> Sheet<'a> {
    /// The score written in `text` for `orchestra`, or the line and nature of a mistake in it.
    pub fn read(text: &str, orchestra: &'a Orchestra) -> Reading<Self> {
        let mut reader = Reader {
            orchestra,
            score: Sheet { step: 0.01, steps: 0, loudness: -20.0, echo: 0.06, parts: Vec::new() },
            bar: None,
            voicings: Voicings::new(),
            section: Section::default(),
        };
        for (line, text) in (1..).zip(text.lines()) {
            let words: Vec<_> = text.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            match words[..] {
                [] => {}
                ["section", ..] => reader.end_section()?,
                _ => reader.read_line(&words, line).map_err(|mistake| format!("line {line}: {mistake}"))?,
            }
        }
        reader.end_section()?;
        if reader.score.parts.iter().all(|part| part.notes.is_empty()) {
            return Err("there are no notes".into());
        }
        reader.score.check_length()?;
        Ok(reader.score)
    }

    fn check_length(&self) -> Reading<()> {
        let held: u64 =
            self.parts.iter().flat_map(|part| &part.notes).map(|note| u64::from(note.steps)).sum();
        if self.steps as f32 * self.step > MOST_SECONDS {
            Err(format!("it is longer than {MOST_SECONDS} seconds"))
        } else if held as f32 * self.step > MOST_SECONDS * MOST_VOICES {
            Err("too many notes sound at once".into())
        } else {
            Ok(())
        }
    }
}

/// A score so far, and what is needed to read on.
struct Reader<'a, 't> {
    orchestra: &'a Orchestra,
    score: Sheet<'a>,
    bar: Option<u32>,
    voicings: Voicings<'t>,
    section: Section<'t>,
}

impl<'t> Reader<'_, 't> {
    fn read_line(&mut self, words: &[&'t str], line: usize) -> Reading<()> {
        match *words {
            ["step", value] => self.score.step = seconds(value)?,
            ["echo", value] => self.score.echo = within(value, 1.0..=2000.0)? / 1000.0,
            ["loudness", value] => self.score.loudness = within(value, -80.0..=-6.0)?,
            ["bar", value] => self.bar = Some(number::<NonZeroU16>(value)?.get().into()),
            ["mix", name, ref settings @ ..] => {
                let part = self.part(name)?;
                self.score.parts[part].mix = Mix::read(settings)?;
            }
            ["chord", name, ref pitches @ ..] => {
                let pitches = pitches.iter().map(|word| pitch(word, &[])).collect::<Reading<_>>()?;
                self.voicings.insert(name, pitches);
            }
            ["chords", ref names @ ..] => self.section.chords.extend(names, self.bar, line)?,
            [name, ref notes @ ..] if !notes.is_empty() => {
                let part = self.part(name)?;
                self.section.phrases.entry(part).or_default().extend(notes, self.bar, line)?;
            }
            _ => return Err(format!("`{}` needs something after it", words.join(" "))),
        }
        Ok(())
    }

    fn end_section(&mut self) -> Reading<()> {
        std::mem::take(&mut self.section).append_to(&mut self.score, &self.voicings, self.bar.is_some())
    }

    /// The index of an instrument's part, which is added if it is new.
    fn part(&mut self, name: &str) -> Reading<usize> {
        let parts = &mut self.score.parts;
        if let Some(index) = parts.iter().position(|part| part.name == name) {
            return Ok(index);
        }
        let (name, instrument) =
            self.orchestra.get_key_value(name).ok_or_else(|| format!("there is no instrument `{name}`"))?;
        parts.push(Part { name, instrument, mix: Mix::default(), notes: Vec::new() });
        Ok(parts.len() - 1)
    }
}

/// Reads a whole number of milliseconds.
fn seconds(word: &str) -> Reading<f32> {
    Ok(f32::from(number::<NonZeroU16>(word)?.get()) / 1000.0)
}
