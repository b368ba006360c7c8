//! What the serde types of saves and replays share: numbers as people type them, and faults that name their field.

use std::ops::RangeInclusive;
use std::path::Path;

use gambade_files::settings::{number, quote};
use gambade_files::{Argument, LEVEL_LIMIT, Message, Problem, message, write_atomic};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// A field of a file.
#[derive(Debug, Clone)]
pub struct Field<'a> {
    pub file: &'a Path,
    name: String,
}

impl<'a> Field<'a> {
    pub fn root(file: &'a Path) -> Self {
        Self { file, name: String::new() }
    }

    pub fn child(&self, name: &str) -> Self {
        let dot = if self.name.is_empty() { "" } else { "." };
        Self { file: self.file, name: format!("{}{dot}{name:.80}", self.name) }
    }

    pub fn item(&self, index: usize) -> Self {
        Self { file: self.file, name: format!("{}[{index}]", self.name) }
    }

    pub fn fault(&self, cause: Message) -> Problem {
        Problem::in_field(self.file, &self.name, cause)
    }

    /// Gives a type to the value that this field holds.
    pub fn parse<T: DeserializeOwned>(&self, value: &Value) -> Result<T, Problem> {
        gambade_files::from_value(self.file, &self.name, value).map_err(|problem| {
            // Serde's reasons are in English, and this is the commonest.
            let missing = match &problem.cause.arguments[..] {
                [(_, Argument::Text(reason))] => reason.strip_prefix("missing field "),
                _ => None,
            };
            match missing {
                Some(name) => {
                    Problem { cause: message!("rules-missing", name = name.trim_matches('`')), ..problem }
                }
                None => problem,
            }
        })
    }
}

/// A whole number, which a file may spell `32`, `32.0` or `"32"`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Whole(pub i64);

impl Whole {
    pub fn within<T: TryFrom<i64>>(
        self,
        range: RangeInclusive<i64>,
        field: &Field<'_>,
    ) -> Result<T, Problem> {
        let fits = T::try_from(self.0).ok().filter(|_| range.contains(&self.0));
        fits.ok_or_else(|| {
            let (least, most) = range.into_inner();
            field.fault(message!("value-not-whole", value = self.0.to_string(), least = least, most = most))
        })
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(json)?;
        match number(&value, f64::MIN..=f64::MAX) {
            Ok(number) if number.fract() == 0.0 => Ok(Self(number as i64)),
            _ => Err(D::Error::custom(format!("{} is not a whole number", quote(&value)))),
        }
    }
}

/// Writes a save or a replay. One that is too large to be read back is refused.
pub fn write(path: &Path, file: &impl Serialize) -> Result<(), Problem> {
    let mut text = serde_json::to_vec(file).expect("its keys are text");
    text.push(b'\n');
    if text.len() as u64 > LEVEL_LIMIT {
        return Err(Problem::new(path, message!("file-too-large", limit = LEVEL_LIMIT >> 20)));
    }
    write_atomic(path, &text)
}
