//! What the text of a score means, and how its mistakes are told.

use super::*;
use crate::Effect;
#[allow(deprecated)]
use crate::Tune;
use crate::built_in::ORCHESTRA;

fn read(text: &str) -> Sheet<'static> {
    Sheet::read(text, &ORCHESTRA).unwrap()
}

/// The start, length and pitch of each note of the first part.
fn notes(text: &str) -> Vec<(u32, u32, u8)> {
    read(text).parts[0].notes.iter().map(|note| (note.start, note.steps, note.tone.from)).collect()
}

#[test]
fn a_length_lasts_until_the_next_one() {
    assert_eq!(notes("flute C4:2 F#4 - Bb3:1 x # C5"), [(0, 2, 60), (2, 2, 66), (6, 1, 58), (7, 1, 60)]);
}

#[test]
fn a_tie_holds_a_note_over_the_bar_line() {
    assert_eq!(notes("bar 4\nflute A4 | ~:1 C4+E4:3"), [(0, 5, 69), (5, 3, 60), (5, 3, 64)]);
}

#[test]
fn a_short_pattern_repeats_and_follows_the_chords() {
    let text = "bar 2\nchord C C3 E3\nchord G G3 B3\nchords C | G\nharp 1:1 2'";
    assert_eq!(notes(text), [(0, 1, 48), (1, 1, 64), (2, 1, 55), (3, 1, 71)]);
}

#[test]
fn without_bars_nothing_repeats() {
    assert_eq!(notes("flute C4:1\nharp C4:5"), [(0, 1, 60)]);
}

#[test]
fn lines_and_sections_follow_one_another() {
    let text = "flute C4\nflute D4\nharp C4:5\nsection B\nflute E4";
    assert_eq!(notes(text), [(0, 1, 60), (1, 1, 62), (5, 1, 64)]);
}

#[test]
fn a_note_can_glide_and_be_soft() {
    let note = Note { start: 0, steps: 3, tone: Tone { from: 60, to: 72 }, accent: -8.0 };
    assert_eq!(read("flute C4>C5??:3").parts[0].notes, [note]);
}

#[test]
fn a_mistake_is_told_with_its_line() {
    for (text, mistake) in [
        ("bar 4\nflute C4 | C4:3", "line 2: bar 2 has 3 steps, not 4"),
        ("bar 1\nharp x | x\nflute x | x | x", "line 2: a phrase of 2 steps does not fit a section of 3"),
        ("kazoo C4", "line 1: there is no instrument `kazoo`"),
        ("flute", "line 1: `flute` needs something after it"),
        ("flute H4", "line 1: `H4` is not a pitch"),
        ("flute C4:0", "line 1: `0` is not a valid number here"),
        ("flute ~", "line 1: `~` has nothing to hold"),
        ("flute 3", "line 1: no chord has a note 3 here"),
        ("chords Am", "line 1: there is no chord `Am`"),
        ("mix flute loud 3", "line 1: `loud 3` is not a setting of the mix"),
        ("flute -", "there are no notes"),
    ] {
        assert_eq!(Sheet::read(text, &ORCHESTRA).unwrap_err(), mistake);
    }
}

#[test]
#[allow(deprecated)]
fn every_instrument_is_played() {
    let texts = Effect::ALL.map(Effect::text).into_iter().chain(Tune::ALL.map(Tune::text));
    let parts: Vec<_> = texts.flat_map(|text| read(text).parts).collect();
    for name in ORCHESTRA.keys() {
        assert!(parts.iter().any(|part| part.name == name && !part.notes.is_empty()), "{name}");
    }
}

#[test]
#[allow(deprecated)]
fn the_title_the_boss_and_the_ending_share_a_motif() {
    let quotes_motif = |part: &Part| {
        let pitches: Vec<_> = part.notes.iter().map(|note| i16::from(note.tone.from)).collect();
        let leaps: Vec<_> = pitches.windows(2).map(|pair| pair[1] - pair[0]).collect();
        leaps.windows(4).any(|leaps| matches!(leaps, [5, 2, 5, -3 | -4]))
    };
    for tune in [Tune::Title, Tune::Boss, Tune::Ending] {
        assert!(quotes_motif(&read(tune.text()).parts[0]), "{tune:?}");
    }
}
