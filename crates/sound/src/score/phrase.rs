//! The rhythm of a line of notes or chords: lengths, accents, ties and bar lines.

use std::num::NonZeroU16;

use super::{Reading, number};

/// The decibels that `!` adds and `?` takes away.
const ACCENT: f32 = 4.0;

/// Symbols one after the other.
#[derive(Default)]
pub struct Phrase<'t> {
    events: Vec<Event<'t>>,
    steps: u32,
}

/// A note, a chord or a rest, whose symbol is yet to be understood.
#[derive(Clone, Copy)]
pub struct Event<'t> {
    /// Its word, without length or accent.
    pub symbol: &'t str,
    /// The step of the section on which it starts.
    pub start: u32,
    /// Its length.
    pub steps: u32,
    /// The decibels that it adds.
    pub accent: f32,
    /// The line on which it is written.
    pub line: usize,
}

impl<'t> Phrase<'t> {
    /// Its length.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Adds a line's words. If `bar` is given, every bar must have that many steps.
    pub fn extend(&mut self, words: &[&'t str], bar: Option<u32>, line: usize) -> Reading<()> {
        let mut steps = bar.unwrap_or(1);
        for (count, words) in (1..).zip(words.split(|&word| word == "|")) {
            let start = self.steps;
            for &word in words {
                let (symbol, length) = word.split_once(':').map_or((word, None), |(a, b)| (a, Some(b)));
                if let Some(length) = length {
                    steps = number::<NonZeroU16>(length)?.get().into();
                }
                self.push(symbol, steps, line)?;
            }
            let found = self.steps - start;
            if let Some(bar) = bar.filter(|&bar| bar != found) {
                return Err(format!("bar {count} has {found} steps, not {bar}"));
            }
        }
        Ok(())
    }

    /// Its events, `times` over.
    pub fn repeated(&self, times: u32) -> impl Iterator<Item = Event<'t>> {
        (0..times).flat_map(move |turn| {
            self.events.iter().map(move |&event| Event { start: event.start + turn * self.steps, ..event })
        })
    }

    fn push(&mut self, word: &'t str, steps: u32, line: usize) -> Reading<()> {
        if word == "~" {
            self.events.last_mut().ok_or("`~` has nothing to hold")?.steps += steps;
        } else {
            let symbol = word.trim_end_matches(['!', '?']);
            let accent = ACCENT * (word.matches('!').count() as f32 - word.matches('?').count() as f32);
            self.events.push(Event {
                symbol,
                start: self.steps,
                steps,
                accent: accent.clamp(-40.0, 40.0),
                line,
            });
        }
        self.steps += steps;
        Ok(())
    }
}
