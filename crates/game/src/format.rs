//! Times and names as the screens write them.

use gambade_core::STEPS_PER_SECOND;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const NAME_LENGTH: usize = 80;

/// Such as `1:07.35`.
pub fn clock(steps: u32) -> String {
    let (seconds, rest) = (steps / STEPS_PER_SECOND, steps % STEPS_PER_SECOND);
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, rest * 100 / STEPS_PER_SECOND)
}

/// Such as `41:07`.
pub fn duration(steps: u64) -> String {
    let seconds = steps / u64::from(STEPS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A user's name for something, with a space for each run of line breaks and tabs.
pub fn one_line(name: &str) -> String {
    let is_break = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let line = name.split(is_break).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(NAME_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// `a`, `a-2`, `a-3` and so on.
pub(crate) fn numbered(name: &str) -> impl Iterator<Item = String> + use<> {
    let name = name.to_owned();
    [name.clone()].into_iter().chain((2_u64..).map(move |number| format!("{name}-{number}")))
}

/// An id or a file's name for what a maker has named: letters from a to z, digits and dashes.
pub(crate) fn slug(name: &str) -> String {
    let letters =
        name.nfd().filter(|letter| !is_combining_mark(*letter)).take(40).collect::<String>().to_lowercase();
    let words: Vec<&str> =
        letters.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "untitled".into() } else { words.join("-") }
}
