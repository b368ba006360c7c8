//! Reads the instruments and scores that are built in. A mistake in them is a bug, so it panics.

use std::sync::LazyLock;

use crate::instrument::Orchestra;
use crate::score::Sheet;

/// The instruments that all scores share.
pub static ORCHESTRA: LazyLock<Orchestra> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("SOUND"), "/instruments.json")))
        .unwrap_or_else(|mistake| panic!("instruments.json: {mistake}"))
});

/// The score written in `text`.
pub fn score(name: &str, text: &str) -> Sheet<'static> {
    Sheet::read(text, &ORCHESTRA).unwrap_or_else(|mistake| panic!("{name}.score: {mistake}"))
}
