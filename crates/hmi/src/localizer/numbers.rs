//! Fluent's `NUMBER()`, and each language's decimal mark and groups of digits.
//!
//! A bare `{ $year }` is not grouped, as it may be a line number or an id. `{ NUMBER($coins) }` is.

use fluent_bundle::types::{FluentNumber, FluentNumberStyle};
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use num_format::{Locale, ToFormattedString};
use unic_langid::LanguageIdentifier;

/// The most digits after the decimal mark, unless a message says otherwise.
const FRACTION_DIGITS: usize = 3;
/// No message may ask for more digits than this.
const DIGIT_LIMIT: usize = 20;

pub fn number_function<'a>(positional: &[FluentValue<'a>], named: &FluentArgs<'_>) -> FluentValue<'a> {
    let Some(FluentValue::Number(number)) = positional.first() else { return FluentValue::Error };
    let mut number = number.clone();
    // This marks it as asked for. A bare number must keep the default options, or it would match no `[0]`.
    number.options.minimum_integer_digits.get_or_insert(1);
    number.options.merge(named);
    let least = &mut number.options.minimum_fraction_digits;
    *least = least.map(|digits| digits.min(DIGIT_LIMIT - 2));
    FluentValue::Number(number)
}

pub fn format(value: &FluentValue<'_>, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    memoizer.with_try_get::<Symbols, _, _>((), |symbols| symbols.write(number)).ok()
}

struct Symbols(Locale);

impl Memoizable for Symbols {
    type Args = ();
    type Error = ();

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let locale = Locale::from_name(tag.to_string()).or_else(|_| Locale::from_name(tag.language.as_str()));
        Ok(Self(locale.unwrap_or(Locale::en)))
    }
}

impl Symbols {
    fn write(&self, FluentNumber { value, options }: &FluentNumber) -> String {
        let is_percent = options.style == FluentNumberStyle::Percent;
        let value = if is_percent { value * 100.0 } else { *value };
        let least = options.minimum_fraction_digits.unwrap_or(0).min(DIGIT_LIMIT);
        let most = options.maximum_fraction_digits.unwrap_or(FRACTION_DIGITS).clamp(least, DIGIT_LIMIT);
        let digits = format!("{:.most$}", value.abs());
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let fraction = &fraction[..fraction.trim_end_matches('0').len().max(least).min(fraction.len())];
        let width = options.minimum_integer_digits.unwrap_or(0).min(DIGIT_LIMIT);
        let is_grouped = options.use_grouping && width > 0;
        let whole = match whole.parse::<u128>() {
            Ok(number) if is_grouped && whole.len() >= width => number.to_formatted_string(&self.0),
            _ => format!("{whole:0>width$}"),
        };
        let sign = if value < 0.0 { "-" } else { "" };
        let mark = if fraction.is_empty() { "" } else { self.0.decimal() };
        format!("{sign}{whole}{mark}{fraction}{}", if is_percent { "%" } else { "" })
    }
}
