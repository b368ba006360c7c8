//! Pitches, by name or by their place in a chord.

use super::Reading;

/// The pitch of a drum's `x`.
const MIDDLE_C: u8 = 60;
/// B9, the highest that has a name.
const HIGHEST: u8 = 131;

/// The MIDI pitches at which a note starts and ends. They differ in a glide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tone {
    /// The pitch at the start.
    pub from: u8,
    /// The pitch at the end.
    pub to: u8,
}

impl Tone {
    /// Reads one pitch, or two joined by `>`, while `chord` is in force.
    pub(super) fn read(word: &str, chord: &[u8]) -> Reading<Self> {
        let (from, to) = word.split_once('>').unwrap_or((word, word));
        Ok(Self { from: pitch(from, chord)?, to: pitch(to, chord)? })
    }

    /// The pitch when a share of the note has gone by.
    pub fn pitch_at(self, share: f32) -> f32 {
        f32::from(self.from) + (f32::from(self.to) - f32::from(self.from)) * share.min(1.0)
    }
}

/// Reads `F#4`, `x`, or a place in `chord` such as `3`. Each `'` after it adds an octave.
pub fn pitch(word: &str, chord: &[u8]) -> Reading<u8> {
    let wrong = || format!("`{word}` is not a pitch");
    let lower = word.trim_end_matches('\'');
    if lower != word {
        let raised = usize::from(pitch(lower, chord)?) + 12 * (word.len() - lower.len());
        u8::try_from(raised).ok().filter(|&pitch| pitch <= HIGHEST).ok_or_else(wrong)
    } else if let Ok(place) = word.parse::<usize>() {
        let note = place.checked_sub(1).and_then(|index| chord.get(index));
        note.copied().ok_or_else(|| format!("no chord has a note {place} here"))
    } else if word == "x" {
        Ok(MIDDLE_C)
    } else {
        named(word).ok_or_else(wrong)
    }
}

fn named(word: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'A')?))?;
    let octave = char::from(octave).to_digit(10)? as u8;
    (12 * (octave + 1) + semitone).checked_add_signed(accidental)
}
