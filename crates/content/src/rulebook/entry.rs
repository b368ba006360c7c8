//! A value in a file that knows its file and field, so that every fault can name both.

use std::ops::RangeInclusive;
use std::path::Path;

use gambade_core::battle::Dice;
use gambade_files::settings::{boolean, choice, number, quote};
use gambade_files::{Message, Problem, message};
use serde_json::Value;

pub type Read<T> = Result<T, Problem>;

#[derive(Clone)]
pub struct Entry<'a> {
    file: &'a Path,
    field: String,
    value: &'a Value,
}

impl<'a> Entry<'a> {
    pub fn root(file: &'a Path, value: &'a Value) -> Self {
        Self { file, field: String::new(), value }
    }

    pub fn fault(&self, cause: Message) -> Problem {
        Problem::in_field(self.file, self.field.trim_start_matches('.'), cause)
    }

    pub fn value(&self) -> &'a Value {
        self.value
    }

    pub fn child(&self, name: &str) -> Option<Self> {
        let value = self.value.get(name).filter(|value| !value.is_null())?;
        // Each field below it will repeat the name.
        Some(Self { file: self.file, field: format!("{}.{name:.80}", self.field), value })
    }

    pub fn need(&self, name: &str) -> Read<Self> {
        self.child(name).ok_or_else(|| self.fault(message!("rules-missing", name = name)))
    }

    /// Reads a field that may be left out.
    pub fn maybe<T>(&self, name: &str, read: impl FnOnce(Self) -> Read<T>) -> Read<Option<T>> {
        self.child(name).map(read).transpose()
    }

    pub fn fields(&self) -> Read<Vec<(&'a str, Self)>> {
        let fields = self.value.as_object().ok_or_else(|| self.fault(message!("rules-not-an-object")))?;
        Ok(fields.keys().filter_map(|name| Some((name.as_str(), self.child(name)?))).collect())
    }

    /// Refuses any field but these, which are separated by spaces.
    pub fn only(&self, known: &str) -> Read<()> {
        self.unknown_fields(known)?.into_iter().next().map_or(Ok(()), Err)
    }

    /// A fault for each of the first fields that are not among these.
    pub fn unknown_fields(&self, known: &str) -> Read<Vec<Problem>> {
        let unknown =
            self.fields()?.into_iter().filter(|(name, _)| !known.split(' ').any(|known| known == *name));
        let fault = |(name, field): (&str, Self)| {
            let cause = message!("rules-unknown-field", known = known.replace(' ', ", "));
            field.fault(cause.suggesting(name, known.split(' ')))
        };
        Ok(unknown.take(20).map(fault).collect())
    }

    /// Refuses an id that is not among those of these `sections`.
    pub fn unknown_id<'n>(
        &self,
        id: &str,
        sections: &str,
        known: impl IntoIterator<Item = &'n str>,
    ) -> Problem {
        self.fault(message!("rules-unknown-id", id = id, sections = sections).suggesting(id, known))
    }

    /// One value alone is a list of one.
    pub fn list<T>(&self, length: RangeInclusive<usize>, read: impl Fn(Self) -> Read<T>) -> Read<Vec<T>> {
        let values = self.value.as_array().map_or(std::slice::from_ref(self.value), Vec::as_slice);
        if !length.contains(&values.len()) {
            return Err(self.fault(message!(
                "rules-length",
                count = values.len(),
                least = *length.start(),
                most = *length.end()
            )));
        }
        values
            .iter()
            .enumerate()
            .map(|(index, value)| {
                read(Self { file: self.file, field: format!("{}[{index}]", self.field), value })
            })
            .collect()
    }

    pub fn whole<T: TryFrom<i32>>(&self, range: RangeInclusive<i32>) -> Read<T> {
        let (least, most) = range.into_inner();
        let whole =
            number(self.value, least.into()..=most.into()).ok().filter(|number| number.fract() == 0.0);
        let fault =
            || self.fault(message!("value-not-whole", value = quote(self.value), least = least, most = most));
        whole.and_then(|number| T::try_from(number as i32).ok()).ok_or_else(fault)
    }

    pub fn whole_or<T: TryFrom<i32>>(&self, name: &str, range: RangeInclusive<i32>, default: T) -> Read<T> {
        Ok(self.maybe(name, |field| field.whole(range))?.unwrap_or(default))
    }

    pub fn flag(&self, name: &str, default: bool) -> Read<bool> {
        Ok(self
            .maybe(name, |field| boolean(field.value).map_err(|cause| field.fault(cause)))?
            .unwrap_or(default))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Read<T> {
        choice(self.value, choices).map_err(|cause| self.fault(cause))
    }

    pub fn text(&self) -> Read<&'a str> {
        self.value
            .as_str()
            .map(str::trim)
            .ok_or_else(|| self.fault(message!("rules-not-text", value = quote(self.value))))
    }

    /// Its text in lower case.
    pub fn word(&self) -> Read<String> {
        self.text().map(str::to_lowercase)
    }

    pub fn dice(&self) -> Read<Dice> {
        let dice = self.value.as_str().map_or_else(|| Dice::parse(&self.value.to_string()), Dice::parse);
        dice.ok_or_else(|| self.fault(message!("rules-dice", value = quote(self.value), most = Dice::MOST)))
    }
}
