//! Finds the fields that a JSON object gives twice, which a parsed value hides by keeping the last.

use std::collections::HashSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Each is named with its whole path, which may be long, so only the first ones are kept.
const LIMIT: usize = 100;

/// Their paths, such as `jeu.dash`. Lists are not looked into.
pub fn repeated_fields(text: &str) -> Vec<String> {
    let mut search = Search::default();
    // A fault of syntax is for the real reading to report.
    _ = (&mut search).deserialize(&mut serde_json::Deserializer::from_str(text));
    search.found
}

#[derive(Default)]
struct Search {
    /// The keys that lead to the value being read.
    keys: Vec<String>,
    found: Vec<String>,
}

impl<'de> DeserializeSeed<'de> for &mut Search {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

macro_rules! ignore {
    ($($visit:ident($($value:ty)?)),+) => {
        $(fn $visit<E: Error>(self $(, _: $value)?) -> Result<(), E> { Ok(()) })+
    };
}

impl<'de> Visitor<'de> for &mut Search {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut entries: M) -> Result<(), M::Error> {
        let mut seen = HashSet::new();
        while let Some(key) = entries.next_key::<String>()? {
            self.keys.push(key.clone());
            entries.next_value_seed(&mut *self)?;
            if !seen.insert(key) && self.found.len() < LIMIT {
                self.found.push(self.keys.join("."));
            }
            self.keys.pop();
        }
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'de>>(self, list: S) -> Result<(), S::Error> {
        IgnoredAny.visit_seq(list).map(drop)
    }

    ignore!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str), visit_unit());
}
