//! A parsed value takes up to a hundred times the memory of its text, so a text is weighed before it is parsed.

use std::path::Path;

use crate::{Problem, message};

const LIMIT: usize = 512 << 20;

/// The memory that one reading may still take, over all its files. It starts at 512 MiB.
#[derive(Debug)]
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(LIMIT)
    }
}

impl Budget {
    /// About what an object takes with no field, in bytes.
    pub const OBJECT: usize = 150;
    /// Each of its fields, their text aside.
    pub const FIELD: usize = 180;
    /// A list with its first item.
    pub const LIST: usize = 300;
    /// Each further item.
    pub const ITEM: usize = 100;

    /// How many bytes are left.
    pub fn left(&self) -> usize {
        self.0
    }

    /// Takes `bytes` for the file `path`, or refuses that file.
    pub fn spend(&mut self, path: &Path, bytes: usize) -> Result<(), Problem> {
        let too_heavy = || Problem::new(path, message!("file-too-heavy", limit = LIMIT >> 20));
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_heavy)?;
        Ok(())
    }

    /// Takes what the JSON `text` will weigh once parsed, whether it is valid or not.
    ///
    /// `is_packed` gets the keys that lead to a list, with `""` for a list on the way, and says whether its items
    /// will be kept as plain numbers.
    pub fn spend_on_json(
        &mut self,
        path: &Path,
        text: &str,
        is_packed: impl Fn(&[&str]) -> bool,
    ) -> Result<(), Problem> {
        self.spend_on_text(path, text)?;
        // For each open object or list: the key being read in it, and what a comma in it costs.
        let (mut keys, mut commas) = (Vec::new(), Vec::new());
        let (mut rest, mut last_string) = (text, "");
        while let Some(at) =
            rest.bytes().position(|byte| matches!(byte, b'"' | b':' | b'[' | b']' | b'{' | b'}'))
        {
            let (between, mark) = (&rest[..at], rest.as_bytes()[at]);
            rest = &rest[at + 1..];
            self.spend(path, count_commas(between) * commas.last().unwrap_or(&0))?;
            match mark {
                b'"' => (last_string, rest) = split_string(rest),
                b':' => {
                    self.spend(path, Self::FIELD)?;
                    keys.last_mut().into_iter().for_each(|key| *key = last_string);
                }
                b'{' => {
                    self.spend(path, Self::OBJECT)?;
                    commas.push(0);
                    keys.push("");
                }
                b'[' => {
                    self.spend(path, Self::LIST)?;
                    commas.push(if is_packed(&keys) { size_of::<u32>() } else { Self::ITEM });
                    keys.push("");
                }
                _ => _ = (commas.pop(), keys.pop()),
            }
        }
        self.spend(path, count_commas(rest) * commas.last().unwrap_or(&0))
    }

    /// Takes what a text weighs by itself, and again as the strings that are copied out of it.
    pub fn spend_on_text(&mut self, path: &Path, text: &str) -> Result<(), Problem> {
        self.spend(path, 2 * text.len())
    }
}

fn count_commas(text: &str) -> usize {
    text.bytes().filter(|byte| *byte == b',').count()
}

/// What comes before a string's closing quote, and after it.
fn split_string(text: &str) -> (&str, &str) {
    let is_closing = |at: &usize| (at - text[..*at].trim_end_matches('\\').len()).is_multiple_of(2);
    let end = text.match_indices('"').map(|(at, _)| at).find(is_closing);
    end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weight(text: &str) -> usize {
        let mut budget = Budget::default();
        budget.spend_on_json(Path::new(""), text, |keys| keys == ["rows", "", "cells"]).unwrap();
        LIMIT - budget.left() - 2 * text.len()
    }

    #[test]
    fn containers_weigh_and_what_is_in_a_string_does_not() {
        assert_eq!(weight(r#""[{,:\"[\\""#), 0);
        assert_eq!(
            weight(r#"{"a\\": [1, 2], "é": 3}"#),
            Budget::OBJECT + 2 * Budget::FIELD + Budget::LIST + Budget::ITEM
        );
        assert_eq!(weight(r#"]},: "cut short"#), Budget::FIELD);
        assert_eq!(weight("[1, 2, 3"), Budget::LIST + 2 * Budget::ITEM);
    }

    #[test]
    fn only_the_lists_that_are_packed_are_light() {
        let (packed, other) = (r#"{"rows": [{"cells": [1, 2]}]}"#, r#"{"tows": [{"cells": [1, 2]}]}"#);
        assert_eq!(weight(other) - weight(packed), Budget::ITEM - 4);
    }
}
