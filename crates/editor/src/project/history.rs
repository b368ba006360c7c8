//! The versions of a project's files before and after the present one, and the journal that keeps the nearest.

use std::path::PathBuf;

use gambade_files::{LEVEL_LIMIT, Problem, read_value, write_atomic};
use serde_json::json;

use super::Files;

/// How many steps each way the journal holds.
const KEPT: usize = 20;

#[derive(Debug, Default)]
pub struct History {
    /// The nearest is the last of each.
    pub done: Vec<Files>,
    pub undone: Vec<Files>,
    journal: Option<PathBuf>,
}

impl History {
    /// It is empty unless the journal can be read, and ends with the files as they are `now`.
    pub fn kept_in(journal: PathBuf, now: &Files) -> Self {
        let file = read_value(&journal, LEVEL_LIMIT).ok();
        let file = file.filter(|it| it["version"] == 1 && it["now"] == json!(now));
        let steps = |name| file.as_ref().and_then(|it| serde_json::from_value(it[name].clone()).ok());
        Self {
            done: steps("done").unwrap_or_default(),
            undone: steps("undone").unwrap_or_default(),
            journal: Some(journal),
        }
    }

    /// A new step has replaced these files.
    pub fn add(&mut self, before: Files) {
        self.done.push(before);
        self.undone.clear();
    }

    pub fn keep(&self, now: &Files) -> Result<(), Problem> {
        let Some(journal) = &self.journal else { return Ok(()) };
        let [done, undone] =
            [&self.done, &self.undone].map(|steps| &steps[steps.len().saturating_sub(KEPT)..]);
        let file = json!({"version": 1, "now": now, "done": done, "undone": undone});
        write_atomic(journal, file.to_string().as_bytes())
    }
}
