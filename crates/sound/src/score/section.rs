//! Lays the phrases of a section over its chords, and adds them to the score as notes.

use std::collections::{BTreeMap, HashMap};

use super::phrase::{Event, Phrase};
use super::{Note, Reading, Sheet, Tone};

const MOST_STEPS: u32 = 100_000;
const MOST_NOTES: usize = 20_000;

/// The pitches of each chord, by its name.
pub type Voicings<'t> = HashMap<&'t str, Vec<u8>>;

/// Phrases that start together.
#[derive(Default)]
pub struct Section<'t> {
    /// The names of its chords.
    pub chords: Phrase<'t>,
    /// The phrase of each part that plays, by the part's index in the score.
    pub phrases: BTreeMap<usize, Phrase<'t>>,
}

impl Section<'_> {
    /// Adds it to the end of `score`. With `repeat`, short phrases go round until the longest ends.
    pub fn append_to(&self, score: &mut Sheet, voicings: &Voicings, repeat: bool) -> Reading<()> {
        let steps = self.phrases.values().map(Phrase::steps).fold(self.chords.steps(), u32::max);
        if steps > MOST_STEPS - score.steps {
            return Err(format!("it is longer than {MOST_STEPS} steps"));
        }
        let mut notes: usize = score.parts.iter().map(|part| part.notes.len()).sum();
        let mut harmony = Vec::new();
        for event in filled(&self.chords, steps, repeat)? {
            let unknown = || format!("line {}: there is no chord `{}`", event.line, event.symbol);
            harmony.push((event.start, voicings.get(event.symbol).ok_or_else(unknown)?.as_slice()));
        }

        for (&part, phrase) in &self.phrases {
            for event in filled(phrase, steps, repeat)?.filter(|event| event.symbol != "-") {
                let Event { symbol, start, steps, accent, line } = event;
                let so_far = &harmony[..harmony.partition_point(|(from, _)| *from <= start)];
                let chord = so_far.last().map_or(&[][..], |found| found.1);
                for word in symbol.split('+') {
                    notes += 1;
                    if notes > MOST_NOTES {
                        return Err(format!("it has more than {MOST_NOTES} notes"));
                    }
                    let tone =
                        Tone::read(word, chord).map_err(|mistake| format!("line {line}: {mistake}"))?;
                    score.parts[part].notes.push(Note { start: score.steps + start, steps, tone, accent });
                }
            }
        }
        score.steps += steps;
        Ok(())
    }
}

/// The events of `phrase` in a section of `steps`.
fn filled<'t>(phrase: &Phrase<'t>, steps: u32, repeat: bool) -> Reading<impl Iterator<Item = Event<'t>>> {
    let own = phrase.steps();
    match phrase.repeated(1).next() {
        Some(Event { line, .. }) if repeat && !steps.is_multiple_of(own) => {
            Err(format!("line {line}: a phrase of {own} steps does not fit a section of {steps}"))
        }
        Some(_) if repeat => Ok(phrase.repeated(steps / own)),
        _ => Ok(phrase.repeated(1)),
    }
}
