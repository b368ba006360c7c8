//! Times and names as the screens write them.

use gambade_core::STEPS_PER_SECOND;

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
