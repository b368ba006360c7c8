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
        self.spend(path, text.len())?;
        // For each open object or list: the key being read in it, and what a comma in it costs.
        let (mut keys, mut commas) = (Vec::new(), Vec::new());
        let (mut bytes, mut last_string) = (text.bytes().enumerate(), "");
        while let Some((at, byte)) = bytes.next() {
            let weight = match byte {
                b'"' => {
                    let end = end_of_string(&mut bytes).unwrap_or(text.len());
                    last_string = &text[at + 1..end];
                    continue;
                }
                b'{' => {
                    commas.push(0);
                    keys.push("");
                    Self::OBJECT
                }
                b'[' => {
                    commas.push(if is_packed(&keys) { size_of::<u32>() } else { Self::ITEM });
                    keys.push("");
                    Self::LIST
                }
                b'}' | b']' => {
                    commas.pop();
                    keys.pop();
                    continue;
                }
                b':' => {
                    keys.last_mut().into_iter().for_each(|key| *key = last_string);
                    Self::FIELD
                }
                b',' => commas.last().copied().unwrap_or(0),
                _ => continue,
            };
            self.spend(path, weight)?;
        }
        Ok(())
    }
}

fn end_of_string(bytes: &mut impl Iterator<Item = (usize, u8)>) -> Option<usize> {
    loop {
        match bytes.next()? {
            (at, b'"') => return Some(at),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weight(text: &str) -> usize {
        let mut budget = Budget::default();
        budget.spend_on_json(Path::new(""), text, |keys| keys == ["rows", "", "cells"]).unwrap();
        LIMIT - budget.left() - text.len()
    }

    #[test]
    fn containers_weigh_and_what_is_in_a_string_does_not() {
        assert_eq!(weight(r#""[{,:\"[\\""#), 0);
        assert_eq!(
            weight(r#"{"a\\": [1, 2], "é": 3}"#),
            Budget::OBJECT + 2 * Budget::FIELD + Budget::LIST + Budget::ITEM
        );
        assert_eq!(weight(r#"]},: "cut short"#), Budget::FIELD);
    }

    #[test]
    fn only_the_lists_that_are_packed_are_light() {
        let (packed, other) = (r#"{"rows": [{"cells": [1, 2]}]}"#, r#"{"tows": [{"cells": [1, 2]}]}"#);
        assert_eq!(weight(other) - weight(packed), Budget::ITEM - 4);
    }
}
